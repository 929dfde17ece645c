import { readEnv } from "../env.ts";
import { type ActiveQueue, getNodeProcess, processState } from "./process-state.ts";

const MIB = 2 ** 20;
/** Assumed where the runtime does not report its heap limit. */
const DEFAULT_HEAP_BYTES = 128 * MIB;
/** A larger heap does not increase the limits. */
const MAX_HEAP_BYTES = 2048 * MIB;
const SPAN_HEAP_FRACTION = 1 / 4;
const REQUEST_HEAP_FRACTION = 1 / 16;

let heapBytes: number | undefined;

/** V8's `heap_size_limit` includes up to 192 MiB of young generation, which cannot retain queued spans. */
function readHeapBytes(): number {
  const node = getNodeProcess();
  try {
    const reportedBytes = node?.getBuiltinModule("node:v8").getHeapStatistics().heap_size_limit;
    const flags = [readEnv("NODE_OPTIONS"), ...(node?.execArgv ?? [])].join(" ");
    const oldSpaceMib = Number([...flags.matchAll(/--max[-_]old[-_]space[-_]size=(\d+)/g)].at(-1)?.[1]);
    return Math.min(reportedBytes || DEFAULT_HEAP_BYTES, oldSpaceMib * MIB || MAX_HEAP_BYTES, MAX_HEAP_BYTES);
  } catch {
    return DEFAULT_HEAP_BYTES;
  }
}

/** Returns the limits for the sum of all queues of the process. */
export function getMemoryLimits(): { spanBytes: number; requestBytes: number } {
  heapBytes ??= readHeapBytes();
  return { spanBytes: heapBytes * SPAN_HEAP_FRACTION, requestBytes: heapBytes * REQUEST_HEAP_FRACTION };
}

/**
 * Adds `bytes` to `processState.spanBytes`, or returns false if they do not fit. Spans are evicted from any
 * queue larger than the caller's `ownBytes`, so that an unavailable backend cannot starve an available one.
 */
export function reserveSpanBytes(bytes: number, ownBytes: number): boolean {
  while (processState.spanBytes + bytes > getMemoryLimits().spanBytes) {
    let largestQueue: ActiveQueue | undefined;
    for (const queue of processState.activeQueues)
      if (queue.getEvictableBytes() > (largestQueue?.getEvictableBytes() ?? ownBytes + bytes))
        largestQueue = queue;
    if (!largestQueue) return false;
    largestQueue.evictNewestSpan();
  }
  processState.spanBytes += bytes;
  return true;
}
