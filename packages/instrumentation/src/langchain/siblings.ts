import { setImmediate } from "node:timers/promises";
import { isControlFlow } from "./results.ts";

const callsByTask = new WeakMap<object, { needsApproval: Promise<boolean>; result: Promise<unknown> }[]>();

/**
 * Calls `run` once no other call in `task` awaits approval, and otherwise rethrows that call's interrupt. An
 * interrupt discards the results of all calls in the task, and a call that has spent cannot run again.
 */
export function runUnlessSiblingPauses(
  task: object,
  needsApproval: Promise<boolean>,
  run: () => Promise<unknown>,
): Promise<unknown> {
  const calls = callsByTask.get(task) ?? [];
  callsByTask.set(task, calls);
  const result = needsApproval.then(async (isPending) => {
    if (isPending) return run();
    // A `ToolNode` starts all its calls in one iteration of the event loop.
    await setImmediate();
    for (const sibling of calls) {
      if (!(await sibling.needsApproval.catch(() => false))) continue;
      await sibling.result.catch((error) => {
        if (isControlFlow(error)) throw error;
      });
    }
    return run();
  });
  calls.push({ needsApproval, result });
  return result;
}
