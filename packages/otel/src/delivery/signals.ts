import { getNodeProcess, processState } from "./process-state.ts";

const SIGNALS = ["SIGTERM", "SIGINT"] as const;
/** Half of the 10 s that `docker stop` allows before SIGKILL. */
const SIGNAL_FLUSH_TIMEOUT_MS = 5000;
/** One Ctrl+C arrives twice under a launcher that forwards signals, such as npm. */
const DUPLICATE_SIGNAL_WINDOW_MS = 1000;

type SignalEvent = [signal: NodeJS.Signals, ...listenerArguments: unknown[]];

let deferral: { events: SignalEvent[]; startTime: number; finish(): void } | undefined;

/** Calls the application's listeners, or applies the default action if there are none. */
function dispatchSignals(node: NodeJS.Process, events: SignalEvent[]): void {
  // `signal-exit` terminates the process only if its own listeners are the only ones.
  removeSignalListeners();
  setImmediate(() => {
    processState.isHandlingSignal = deferral !== undefined;
    if (processState.signalSubscriberCount > 0) installSignalListeners();
  }).unref();
  const emitter: NodeJS.EventEmitter = node;
  for (const event of events) if (!emitter.emit(...event)) node.kill(node.pid, event[0]);
}

/** Flushes every queue and then dispatches the signal. A repeated signal ends the wait. */
function deferSignal(node: NodeJS.Process, event: SignalEvent): void {
  if (deferral) {
    deferral.events.push(event);
    if (performance.now() - deferral.startTime > DUPLICATE_SIGNAL_WINDOW_MS) deferral.finish();
    return;
  }
  processState.isHandlingSignal = true;
  const events = [event];
  const queues = [...processState.activeQueues];
  const finish = () => {
    if (deferral?.events !== events) return;
    deferral = undefined;
    clearTimeout(timer);
    // The default action ends the process without any event, so the loss is reported here.
    if (node.rawListeners(event[0]).every((listener) => listener === processState.signalListener))
      for (const queue of [...processState.activeQueues]) queue.discardSpans();
    dispatchSignals(node, events);
  };
  const timer = setTimeout(finish, SIGNAL_FLUSH_TIMEOUT_MS);
  deferral = { events, startTime: performance.now(), finish };
  if (queues.length === 0) finish();
  // `setImmediate` makes an exception in a listener an uncaught exception, not a rejection.
  else void Promise.all(queues.map((queue) => queue.flushOnSignal())).then(() => setImmediate(finish));
}

/** Runs only for a signal that was not intercepted, as after `process.emit("SIGINT")`. */
function handleEmittedSignal(signal: NodeJS.Signals): void {
  const node = getNodeProcess();
  if (node?.listenerCount(signal) === 1) {
    deferSignal(node, [signal, signal]);
    return;
  }
  removeSignalListeners();
  for (const queue of processState.activeQueues) void queue.flushOnSignal();
}

/**
 * A listener cannot delay the other listeners, one of which may call `process.exit()`. Node.js binds
 * `process.emit` to a signal when its first listener is added, so the listeners are added again while
 * `process.emit` is an interceptor.
 */
function interceptSignal(node: NodeJS.Process, signal: NodeJS.Signals, listener: () => void): void {
  const emitter: NodeJS.EventEmitter = node;
  const { emit } = emitter;
  const listeners = [listener, ...emitter.rawListeners(signal)] as (() => void)[];
  emitter.emit = (name: string | symbol, ...listenerArguments: unknown[]) => {
    if (name !== signal) return emit.call(node, name, ...listenerArguments);
    deferSignal(node, [signal, ...listenerArguments]);
    return true;
  };
  try {
    emitter.removeAllListeners(signal);
    for (const each of listeners) emitter.on(signal, each);
  } finally {
    emitter.emit = emit;
  }
}

/** A signal listener does not keep the event loop alive, so a signal raised just before exit would be lost. */
function pollPendingSignals(): void {
  setImmediate(() => {});
}

/** Makes SIGTERM and SIGINT flush every queue before they take effect. Idempotent. */
export function installSignalListeners(): void {
  const node = getNodeProcess();
  if (!node || processState.isHandlingSignal) return;
  processState.signalListener ??= handleEmittedSignal;
  processState.signalPollListener ??= pollPendingSignals;
  node.off("beforeExit", processState.signalPollListener).once("beforeExit", processState.signalPollListener);
  const listener = processState.signalListener as () => void;
  for (const signal of SIGNALS)
    if (!node.rawListeners(signal).includes(listener)) interceptSignal(node, signal, listener);
}

export function removeSignalListeners(): void {
  const node = getNodeProcess();
  const { signalListener, signalPollListener } = processState;
  if (!node || !signalListener || !signalPollListener) return;
  for (const signal of SIGNALS) node.off(signal, signalListener);
  node.off("beforeExit", signalPollListener);
}
