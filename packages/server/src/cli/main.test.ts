import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createTempDirectory } from "@spanward/testing/directories";
import { runSpanward } from "@spanward/testing/processes";
import { expect, test } from "vitest";
import { createApiClient, runServerCommand, setUp, spawnServer } from "../testing/serve.ts";

async function initProject() {
  const cwd = createTempDirectory();
  const options = { cwd, env: { XDG_CONFIG_HOME: join(cwd, "config") } };
  await runSpanward(["init", "--agent", "shop"], options);
  return options;
}

const fetchPage = { action: "fetch_page", args: { url: "https://example.com" }, idempotencyKey: "k" };

test("serves an initialized project, applies token changes at run time, and writes a checkpoint on SIGTERM", async () => {
  const options = await initProject();
  const server = await spawnServer([], options);
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(server.output()).toContain("spanward-server token add");

  const token = (await runServerCommand(["token", "add", "--name", "billing"], options)).stdout.trim();
  const client = createApiClient(server.url, token);
  const { decision, seq } = await client.post("/v1/decide", fetchPage);
  expect(decision).toBe("allow");
  const { stdout: listed } = await runServerCommand(["token", "list", "--json"], options);
  expect(JSON.parse(listed)).toMatchObject([{ name: "billing", agent: "shop", mandateId: "shop" }]);
  await runServerCommand(["token", "revoke", JSON.parse(listed)[0].id], options);
  expect(await client.get("/v1/mandate")).toMatchObject({ code: "TOKEN_INVALID" });

  expect(await server.stop()).toBe(0);
  expect(readFileSync(join(options.cwd, ".spanward/checkpoint"), "utf8")).toContain(`\n${seq + 1}\n`);
  expect(server.output() + listed).not.toContain(token);
});

test("an edited mandate takes effect at the next start, and the API needs no operator key", async () => {
  const options = await initProject();
  const file = join(options.cwd, "mandate.json");
  writeFileSync(file, readFileSync(file, "utf8").replace("fetch_page", "read_page"));
  rmSync(options.env.XDG_CONFIG_HOME, { recursive: true });
  const env = { SPANWARD_OPERATOR_KEY_FILE: "missing.pem" };
  const { url } = await spawnServer(["--only", "api"], { ...options, env });
  const client = createApiClient(url, (await runServerCommand(["token", "add"], options)).stdout.trim());
  expect(await client.post("/v1/decide", fetchPage)).toMatchObject({ code: "ACTION_NOT_LISTED" });
  expect(await client.get("/")).toMatchObject({ code: "ROUTE_UNKNOWN" });
});

test("--mode observe allows every call, publishes nothing, and is shown by status", async () => {
  const options = await initProject();
  const file = join(options.cwd, "mandate.json");
  writeFileSync(file, readFileSync(file, "utf8").replace("fetch_page", "read_page"));
  const server = await spawnServer(["--mode", "observe"], options);
  expect(server.output()).toContain("Observe mode");
  const client = createApiClient(
    server.url,
    (await runServerCommand(["token", "add"], options)).stdout.trim(),
  );
  expect(await client.post("/v1/decide", fetchPage)).toMatchObject({
    decision: "allow",
    mode: "observe",
    observed: { decision: "deny", code: "ACTION_NOT_LISTED" },
  });
  const { id, observed } = await client.post("/v1/decide", { action: "send_message", idempotencyKey: "m" });
  expect(observed.decision).toBe("await_human");
  expect(await client.post(`/v1/decisions/${id}/settle`, { outcome: "ok" })).toMatchObject({ outcome: "ok" });
  expect(await client.get("/v1/mandate")).toMatchObject({ mode: "observe" });

  const { agents, observers } = JSON.parse((await runSpanward(["status", "--json"], options)).stdout);
  expect(agents[0].mandates[0].mandate.actions).toHaveProperty("fetch_page");
  expect(observers[0].mandates[0].mandate.actions).toHaveProperty("read_page");
  expect((await runSpanward(["pending", "--json"], options)).stdout).toBe("[]\n");
});

test("recreates a deleted journal only with --create", async () => {
  const options = await initProject();
  rmSync(join(options.cwd, ".spanward"), { recursive: true });
  expect(await runServerCommand([], options)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--create"),
  });
  expect(existsSync(join(options.cwd, ".spanward"))).toBe(false);
  expect((await spawnServer(["--create", "--only", "api"], options)).output()).toContain(
    "shop, mandate shop",
  );
});

test("invalid arguments exit with status 1 and name the cause", async () => {
  const { journal, data, server } = await setUp();
  const cases = [
    [["token", "add"], "--agent with one of: payments, support"],
    [["token", "add", "--agent", "payments", "--tenant", ""], "1 to 1,024 characters"],
    [["token", "revoke", "0".repeat(12)], "no such token"],
    [["tokens"], "no command `tokens`"],
    [["--only", "api", "--port", String(server.port)], "choose another with --port"],
    [["--passport", "passport.json"], "one --passport for each --mandate"],
    [["--url", "https://example.com/panel"], "no path"],
    [["--jornal=postgres://user:hunter2@127.0.0.1/db"], "unknown option '--jornal=postgres://…\n"],
  ];
  for (const [args, cause] of cases) {
    const result = await runServerCommand(["--journal", journal, "--data", data, ...args]);
    expect(result).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(cause) });
  }
});

test.each(["serve", "mcp", "openapi", "token list", "people list"])(
  "%s exits at start-up if the SPANWARD_CONFIG file is invalid",
  async (command) => {
    const cwd = createTempDirectory();
    const policyPath = join(cwd, "policy.yaml");
    writeFileSync(policyPath, "unknown_option: true\n");

    const result = await runServerCommand(command.split(" "), { cwd, env: { SPANWARD_CONFIG: policyPath } });
    expect(result).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining(`SPANWARD_CONFIG: ${policyPath}, line 1`),
    });
  },
);
