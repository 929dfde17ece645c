import { AsyncLocalStorage } from "node:async_hooks";
import { ObjectChunkBuffer } from "./object-chunk-buffer.ts";
import type { Scrubber } from "./scrub.ts";
import { TextChunkMasker } from "./text-chunk-masker.ts";

export const isAsyncIterable = (value: unknown): value is AsyncIterable<unknown> =>
  typeof (value as Partial<AsyncIterable<unknown>> | undefined)?.[Symbol.asyncIterator] === "function";

const TIMED_OUT = Symbol("due");

/** Yields each chunk, and `TIMED_OUT` whenever no chunk arrives within `getTimeoutMs()`. */
async function* withIdleTimeouts(chunks: AsyncIterable<unknown>, getTimeoutMs: () => number | undefined) {
  const iterator = chunks[Symbol.asyncIterator]();
  let next: Promise<IteratorResult<unknown>> | undefined;
  try {
    for (;;) {
      next ??= iterator.next();
      const timeoutMs = getTimeoutMs();
      let timer: NodeJS.Timeout | undefined;
      const deadline = new Promise<typeof TIMED_OUT>((resolve) => {
        if (timeoutMs !== undefined) timer = setTimeout(resolve, timeoutMs, TIMED_OUT);
      });
      const step = await Promise.race([next, deadline]).finally(() => clearTimeout(timer));
      if (step === TIMED_OUT) yield TIMED_OUT;
      else if (step.done) return;
      else {
        next = undefined;
        yield step.value;
      }
    }
  } finally {
    // A generator's `return()` waits for a pending `next()`, which must not block a consumer that stops.
    if (next) next.then(({ done }) => (done ? undefined : iterator.return?.())).catch(() => {});
    else await iterator.return?.();
  }
}

/**
 * Scrubs each chunk, including secrets that span chunks of text, of bytes, or of one field. If `scrubResult`
 * is set, each chunk is a complete result and is passed to it.
 */
export async function* scrubChunks(
  chunks: AsyncIterable<unknown>,
  scrub: Scrubber,
  scrubResult?: (chunk: unknown) => unknown,
): AsyncGenerator<unknown> {
  const queue = new ObjectChunkBuffer(scrub, scrubResult ? "result" : "value");
  const text = new TextChunkMasker(scrub, queue);

  function writeChunk(chunk: unknown): void {
    if (!scrubResult && (typeof chunk === "string" || chunk instanceof Uint8Array)) text.write(chunk);
    else {
      text.endDocument();
      queue.pushValue(chunk, (scrubResult ?? scrub)(chunk));
    }
  }

  function drainQueue(): unknown[] {
    text.end();
    return queue.end();
  }

  try {
    for await (const chunk of withIdleTimeouts(chunks, () => queue.getTimeoutMs())) {
      if (chunk !== TIMED_OUT) writeChunk(chunk);
      yield* queue.takeReady();
    }
  } catch (error) {
    // The buffered chunks precede the error, so the consumer receives them first.
    yield* drainQueue();
    throw error;
  }
  yield* drainQueue();
}

/** Binds the iteration of `source` to the current async context, instead of its consumer's. */
export function bindAsyncContext(source: AsyncIterable<unknown>): AsyncIterable<unknown> {
  const runInContext = AsyncLocalStorage.snapshot();
  const iterator = source[Symbol.asyncIterator]();
  return {
    [Symbol.asyncIterator]: () => ({
      next: () => runInContext(() => iterator.next()),
      return: async () => (await runInContext(() => iterator.return?.())) ?? { done: true, value: undefined },
    }),
  };
}
