import { InMemorySpanExporter } from "@opentelemetry/sdk-trace";
import { createStripeKey } from "@spanward/testing/secrets";
import { expect, onTestFinished, test, vi } from "vitest";
import { MaskingSpanExporter } from "../index.ts";
import { endedSpan, MASKED } from "../testing/spans.ts";

/** Exports two batches of 20 spans, with a clock that advances 4 ms on each reading. */
function startExports() {
  const spans = Array.from({ length: 40 }, (_, index) =>
    endedSpan({ input: createStripeKey("batch") }, `${index}`),
  );
  const downstream = new InMemorySpanExporter();
  const exporter = new MaskingSpanExporter(downstream);
  let time = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (time += 4));
  onTestFinished(() => clock.mockRestore());
  const results = [spans.slice(0, 20), spans.slice(20)].map(
    (batch) => new Promise((resolve) => exporter.export(batch, resolve)),
  );
  const listExported = () =>
    downstream.getFinishedSpans().map(({ name, attributes }) => [name, attributes.input]);
  return { exporter, results, listExported, expected: spans.map(({ name }) => [name, MASKED]) };
}

test("a batch that exceeds a time slice yields to the event loop, and is delivered masked and in order", async () => {
  const { results, listExported, expected } = startExports();
  await new Promise((resolve) => setTimeout(resolve));
  expect(listExported()).toEqual([]);
  expect(await Promise.all(results)).toEqual([{ code: 0 }, { code: 0 }]);
  expect(listExported()).toEqual(expected);
});

test("forceFlush delivers the batches that are still being masked, once", async () => {
  const { exporter, results, listExported, expected } = startExports();
  await exporter.forceFlush();
  expect(listExported()).toEqual(expected);
  await Promise.all(results);
  expect(listExported()).toEqual(expected);
});
