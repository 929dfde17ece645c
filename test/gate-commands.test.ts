import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createTempDirectory } from "@spanward/testing/directories";
import { repositoryRoot, runProcess, runSpanward } from "@spanward/testing/processes";
import { createStripeKey } from "@spanward/testing/secrets";
import { createGate } from "spanward";
import { expect, onTestFinished, test, vi } from "vitest";

async function setUpProject() {
  const [cwd, home] = [createTempDirectory(), createTempDirectory()];
  const runCommand = (...args) => runSpanward(args, { cwd, env: { HOME: home } });
  expect(await runCommand("init", "--agent", "support")).toMatchObject({ status: 0, stderr: "" });
  const files = {
    passport: join(cwd, "passport.json"),
    mandate: join(cwd, "mandate.json"),
    journal: join(cwd, ".spanward"),
  };
  const keyFile = join(home, ".config/spanward/operator.pem");
  const openGate = async () => {
    const gate = await createGate(files);
    onTestFinished(() => gate.close());
    return gate;
  };
  const runJsonCommand = async (...args) => JSON.parse((await runCommand(...args, "--json")).stdout);
  return {
    cwd,
    home,
    runCommand,
    runJsonCommand,
    files,
    keyFile,
    openGate,
    runSignedCommand: (...args) => runCommand(...args, "--operator-key", keyFile),
  };
}

test("init writes valid documents, stores the key outside the project, and overwrites nothing", async () => {
  const { cwd, runCommand, keyFile, openGate, files } = await setUpProject();
  expect(statSync(keyFile).mode & 0o777).toBe(0o600);
  expect(readFileSync(join(cwd, ".gitignore"), "utf8")).toBe(".spanward/\n");
  expect(
    (await (await openGate()).check({ action: "fetch_page", args: { url: "https://example.com/" } }))
      .decision,
  ).toBe("allow");
  const mandate = readFileSync(files.mandate, "utf8");
  expect(await runCommand("init")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("exists already"),
  });
  expect(readFileSync(files.mandate, "utf8")).toBe(mandate);
});

test("pending prints a call masked and escaped, and only a listed key approves it", async () => {
  const { home, runCommand, runJsonCommand, runSignedCommand, openGate } = await setUpProject();
  const send = vi.fn(() => "sent");
  const key = createStripeKey("pending");
  const result = (await openGate()).tool("send_message", send)({ text: `\u001b[2J\u009b\u202e ${key}` });
  const { id, action } = await vi.waitUntil(async () => (await runJsonCommand("pending"))[0], {
    timeout: 60_000,
  });
  expect(action).toBe("send_message");
  expect((await runCommand("pending")).stdout).toContain(
    "\\u001b[2J\\u009b\\u202e [REDACTED:stripe-secret-key]",
  );

  const other = join(home, "other.pem");
  expect((await runCommand("keygen", "--out", other)).stdout).toMatch(/^ed25519:[0-9a-f]{64}\n$/);
  expect((await runCommand("keygen", "--out", other)).status).toBe(1);
  expect(await runCommand("approve", id, "--operator-key", other)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("OPERATOR_NOT_LISTED"),
  });
  expect(send).not.toHaveBeenCalled();

  expect((await runSignedCommand("approve", id)).status).toBe(0);
  expect(await result).toBe("sent");
  expect(await runSignedCommand("reject", id)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("NOT_PENDING"),
  });
  expect(await runJsonCommand("verify", ".spanward", "--replay")).toMatchObject({ ok: true });
});

test("suspend, resume and stop reach a running process", async () => {
  const { runJsonCommand, runSignedCommand, openGate } = await setUpProject();
  const gate = await openGate();
  const { id: order } = await gate.orders.create({ tenant: "acme" });
  const decide = () =>
    gate.decide({ action: "fetch_page", args: { url: "https://example.com/" }, tenant: "acme", order });
  await runSignedCommand("suspend", "support");
  expect((await decide()).code).toBe("AGENT_SUSPENDED");
  await runSignedCommand("resume", "support");
  const { id } = await decide();
  await runSignedCommand("stop", order);
  expect((await decide()).code).toBe("ORDER_STOPPED");
  expect(await runJsonCommand("orders", "--tenant", "acme")).toMatchObject([
    { id: order, status: "stopped", spent: { calls: 1 } },
  ]);
  expect(await runJsonCommand("status")).toMatchObject({ agents: [{ agent: "support" }], unknown: [{ id }] });
});

