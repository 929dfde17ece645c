import { readFileSync, writeFileSync } from "node:fs";
import { checkDocuments, publishDocuments } from "spanward/gate";
import { expect, test } from "vitest";
import {
  createDocuments,
  createStdioUpstream,
  credential,
  spawnGateway,
  startGateway,
  startHttpUpstream,
} from "./testing/setup.ts";

test("--observe lists and runs every tool, records the verdicts, and still masks", async () => {
  const { connectClient, readJournal, listPending } = await startGateway({ args: ["--observe"] });
  const client = await connectClient();
  expect((await client.listTools()).tools.map(({ name }) => name)).toContain("delete_all");
  const callTool = async (name, args) => (await client.callTool({ name, arguments: args })).content[0].text;
  expect(await callTool("delete_all", {})).toBe("deleted");
  expect(await callTool("charge", { amount: 42 })).toBe("charged 42");
  expect(await callTool("echo", { text: "a" })).toMatch(/^a \[REDACTED/);
  expect(await readJournal()).toEqual(["deny", "ok", "await_human", "ok", "allow", "ok"]);
  expect(await listPending()).toEqual([]);
});

test.each([
  ["a command", (directory) => createStdioUpstream(directory)],
  ["a URL", () => startHttpUpstream()],
  ["a URL that has no handshake", () => startHttpUpstream({ isStatelessOnly: true })],
])("--draft prints a valid mandate for %s, and calls no tool", async (_, startUpstream) => {
  const { directory, publicKey } = await createDocuments();
  const server = await startUpstream(directory);
  const { output, exited } = spawnGateway(
    ["mcp", "--draft", "--agent", "assistant", "--operator", publicKey, ...server.args],
    { CRM_KEY: credential },
  );
  expect(await exited, output.stderr).toBe(0);
  const mandate = `${directory}/draft.yaml`;
  writeFileSync(mandate, output.stdout);
  const { actions } = await checkDocuments({ passport: `${directory}/passport.json`, mandate });
  expect(actions).toEqual(expect.arrayContaining(["charge", "delete_all", "echo"]));
  expect(server.readInput()).not.toContain("tools/call");
});

test("--draft reports a server that exits", async () => {
  const { output, exited } = spawnGateway([
    "mcp",
    "--draft",
    "--",
    process.execPath,
    "-e",
    "process.exit(2)",
  ]);
  expect(await exited).toBe(1);
  expect(output).toEqual({ stdout: "", stderr: expect.stringContaining("exited with status 2") });
});

test("the list of tools follows a published mandate, before any further call", async () => {
  const { connectClient, directory } = await startGateway();
  const client = await connectClient();
  const mandate = JSON.parse(readFileSync(`${directory}/mandate.json`, "utf8"));
  await publishDocuments({
    passport: `${directory}/passport.json`,
    mandate: { ...mandate, actions: { echo: mandate.actions.echo } },
    journal: `${directory}/journal`,
  });
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(["echo"]);
});
