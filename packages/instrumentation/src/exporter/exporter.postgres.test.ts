import { trace } from "@opentelemetry/api";
import { setUp } from "@spanward/gate/testing/setup";
import { openJournal, verifyJournal } from "@spanward/journal";
import { controlServer, newJournalUrl } from "@spanward/journal/testing/postgres";
import { createRandomText } from "@spanward/testing/secrets";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { JournalExporter, listTools } from "../index.ts";
import { exportSpans, recordSpans } from "../testing/tracing.ts";

vi.stubEnv("SPANWARD_JOURNAL_SECRET", createRandomText("journal", 40));
const recording = recordSpans();
beforeEach(() => void Object.assign(recording, { spans: [] }));

const runUngated = (name) =>
  trace
    .getTracer("framework")
    .startSpan(name, { attributes: { "langfuse.observation.type": "tool" } })
    .end();

function createExporter(journal) {
  const exporter = new JournalExporter({ journal, create: true });
  onTestFinished(() => exporter.shutdown());
  return exporter;
}

async function readObservedKinds(location) {
  const journal = await openJournal({ journal: location });
  const kinds = [];
  for await (const { type, kind } of journal.read()) if (type === "observed") kinds.push(kind);
  await journal.close();
  return kinds;
}

test("two exporters that race for a new journal record each span once, and keep the names", async () => {
  const journal = newJournalUrl();
  for (const name of ["send_email", "send_email", "nul\0 and \ud800"]) runUngated(name);
  const exporters = [createExporter(journal), createExporter(journal)];
  expect(await Promise.all(exporters.map((target) => exportSpans(target, recording.spans)))).toEqual([
    { code: 0 },
    { code: 0 },
  ]);
  expect(await listTools({ journal })).toMatchObject([{ tool: "send_email", ungated: 2 }, { ungated: 1 }]);
  expect(await verifyJournal({ journal })).toMatchObject({ ok: true });
});

test("it skips the decisions of the gate's own journal, and mirrors them in another", async () => {
  const [journal, mirror] = [newJournalUrl(), newJournalUrl()];
  const gate = await (await setUp()).open({ journal });
  await gate.tool("hold_funds", () => "held")({ amount: 1 });
  for (const target of [journal, mirror])
    expect(await exportSpans(createExporter(target), recording.spans)).toEqual({ code: 0 });
  expect([await readObservedKinds(journal), await readObservedKinds(mirror)]).toEqual([[], ["decision"]]);
});

test("an outage fails only the batch that is exported during it", async () => {
  const journal = newJournalUrl();
  const exporter = createExporter(journal);
  runUngated("before");
  expect(await exportSpans(exporter, recording.spans)).toEqual({ code: 0 });
  runUngated("during");
  await controlServer("stop", "-m", "immediate");
  const resultDuringOutage = await exportSpans(exporter, recording.spans);
  await controlServer("start");
  expect([resultDuringOutage.code, await exportSpans(exporter, recording.spans)]).toEqual([1, { code: 0 }]);
  expect(await readObservedKinds(journal)).toEqual(["ungated", "ungated"]);
});
