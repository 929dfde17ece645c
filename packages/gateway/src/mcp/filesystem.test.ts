import { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { createTempDirectory } from "@spanward/testing/directories";
import { createStripeKey } from "@spanward/testing/secrets";
import { expect, onTestFinished, test } from "vitest";
import { createDocuments, GATEWAY, info } from "./testing/setup.ts";

const SERVER = createRequire(import.meta.url).resolve(
  "@modelcontextprotocol/server-filesystem/dist/index.js",
);

test("the filesystem server: one path is allowed, one is denied, and a person approves a write", async () => {
  const root = realpathSync(createTempDirectory());
  const secret = createStripeKey("filesystem");
  mkdirSync(`${root}/public`);
  writeFileSync(`${root}/public/notes.txt`, `The key is ${secret}`);
  writeFileSync(`${root}/salaries.txt`, "Confidential");
  const when = `isPathWithin(args.path, '${root}/public')`;
  const { args, waitForPending, approve, readJournal } = await createDocuments({
    read_text_file: { system: "upstream", irreversible: false, when },
    write_file: { system: "upstream", irreversible: true, when },
  });
  const client = new Client(info);
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [GATEWAY, ...args, "--", process.execPath, SERVER, root],
      stderr: "ignore",
    }),
  );
  onTestFinished(() => client.close());
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(["read_text_file", "write_file"]);

  const readFile = (path) => client.callTool({ name: "read_text_file", arguments: { path } });
  const allowed = await readFile(`${root}/public/notes.txt`);
  expect(allowed.content[0].text).toMatch(/^The key is \[REDACTED/);
  expect(JSON.stringify(allowed)).not.toContain(secret);
  const denied = await readFile(`${root}/public/../salaries.txt`);
  expect([denied.isError, denied._meta["spanward/denial"].code]).toEqual([true, "CONDITION_NOT_MET"]);

  const path = `${root}/public/new.txt`;
  const write = client.callTool({ name: "write_file", arguments: { path, content: "Approved" } });
  const { id } = await waitForPending();
  expect(existsSync(path)).toBe(false);
  await approve(id);
  expect((await write).isError).toBeUndefined();
  expect(readFileSync(path, "utf8")).toBe("Approved");
  expect(await readJournal()).toEqual(["allow", "ok", "deny", "await_human", "allow", "ok"]);
});
