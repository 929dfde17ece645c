import { type ActiveQueue, getNodeProcess, processState } from "./process-state.ts";

const { activeQueues } = processState;

function flushActiveQueues(): void {
  for (const queue of activeQueues) void queue.flushBeforeExit();
}

/** Registers a non-empty `queue`, which is then flushed when the event loop has no other work. */
export function activateQueue(queue: ActiveQueue): void {
  const node = getNodeProcess();
  processState.exitListener ??= flushActiveQueues;
  if (activeQueues.size === 0) node?.on("beforeExit", processState.exitListener);
  activeQueues.add(queue);
  // A span may end inside the application's `beforeExit` listener. One more iteration re-emits the event.
  if (node) setTimeout(() => {});
}

export function deactivateQueue(queue: ActiveQueue): void {
  if (activeQueues.delete(queue) && activeQueues.size === 0 && processState.exitListener)
    getNodeProcess()?.off("beforeExit", processState.exitListener);
}
