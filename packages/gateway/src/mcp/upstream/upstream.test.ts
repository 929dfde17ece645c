import { once } from "node:events";
import { createServer } from "node:net";
import { runProcess } from "@spanward/testing/processes";
import { expect, onTestFinished, test } from "vitest";
import {
  createDocuments,
  credential,
  GATEWAY,
  spawnGateway,
  startGateway,
  waitUntil,
} from "../testing/setup.ts";

const charge = { name: "charge", arguments: { amount: 42 } };

test("the child gets only the allowed variables, and its other output is masked or dropped", async () => {
  const env = {
    SPANWARD_JOURNAL_SECRET: "a".repeat(64),
    SPANWARD_OPERATOR_KEY_FILE: "/keys/operator.pem",
    SPANWARD_JOURNAL: "postgres://db/journal",
    GLOBEX_CRM_KEY: "of another tenant",
    VAULT_TOKEN: "of the store",
    REGION: "eu",
    TZ: "UTC",
  };
  const { connectClient, output, child, exited } = await startGateway({
    env,
    args: ["--env", "REGION", "--env", "LEVEL=a=b"],
  });
  const { content } = await (await connectClient()).callTool({ name: "get_environment", arguments: {} });
  expect(content[0].text.split(" ").sort()).toEqual(["LEVEL", "PATH", "REGION", "TZ", "UPSTREAM_VALUE"]);
  child.stdin.end();
  expect(await exited).toBe(0);
  expect(output.stderr).toMatch(/^Started with \[REDACTED[^\]]*\]\n$/);
  for (const line of output.stdout.trim().split("\n")) expect(JSON.parse(line).jsonrpc).toBe("2.0");
});

test("when the child exits, open calls fail, waiting calls are withdrawn and the gateway exits", async () => {
  const { connectClient, waitForPending, listPending, exited, readJournal } = await startGateway();
  const client = await connectClient();
  const waitingCall = client.callTool(charge).catch((error) => error);
  await waitForPending();
  await expect(client.callTool({ name: "exit", arguments: {} })).rejects.toThrow(/exited with status 3/);
  expect((await waitingCall).message).toContain("exited with status 3");
  expect(await exited).toBe(1);
  expect(await listPending()).toEqual([]);
  expect((await readJournal()).sort()).toEqual(["allow", "await_human", "cancelled", "error"]);
});

test.each(["stdio", "http"])("SIGTERM withdraws a call that waits over %s", async (downstream) => {
  const { connectClient, waitForPending, listPending, child, exited } = await startGateway({ downstream });
  const call = (await connectClient()).callTool(charge).catch((error) => error);
  await waitForPending();
  child.kill("SIGTERM");
  expect((await call).message).toContain("shutting down");
  expect(await exited).toBe(0);
  expect(await listPending()).toEqual([]);
});

test("a server that a shell started is stopped, even if it ignores SIGTERM", async () => {
  const { args } = await createDocuments();
  // The connection closes only when the server's process ends.
  const listener = createServer();
  await once(listener.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => listener.close());
  const script = `process.on("SIGTERM", () => {}); net.connect(${listener.address().port}, "127.0.0.1")`;
  const { child, exited } = spawnGateway([
    ...args,
    "--",
    "sh",
    "-c",
    '"$0" -e "$1"; true',
    process.execPath,
    script,
  ]);
  const [socket] = await once(listener, "connection");
  child.kill("SIGINT");
  await once(socket.resume(), "close");
  expect(await exited).toBe(0);
});

test("a command that does not exist is reported", async () => {
  const { args, directory } = await createDocuments();
  const { output, exited } = spawnGateway([...args, "--", `${directory}/missing`]);
  expect(await exited).toBe(1);
  expect(output).toEqual({ stdout: "", stderr: expect.stringMatching(/could not be started.*ENOENT/) });
});

test("an HTTP upstream gets the credential and the negotiated revision, and its outage is an error", async () => {
  const { connectClient, server, readJournal } = await startGateway({ upstream: "http" });
  const client = await connectClient();
  await client.ping();
  const { headers } = server.requests.findLast(({ body }) => body.includes("ping"));
  expect(Object.fromEntries(headers)).toMatchObject({
    authorization: `Bearer ${credential}`,
    "mcp-protocol-version": "2025-11-25",
  });
  const hangingCall = client.callTool({ name: "hang", arguments: {} }).catch((error) => error);
  await waitUntil(() => server.readInput().includes("hang"));
  server.stop();
  expect((await hangingCall).message).toContain("The request to the upstream server failed");
  expect(await readJournal()).toEqual(["allow", "error"]);
});

test.each([
  [[], "exactly one upstream"],
  [["--to", "http://127.0.0.1:1", "--", "node"], "exactly one upstream"],
  [["--to", "127.0.0.1"], "--to must be an http"],
  [["--to", "http://app:hunter2@127.0.0.1:1"], "must not contain a user name"],
  [["--env", "SPANWARD_JOURNAL_SECRET=hunter2", "--", "node"], "never passed"],
  [["--env", "MISSING", "--", "node"], "is not set"],
  [["--credential-env", "hunter2", "--", "node"], "NAME=SERVICE"],
  [["--tenant", "acme", "--credential-env", "TOKEN=crm", "--", "node"], "ACME_CRM_KEY"],
  [["--credential-header", "X-Key=crm", "--", "node"], "needs --to"],
  [["--", "node"], "--passport, --mandate and --journal are required"],
])("the options %j are refused", async (args, message) => {
  const { status, stdout, stderr } = await runProcess(process.execPath, [GATEWAY, "mcp", ...args]);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toContain(message);
  expect(stderr).not.toContain("hunter2");
});
