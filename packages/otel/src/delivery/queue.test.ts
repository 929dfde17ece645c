import { context } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import { isTracingSuppressed } from "@opentelemetry/core";
import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { startLoopbackServer } from "@spanward/testing/loopback";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { Diagnostics } from "../diagnostics.ts";
import { CountingMasker } from "../masking/counting-masker.ts";
import { SpanMasker } from "../masking/span.ts";
import { endedSpan, meters, warnings } from "../testing/spans.ts";
import { getMemoryLimits } from "./memory.ts";
import { processState } from "./process-state.ts";
import { ExportQueue } from "./queue.ts";
import { estimateHeapBytes } from "./size.ts";

function createQueue(options, respond = (done) => done({ code: 0 })) {
  const { meterProvider, read } = meters();
  const sent = [];
  const exporter = {
    export(spans, done) {
      sent.push(...spans);
      respond(done);
    },
    shutdown: vi.fn(async () => {}),
  };
  const queue = new ExportQueue(exporter, new Diagnostics(meterProvider), {
    maxRequestBytes: 100_000,
    ...options,
  });
  return { queue, exporter, sent, read };
}

test("spans of any content all arrive, and no request exceeds maxRequestBytes", async () => {
  const server = await startLoopbackServer();
  onTestFinished(server.close);
  const unit = fc.constantFrom("a ", "\u0001", '"', "漢", "🙂", '{"a":[1]}');
  const text = fc.tuple(unit, fc.nat(30_000)).map(([piece, times]) => piece.repeat(times));
  const value = fc.oneof(
    text,
    text.map((content) => JSON.stringify([{ content }])),
    fc.nat(30_000).map((length) => Array(length).fill(-1.2345678901234567e-100)),
    fc
      .nat(2000)
      .map((length) => JSON.stringify(Array(length).fill({ role: "user", content: "hello ".repeat(9) }))),
  );
  const shape = fc.record({
    values: fc.array(value, { maxLength: 3 }),
    wide: fc.constantFrom(0, 0, 3000),
    event: text,
  });
  const masker = new SpanMasker(new CountingMasker());
  const queue = new ExportQueue(new OTLPTraceExporter({ url: server.url }), new Diagnostics(), {
    maxRequestBytes: 100_000,
  });
  for (const { values, wide, event } of fc.sample(shape, { seed: 4, numRuns: 40 })) {
    const span = endedSpan({ ...[...values, ...Array(wide).fill("filler")], "spanward.journal.seq": 7 });
    span.events.push(
      ...Array(wide ? 100 : 1).fill({
        name: event.slice(0, 900),
        time: [1, 1],
        attributes: { event: event.slice(0, 900) },
      }),
    );
    queue.onEnd(masker.mask(span));
  }
  await queue.shutdown();

  expect(Math.max(...server.requests.map(({ body }) => body.length))).toBeLessThanOrEqual(100_000);
  expect(server.received().match(/"spanward\.journal\.seq"/g)).toHaveLength(40);
  expect(server.received().includes("spanward.truncated")).toBe(true);
  expect(server.received().includes("\\ud83d[TRUNCATED")).toBe(false);
});

test("a flush waits for earlier spans, and not for later ones", async () => {
  const callbacks = [];
  const { queue } = createQueue({ maxBatchSpans: 1 }, (done) => callbacks.push(done));
  queue.onEnd(endedSpan());
  const onFlushed = vi.fn();
  const flush = queue.forceFlush().then(onFlushed);
  queue.onEnd(endedSpan());
  await new Promise(setImmediate);
  expect(onFlushed).not.toHaveBeenCalled();
  callbacks[0]({ code: 0 });
  await flush;
  await vi.waitFor(() => callbacks[1]({ code: 0 }));
});

test("at the memory limit, spans are evicted from the largest queue and counted", async () => {
  const lines = warnings();
  const [large, small] = [createQueue(), createQueue()];
  const span = endedSpan({ text: "a".repeat(10_000) });
  // Leaves capacity for ten spans.
  const occupiedBytes = getMemoryLimits().spanBytes - 10 * estimateHeapBytes(span);
  processState.spanBytes += occupiedBytes;
  for (let index = 0; index < 100; index++) large.queue.onEnd(span);
  for (let index = 0; index < 3; index++) small.queue.onEnd(span);
  await Promise.all([large.queue.forceFlush(), small.queue.forceFlush()]);
  processState.spanBytes -= occupiedBytes;

  expect([large.sent.length, small.sent.length]).toEqual([7, 3]);
  expect(await large.read()).toEqual({ "spanward.spans.lost queue-full": 93 });
  expect(lines).toEqual([expect.stringContaining("the queues reached their memory limit")]);
  expect([processState.spanBytes, processState.requestBytes]).toEqual([0, 0]);
});

function useFakeTimers() {
  vi.useFakeTimers();
  onTestFinished(() => {
    vi.useRealTimers();
    processState.lastTimeout = undefined;
  });
}

const createFailure = (code) => ({ code: 1, error: Object.assign(new Error("failed"), { code }) });

