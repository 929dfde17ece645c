import { describe, expect, test } from "vitest";
import { connectMcpClient } from "../testing/mcp.ts";
import { createChargeCall, createHoldCall, runServerCommand, setUp } from "../testing/serve.ts";

describe.each(["http", "stdio"])("over %s", (transport) => {
  test("every tool's result matches its output schema, and a revoked token is rejected", async () => {
    const setup = await setUp();
    const { desk, key, acme, tokens } = setup;
    const mcp = await connectMcpClient(transport, setup, acme.token);
    const calledTools = new Set();
    const call = async (name, input?) => {
      calledTools.add(name);
      const result = await mcp.call(name, input);
      expect(result).not.toHaveProperty("isError");
      return result;
    };

    const { id: order } = await call("create_order", { limits: [{ meter: "cents", max: 500 }] });
    expect(await call("check", { ...createHoldCall("a", 501), order })).toMatchObject({
      code: "LIMIT_EXCEEDED",
    });
    const { id } = await call("decide", { ...createChargeCall("b"), order });
    const waiting = call("get_decision", { id, waitSeconds: 50 });
    await desk.approve(id, { key });
    expect(await waiting).toMatchObject({ status: "approved" });
    expect(await call("decide", { ...createChargeCall("b"), order })).toMatchObject({
      id,
      decision: "allow",
    });
    await call("settle", { id, outcome: "ok" });
    await call("withdraw", { id: (await call("decide", createChargeCall("c"))).id });
    expect(await call("get_order", { id: order })).toMatchObject({ spent: { cents: 100 } });
    await call("close_order", { id: order });
    expect((await call("get_mandate")).budgets[0]).toMatchObject({ left: 900 });
    expect((await call("list_passports")).passports).toEqual([
      await call("get_passport", { version: "1.0.0" }),
    ]);
    expect((await call("read_journal", { id })).records).toHaveLength(4);
    expect(await call("verify_journal", { replay: true })).toMatchObject({ ok: true });
    expect(calledTools).toEqual(new Set(mcp.tools.map(({ name }) => name)));

    expect(await mcp.call("decide", { action: "hold" })).toMatchObject({
      isError: true,
      code: "INPUT_INVALID",
    });
    await expect(mcp.call("approve", { id })).rejects.toThrow("no such tool");
    await tokens.revoke(acme.token);
    expect(JSON.stringify(await mcp.call("get_mandate").catch(String))).toContain("TOKEN_INVALID");
  });
});

test("annotations describe each tool's effect, and a read-only token lists only read-only tools", async () => {
  const setup = await setUp();
  const getToolNames = (tools) => tools.map(({ name }) => name);
  const { tools } = await connectMcpClient("http", setup, setup.acme.token);
  const filterByHint = (hint, value) =>
    getToolNames(tools.filter(({ annotations }) => annotations[hint] === value));
  expect(filterByHint("readOnlyHint", false)).toEqual([
    "decide",
    "withdraw",
    "settle",
    "create_order",
    "close_order",
  ]);
  expect(filterByHint("destructiveHint", true)).toEqual(["withdraw", "close_order"]);
  expect(filterByHint("idempotentHint", false)).toEqual(["decide", "create_order"]);
  const reader = await connectMcpClient("http", setup, (await setup.createClient({ readOnly: true })).token);
  expect(getToolNames(reader.tools)).toEqual(filterByHint("readOnlyHint", true));
});

test("the stdio server requires a token, completes pending requests and exits at the end of stdin", async () => {
  const { journal, data, acme } = await setUp();
  const runMcpCommand = (env, input?) =>
    runServerCommand(["mcp", "--journal", journal, "--data", data], { env, input });
  expect(await runMcpCommand({})).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("TOKEN_MISSING"),
  });
  expect((await runMcpCommand({ SPANWARD_TOKEN: "other" })).stderr).toContain("TOKEN_INVALID");
  const message = {
    jsonrpc: "2.0",
    id: 1,
    method: "tools/call",
    params: { name: "decide", arguments: createHoldCall("a") },
  };
  const { status, stdout } = await runMcpCommand(
    { SPANWARD_TOKEN: acme.token },
    `${JSON.stringify(message)}\n`,
  );
  expect([status, JSON.parse(stdout).result.structuredContent.decision]).toEqual([0, "allow"]);
});
