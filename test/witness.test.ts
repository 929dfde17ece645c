import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { trace } from "@opentelemetry/api";
import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { BasicTracerProvider, BatchSpanProcessor } from "@opentelemetry/sdk-trace-base";
import { baseMandate, passport } from "@spanward/gate/testing/setup";
import { createTempDirectory } from "@spanward/testing/directories";
import { startLoopbackServer } from "@spanward/testing/loopback";
import { runSpanward } from "@spanward/testing/processes";
import { createGate } from "spanward";
import { JournalExporter } from "spanward/instrumentation";
import { MaskingSpanProcessor } from "spanward/otel";
import { expect, onTestFinished, test } from "vitest";

const mandate = {
  ...baseMandate,
  valid_from: "2020-01-01T00:00:00Z",
  actions: { hold_funds: baseMandate.actions.hold_funds },
};
const clock = () => Date.parse("2027-06-15T12:00:00Z");

async function hold(journal, amounts) {
  const gate = await createGate({ passport, mandate, journal, create: true, clock });
  for (const amount of amounts)
    await gate
      .tool(
        "hold_funds",
        () => "held",
      )({ amount })
      .catch(() => {});
  await gate.close();
}

/** Runs `work` while its spans go, masked, to a backend on loopback and to a mirror journal. */
async function runWithWitnesses(directory, work) {
  const backend = await startLoopbackServer();
  onTestFinished(() => backend.close());
  const [traces, mirror] = [join(directory, "traces.jsonl"), join(directory, "mirror")];
  const exporters = [
    new OTLPTraceExporter({ url: `${backend.url}/v1/traces` }),
    new JournalExporter({ journal: mirror, create: true }),
  ];
  const provider = new BasicTracerProvider({
    spanProcessors: exporters.map((exporter) => new MaskingSpanProcessor(new BatchSpanProcessor(exporter))),
  });
  trace.setGlobalTracerProvider(provider);
  await work();
  await provider.shutdown();
  trace.disable();
  writeFileSync(traces, backend.received());
  return { traces, mirror };
}

async function verify(journal, ...flags) {
  const { status, stdout } = await runSpanward(["verify", journal, "--replay", "--json", ...flags]);
  return { status, problem: JSON.parse(stdout).problem };
}

test("a rewrite signed with the journal's key is detected by the backend's traces, and by a mirror", async () => {
  const directory = createTempDirectory();
  const [journal, earlier] = [join(directory, "journal"), join(directory, "earlier")];
  await hold(journal, [100]);
  cpSync(journal, earlier, { recursive: true });
  const witnesses = Object.values(
    await runWithWitnesses(directory, () => hold(journal, [49_000, 900_000, 300])),
  );
  const exported = await runSpanward([
    "export",
    "--journal",
    journal,
    "--out",
    join(directory, "export"),
    "--json",
  ]);
  const key = ["--key", JSON.parse(exported.stdout).key];
  for (const witness of witnesses)
    expect(await verify(journal, ...key, "--witness", witness)).toEqual({ status: 0, problem: null });
  const records = readFileSync(join(journal, "journal.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const { seq } = records.find(({ facts }) => facts?.amounts.eur_cents === 49_000);

  // Truncate before the large hold, then append different records with the same keys.
  rmSync(journal, { recursive: true });
  cpSync(earlier, journal, { recursive: true });
  for (const amounts of [[], [490, 900, 300]]) {
    await hold(journal, amounts);
    expect(await verify(journal, ...key), "with no witness").toEqual({ status: 0, problem: null });
    for (const witness of witnesses) {
      expect(await verify(journal, ...key, "--witness", witness)).toMatchObject({
        status: 2,
        problem:
          amounts.length === 0 ? { code: "TAIL_CUT" } : { code: expect.stringContaining("WITNESS"), seq },
      });
    }
  }
});

test("spanward tools lists what an agent with no gate has used", async () => {
  const attributes = { "langfuse.observation.type": "tool" };
  const { mirror } = await runWithWitnesses(createTempDirectory(), () => {
    for (const name of ["send_email", "search\u001b[2J", "send_email"])
      trace.getTracer("app").startSpan(name, { attributes }).end();
  });
  const { stdout } = await runSpanward(["tools", "--journal", mirror]);
  expect(stdout).toMatch(/^TOOL +UNGATED.*\nsend_email +2 +0 +0 +0 +20\S+\nsearch\\u001b\[2J +1 /);
  expect(JSON.parse((await runSpanward(["tools", "--journal", mirror, "--json"])).stdout)).toMatchObject([
    { tool: "send_email", ungated: 2 },
    { ungated: 1 },
  ]);
  expect(await runSpanward(["tools"], { cwd: createTempDirectory() })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("JOURNAL_MISSING"),
  });
});
