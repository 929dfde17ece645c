/** What the process-wide memory limit and exit hooks require of a queue. */
export interface ActiveQueue {
  /** Estimated heap bytes of the spans that are not in a request. */
  getEvictableBytes(): number;
  /** Drops the newest span that is not in a request. */
  evictNewestSpan(): void;
  /** Sends every span now. Resolves when they are delivered or the backend is considered unavailable. */
  flushOnSignal(): Promise<void>;
  /** Like `flushOnSignal`, but then discards what is undelivered, so that the process can exit. */
  flushBeforeExit(): Promise<void>;
  /** Aborts all requests and counts every remaining span as lost. */
  discardSpans(): void;
}

interface ProcessState {
  /** The queues that contain at least one span. */
  activeQueues: Set<ActiveQueue>;
  /** Estimated heap bytes of the spans in all queues. */
  spanBytes: number;
  /** Estimated bytes of all in-flight request bodies. */
  requestBytes: number;
  /** The `performance.now()` interval and the timeout of the last request that timed out. */
  lastTimeout?: { startTime: number; endTime: number; timeoutMs: number };
  exitListener?: () => void;
  signalListener?: (signal: NodeJS.Signals) => void;
  signalPollListener?: () => void;
  /** The number of queues that have received a span and are not shut down. */
  signalSubscriberCount: number;
  /** Whether a signal is being deferred or dispatched. */
  isHandlingSignal?: boolean;
}

const STATE_KEY = Symbol.for("spanward.delivery.v1");
const globals = globalThis as { [STATE_KEY]?: ProcessState };
globals[STATE_KEY] ??= { activeQueues: new Set(), spanBytes: 0, requestBytes: 0, signalSubscriberCount: 0 };

/** Shared by every copy of this module, because bundlers such as Next.js load several in one process. */
export const processState: ProcessState = globals[STATE_KEY];

/** Returns `process` on Node.js, and `undefined` on an edge runtime. */
export const getNodeProcess = (): NodeJS.Process | undefined =>
  globalThis.process?.versions?.node ? globalThis.process : undefined;
