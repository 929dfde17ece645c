import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { expect, test } from "vitest";
import { createDocuments, credential, info, spawnGateway } from "./testing/setup.ts";

const SERVER = fileURLToPath(new URL("testing/task-server.mjs", import.meta.url));

test("a task is decided when it is created, and its result is masked when it is fetched", async () => {
  const { args, readJournal } = await createDocuments({
    export_orders: { system: "upstream", irreversible: false },
  });
  const { child } = spawnGateway(
    [...args, "--credential-env", "UPSTREAM_VALUE=crm", "--", process.execPath, SERVER],
    {
      CRM_KEY: credential,
    },
  );
  const client = new Client(info);
  await client.connect(new StdioServerTransport(child.stdout, child.stdin));
  const messages = [];
  const call = { name: "export_orders", arguments: {} };
  for await (const message of client.experimental.tasks.callToolStream(call, undefined, { task: {} }))
    messages.push(message);
  expect(messages[0].type).toBe("taskCreated");
  expect(messages.at(-1).result.content[0].text).toMatch(/^Exported with \[REDACTED/);
  expect(await readJournal()).toEqual(["allow", "ok"]);
});