test("a process that ends without closing its gate still records the count of a flood of denials", async () => {
  const { runCommand, files } = await setUpProject();
  const script = `
    const { createGate } = await import(${JSON.stringify(`${repositoryRoot}dist/gate.js`)});
    const gate = await createGate(${JSON.stringify(files)});
    await Promise.all(Array.from({ length: 1200 }, () => gate.decide({ action: "unlisted" })));`;
  expect(await runProcess(process.execPath, ["--input-type=module", "-e", script])).toMatchObject({
    status: 0,
  });
  const { stdout } = await runCommand("log", "--type", "denials", "--json");
  // The rate limit admits one more record for every six seconds that the calls take.
  expect(JSON.parse(stdout).count).toBeGreaterThan(190);
});

test("log finds a denial by an id prefix or a trace, and names its unlisted tool and its mandate", async () => {
  const { runCommand, runJsonCommand, openGate, files } = await setUpProject();
  const gate = await openGate();
  const traceId = "4bf92f35".repeat(4);
  const traceparent = `00-${traceId}-${"1".repeat(16)}-01`;
  const { id } = await gate.decide({ action: "drop_table", traceparent });
  const allowed = await gate.decide({
    action: "fetch_page",
    args: { url: "https://example.com" },
    traceparent,
  });
  await gate.settle(allowed.id, "ok");
  const secret = createStripeKey("tool name");
  await gate.decide({ action: `\u001b[2J ${secret}` });
  const { hash } = (await runJsonCommand("validate")).mandate;

  const [byId, byTrace, byAction, all] = await Promise.all(
    [["--id", id.slice(0, 8)], ["--id", traceId, "-n", "1"], ["--action", "drop_table"], []].map(
      async (flags) => (await runCommand("log", ...flags)).stdout,
    ),
  );
  expect(byId).toMatch(new RegExp(`^.* deny +drop_table +mandate=${hash} .*ACTION_NOT_LISTED.*\n$`));
  expect(byTrace).toMatch(/^.* outcome +ok .*\n$/);
  expect(byAction).toContain(id);
  expect(all).toContain("\\u001b[2J [REDACTED:stripe-secret-key");
  expect(readFileSync(join(files.journal, "journal.jsonl"), "utf8")).not.toContain("drop_table");
});

test("release settles a call whose outcome is unknown, once", async () => {
  const { runJsonCommand, runSignedCommand, openGate } = await setUpProject();
  const { id } = await (await openGate()).decide({
    action: "fetch_page",
    args: { url: "https://example.com" },
  });
  expect((await runSignedCommand("release", id)).stdout).toContain(`Released ${id}`);
  expect((await runJsonCommand("status")).unknown).toEqual([]);
  expect(await runSignedCommand("release", id)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("NOT_RELEASABLE"),
  });
});

test("log reports a filter that names nothing known", async () => {
  const { runCommand } = await setUpProject();
  const runLog = (flag, value) => runCommand("log", flag, value);
  const flags = ["--agent", "--action", "--tenant", "--id", "--trace", "--reference", "--type"];
  expect(await Promise.all(flags.map((flag) => runLog(flag, "typo")))).toMatchObject(
    flags.map((flag) => ({ status: 1, stdout: "", stderr: expect.stringContaining(flag.slice(2)) })),
  );
  for (const result of await Promise.all([runLog("--action", "send_message"), runLog("--type", "outcome")]))
    expect(result).toMatchObject({ status: 0, stdout: "", stderr: "No record matches.\n" });
});

