import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { trace } from "@opentelemetry/api";
import {
  BasicTracerProvider,
  InMemorySpanExporter,
  SimpleSpanProcessor,
} from "@opentelemetry/sdk-trace-base";
import { createTempDirectory } from "@spanward/testing/directories";
import { repositoryRoot, runSpanward } from "@spanward/testing/processes";
import { insertSecrets, readTraceTemplate, TRACES } from "@spanward/testing/traces";
import { createGate, withScope } from "spanward";
import { expect, onTestFinished, test } from "vitest";

const getExamplePath = (name) => join(repositoryRoot, "examples/refund-mandate", name);

test("the refund mandate passes its cases, and their journal replays", async () => {
  const journal = join(createTempDirectory(), "journal");
  const testArguments = ["test", getExamplePath("cases.yaml"), "--out", journal];
  expect(await runSpanward(testArguments)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("11 cases passed, 0 failed."),
  });
  const verification = await runSpanward(["verify", journal, "--replay", "--json"]);
  expect(verification.status).toBe(0);
  expect(JSON.parse(verification.stdout)).toMatchObject({ ok: true });

  const files = readdirSync(journal, { recursive: true });
  expect(await runSpanward(testArguments)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("not empty"),
  });
  expect(readdirSync(journal, { recursive: true })).toEqual(files);
});

test("a changed threshold fails the cases, with the line of each mismatch", async () => {
  const mandate = join(createTempDirectory(), "mandate.yaml");
  writeFileSync(mandate, readFileSync(getExamplePath("mandate.yaml"), "utf8").replace("<= 50", "< 50"));
  const { status, stdout } = await runSpanward(["test", getExamplePath("cases.yaml"), "--mandate", mandate]);
  expect(status).toBe(2);
  expect(stdout).toMatch(
    /cases\.yaml:11: refunds up to 50 EUR run, step 2.*\n +expected +allow\n +actual +await_human/,
  );
});

test("a draft from traces is valid unedited after init, and can be backtested", async () => {
  const cwd = createTempDirectory();
  const runCommand = (...args) => runSpanward(args, { cwd, env: { HOME: cwd } });
  await runCommand("init", "--agent", "support");
  for (const name of TRACES) writeFileSync(join(cwd, name), insertSecrets(readTraceTemplate(name)));
  const draft = await runCommand("draft", ...TRACES);
  expect(draft).toMatchObject({ status: 0, stderr: "" });
  expect(draft.stdout).toContain(`Observed in ${TRACES.length} calls`);
  expect(draft.stdout).not.toMatch(/4200|cus_|sk_/);
  writeFileSync(join(cwd, "draft.yaml"), draft.stdout);
  expect(await runCommand("validate", "passport.json", "draft.yaml")).toMatchObject({
    status: 0,
    stderr: "",
  });
  expect(await runCommand("backtest", ...TRACES, "--mandate", "draft.yaml", "--check")).toMatchObject({
    status: 2,
    stdout: expect.stringContaining(`${TRACES.length} decided differently, 0 unchanged, 0 cannot be judged`),
  });
});

test("a backtest of a gate's own spans counts limits for each tenant", async () => {
  const exporter = new InMemorySpanExporter();
  trace.setGlobalTracerProvider(
    new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }),
  );
  onTestFinished(() => trace.disable());
  const cwd = createTempDirectory();
  const valid_until = "2099-01-01T00:00:00Z";
  const passport = { agent: "support", version: "1", purpose: "Refunds", risk: "limited", valid_until };
  const actions = { refund: { system: "shop", irreversible: false, spends: { cents: "/amount" } } };
  const mandate = { id: "support", agent: "support", valid_until, systems: ["shop"], actions };
  const gate = await createGate({ passport, mandate, journal: join(cwd, "journal"), create: true });
  const refund = gate.tool("refund", () => "refunded");
  for (const tenant of ["acme", "globex", "acme"]) await withScope({ tenant }, () => refund({ amount: 6 }));
  await gate.close();

  const spans = exporter.getFinishedSpans().map((span) => ({
    ...span.spanContext(),
    name: span.name,
    startTimeUnixNano: `${span.startTime[0]}${String(span.startTime[1]).padStart(9, "0")}`,
    attributes: span.attributes,
  }));
  writeFileSync(join(cwd, "traces.json"), JSON.stringify({ resourceSpans: [{ scopeSpans: [{ spans }] }] }));
  const limits = [{ meter: "cents", max: 10, per: "mandate", each: "tenant" }];
  writeFileSync(join(cwd, "next.json"), JSON.stringify({ ...mandate, limits }));
  const { stdout } = await runSpanward(["backtest", "traces.json", "--mandate", "next.json", "--json"], {
    cwd,
  });
  expect(JSON.parse(stdout)).toMatchObject({
    unchanged: 2,
    changed: [{ spanId: spans[2].spanId, verdict: { code: "LIMIT_EXCEEDED" } }],
    unjudged: [],
  });
});