test("a flush waits through 15 s of 503 responses", async () => {
  useFakeTimers();
  const recoveryTime = Date.now() + 15_000;
  const { queue, sent, read } = createQueue({}, (done) =>
    done(Date.now() < recoveryTime ? createFailure(503) : { code: 0 }),
  );
  queue.onEnd(endedSpan());
  const shutdown = queue.shutdown();
  await vi.advanceTimersByTimeAsync(21_000);
  await shutdown;
  expect(await read()).toEqual({});
  expect(sent.length).toBeLessThan(12);
});

test("a flush that times out leaves spans queued, and they are sent when the backend recovers", async () => {
  const lines = warnings();
  useFakeTimers();
  let result = createFailure(503);
  const { queue, read } = createQueue({}, (done) => done(result));
  queue.onEnd(endedSpan());
  const flush = queue.forceFlush();
  await vi.advanceTimersByTimeAsync(25_000);
  await flush;
  await vi.advanceTimersByTimeAsync(600_000);
  expect(processState.activeQueues.has(queue)).toBe(true);
  expect(lines[0]).toBe(
    "spanward: The backend is unavailable, and spans are queued for a retry: failed (503)",
  );

  result = { code: 0 };
  await vi.advanceTimersByTimeAsync(5000);
  expect([processState.activeQueues.has(queue), await read()]).toEqual([false, {}]);
});

test("shutdown counts the spans of an exporter that never responds as lost", async () => {
  warnings();
  useFakeTimers();
  const { queue, read } = createQueue({ maxBatchSpans: 1 }, () => {});
  for (let index = 0; index < 1000; index++) queue.onEnd(endedSpan());
  const shutdown = queue.shutdown();
  await vi.advanceTimersByTimeAsync(60_000);
  await shutdown;
  expect(await read()).toEqual({ "spanward.spans.lost export-failed": 1000 });
});

test("staggered retries to two unresponsive backends leave a moment with no request in flight", async () => {
  warnings();
  useFakeTimers();
  const queues = [0, 1].map(() => createQueue({ delayMs: 0 }, () => {}).queue);
  onTestFinished(() => {
    for (const queue of queues) queue.discardSpans();
  });
  queues[0].onEnd(endedSpan());
  await vi.advanceTimersByTimeAsync(15_000);
  queues[1].onEnd(endedSpan());
  await vi.advanceTimersByTimeAsync(14_000);
  expect(processState.requestBytes).toBeGreaterThan(0);
  // The first request times out at 30 s.
  await vi.advanceTimersByTimeAsync(2000);
  expect(processState.requestBytes).toBe(0);
});

test("after a 413, only a span that is too large by itself is truncated", async () => {
  const accepted = [];
  const { queue, exporter, read } = createQueue();
  exporter.export = (spans, done) => {
    const isTooLarge = spans.reduce((sum, { attributes }) => sum + attributes.text.length, 0) > 10_000;
    if (!isTooLarge) accepted.push(...spans);
    done(isTooLarge ? createFailure(413) : { code: 0 });
  };
  const marker = Symbol("masked");
  const masker = new SpanMasker(new CountingMasker());
  const spans = [90_000, 9000].map((length) =>
    Object.assign(masker.mask(endedSpan({ text: "a ".repeat(length / 2) })), { [marker]: true }),
  );
  for (const span of spans) queue.onEnd(span);
  await queue.forceFlush();

  const [, prefix, removedCount] = /^(.*)\[TRUNCATED:(\d+) characters\]$/.exec(accepted[0].attributes.text);
  expect(prefix.length + Number(removedCount)).toBe(90_000);
  expect(accepted[0][marker]).toBe(true);
  expect(accepted[0].resource).toBe(spans[0].resource);
  expect(accepted[1]).toBe(spans[1]);
  expect(await read()).toMatchObject({ "spanward.spans.truncated": 1 });
});

test.each([400, 413, 500])("a small span that is rejected with %i is not sent again", async (status) => {
  warnings();
  const { queue, sent, read } = createQueue({}, (done) => done(createFailure(status)));
  queue.onEnd(endedSpan());
  await queue.forceFlush();
  expect([sent.length, await read()]).toEqual([1, { "spanward.spans.lost export-failed": 1 }]);
});

test("exports are not traced, unsampled spans are not sent, and shutdown happens once", async () => {
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
  onTestFinished(() => context.disable());
  const { queue, exporter, sent } = createQueue({}, (done) =>
    done({ code: isTracingSuppressed(context.active()) ? 0 : 1 }),
  );
  const lines = warnings();
  const unsampled = endedSpan();
  unsampled.spanContext().traceFlags = 0;
  for (const span of [unsampled, endedSpan()]) queue.onEnd(span);
  await Promise.all([queue.shutdown(), queue.shutdown()]);
  queue.onEnd(endedSpan());
  expect([sent.length, exporter.shutdown.mock.calls.length, lines]).toEqual([1, 1, []]);
  expect(process.listeners("beforeExit")).not.toContain(processState.exitListener);
});