test("pending, approve, status, log and release follow a refund in another currency", async () => {
  const { home, runCommand, runSignedCommand, openGate, files } = await setUpProject();
  const secondKeyFile = join(home, "second.pem");
  const mandate = JSON.parse(readFileSync(files.mandate, "utf8"));
  mandate.operators.push((await runCommand("keygen", "--out", secondKeyFile)).stdout.trim());
  const refund = {
    system: "api.example.com",
    irreversible: true,
    when: { own_order: "args.order_id == context.order_id" },
    spends: { refund_eur: { amount: "/amount", currency: "/currency", rates: { USD: "0.92" } } },
    approval: [{ from: "finance", count: 2 }],
    references: ["/order_id"],
  };
  const rules = {
    approvers: { finance: mandate.operators },
    meters: { refund_eur: { currency: "EUR" } },
    actions: { "refund_*": refund },
    limits: [{ meter: "refund_eur", max: 100, within: "24h" }],
  };
  writeFileSync(files.mandate, JSON.stringify({ ...mandate, ...rules }));
  const gate = await openGate();
  const args = { amount: "15.00", currency: "USD", order_id: 42 };
  const call = { action: "refund_card", args, context: { order_id: 42 }, idempotencyKey: "refund" };
  const denied = await gate.decide({ ...call, args: { ...args, order_id: 43 } });
  const { id } = await gate.decide(call);
  const readOutput = async (...args) => (await runCommand(...args)).stdout;

  expect((await runSignedCommand("approve", id)).stdout).toMatch(
    /^Recorded .*\n.*1 of 2 approvals from finance/,
  );
  expect(await readOutput("pending")).toMatch(/^refund_card .*15\.00 USD.*1 of 2 approvals from finance/s);
  expect(await readOutput("approve", id, "--operator-key", secondKeyFile)).toMatch(/^Approved/);
  expect((await gate.decide(call)).decision).toBe("allow");
  expect(await readOutput("status")).toMatch(/86\.2 of 100 refund_eur left within 24h.*15\.00 USD/s);
  expect((await runSignedCommand("release", id)).stdout).toMatch(/^Released/);
  expect(await readOutput("status")).toContain("100 of 100 refund_eur left");

  expect(await readOutput("log", "--id", denied.id.slice(0, 6))).toMatch(
    /deny +refund_card .*clause=own_order +condition="args/,
  );
  const history = await readOutput("log", "--reference", "42");
  expect(history.match(/(?<=(decision|operator) +)\w+/g)).toEqual([
    "await_human",
    "approve",
    "approve",
    "allow",
    "release",
  ]);
  expect(history).toContain('"refund_eur":{"amount":1500,"currency":"USD"}');
});

test("passports are found by version and date, and validate names an invalid field", async () => {
  const { runCommand, runJsonCommand, files } = await setUpProject();
  writeFileSync(files.passport, readFileSync(files.passport, "utf8").replace("0.1.0", "0.2.0"));
  expect(await runJsonCommand("publish")).toMatchObject({ changed: true });
  const hashes = await runJsonCommand("validate");
  const { stdout: status } = await runCommand("status");
  for (const { hash } of [hashes.passport, hashes.mandate]) expect(status).toContain(`in force: ${hash}`);
  expect(await runJsonCommand("passports", "--version", "0.1.0")).toMatchObject([
    { passport: { version: "0.1.0" } },
  ]);
  expect(await runJsonCommand("passports", "--at", "2999-01-01")).toMatchObject([
    { version: "0.2.0", hash: hashes.passport.hash },
  ]);
  expect((await runCommand("passports", "--at", "01/02/2027")).stderr).toContain("Write 2027-03-01");
  writeFileSync(files.mandate, readFileSync(files.mandate, "utf8").replace('"limits"', '"limit"'));
  expect(await runCommand("validate")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/mandate\.json:\d+: limit: unknown field/),
  });
});

test("validate warns of a credential that system_from could send to any system", async () => {
  const { runCommand, runJsonCommand, files } = await setUpProject();
  const mandate = JSON.parse(readFileSync(files.mandate, "utf8"));
  mandate.actions.fetch_page.credential = "billing";
  writeFileSync(files.mandate, JSON.stringify(mandate));
  const warning = expect.stringMatching(/actions.fetch_page: every call is denied, .* add systems/);
  expect(await runCommand("validate")).toMatchObject({ status: 0, stderr: warning });
  expect((await runJsonCommand("validate")).warnings).toEqual([warning]);
});

test("four processes spend one budget exactly", async () => {
  const { files, runJsonCommand } = await setUpProject();
  const mandate = {
    ...JSON.parse(readFileSync(files.mandate, "utf8")),
    limits: [{ meter: "calls", max: 150, per: "mandate" }],
  };
  const script = `
    import { createGate } from "spanward";
    const gate = await createGate(${JSON.stringify({ ...files, mandate })});
    let ran = 0;
    const fetchPage = gate.tool("fetch_page", () => ran++);
    for (let round = 0; round < 20; round++) await Promise.allSettled([1, 2, 3].map(() => fetchPage({ url: "https://example.com/" })));
    console.log(ran);`;
  const children = await Promise.all(
    [1, 2, 3, 4].map(() =>
      runProcess(process.execPath, ["--input-type=module", "-e", script], { cwd: repositoryRoot }),
    ),
  );
  expect(children.reduce((sum, { stdout }) => sum + Number(stdout), 0)).toBe(150);
  expect(await runJsonCommand("verify", ".spanward", "--replay")).toMatchObject({ ok: true });
});
