import { join } from "node:path";
import { createTempDirectory } from "@spanward/testing/directories";
import { createGate, createOperatorKey, openOperatorDesk } from "spanward/gate";
import { expect, onTestFinished, test, vi } from "vitest";
import { createPaymentsDocuments } from "../../operator/testing/documents.ts";
import { DecisionHistogram } from "./histogram.ts";

test("counts each decision once in its time bucket, and reads each record once", async () => {
  const directory = createTempDirectory();
  const journal = join(directory, "journal");
  let now = Date.parse("2027-01-01T00:00:00Z");
  const clock = () => now;
  const { publicKey } = await createOperatorKey(join(directory, "key"));
  const gate = await createGate({ ...createPaymentsDocuments(publicKey), journal, create: true, clock });
  const desk = await openOperatorDesk({ journal, clock });
  onTestFinished(() => Promise.all([gate.close(), desk.close()]));

  async function decideAt(time, callCount, action = "lookup_customer") {
    now = Date.parse(time);
    await Promise.all(Array.from({ length: callCount }, () => gate.decide({ action, tenant: "acme" })));
    await desk.journal.refresh();
  }
  await decideAt("2027-01-02T00:00:00Z", 100);
  await decideAt("2027-03-10T08:00:00Z", 900);
  await decideAt("2027-03-15T10:59:59.999Z", 5);
  await decideAt("2027-03-15T11:00:00Z", 3, "unlisted");

  const read = [];
  const readRecords = desk.journal.read.bind(desk.journal);
  vi.spyOn(desk.journal, "read").mockImplementation(async function* (range) {
    for await (const record of readRecords(range)) {
      read.push(record.seq);
      yield record;
    }
  });
  const histogram = new DecisionHistogram(desk.journal, expect.unreachable);
  const getNonEmptyBars = async (range, filter = {}) =>
    (await histogram.getBars(range, filter)).bars
      .filter(({ allow, deny }) => allow + deny > 0)
      .map(({ from, allow, deny }) => [new Date(from).toISOString().slice(5, 16), allow, deny]);

  expect((await histogram.getBars("month", {})).progress).toBe("counting");
  await vi.waitUntil(async () => (await histogram.getBars("month", {})).progress === "complete", 30_000);
  expect(await getNonEmptyBars("month")).toEqual([
    ["03-10T00:00", 900, 0],
    ["03-15T00:00", 5, 3],
  ]);
  expect(await getNonEmptyBars("hour", { action: "lookup_customer" })).toEqual([["03-15T10:59", 5, 0]]);
  expect(await getNonEmptyBars("day", { agent: "other" })).toEqual([]);

  await decideAt("2027-03-16T10:30:00Z", 2);
  expect(await getNonEmptyBars("day")).toEqual([
    ["03-15T11:00", 0, 3],
    ["03-16T10:00", 2, 0],
  ]);
  // The 910 records within 30 days, plus the first older record, which ends the scan.
  expect(read).toHaveLength(911);
});
