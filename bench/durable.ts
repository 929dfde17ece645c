import { closeSync, fsyncSync, openSync, writeSync } from "node:fs";

/** The baseline of every durable write. Its line is as long as a decision's. */
export function createSyncLoop(path: string): Record<string, () => number> {
  const line = `${"x".repeat(689)}\n`;
  return {
    "A loop that writes and syncs one line"() {
      const file = openSync(path, "a");
      for (let index = 0; index < 1000; index++) {
        writeSync(file, line);
        fsyncSync(file);
      }
      closeSync(file);
      return 1000;
    },
  };
}

/** Runs `callerCount` loops of sequential calls, until `callCount` calls are made. */
export async function runConcurrently(
  callerCount: number,
  callCount: number,
  call: (index: number, caller: number) => Promise<unknown>,
): Promise<number> {
  let next = 0;
  await Promise.all(
    Array.from({ length: callerCount }, async (_, caller) => {
      while (next < callCount) await call(next++, caller);
    }),
  );
  return callCount;
}

/** Rows of rates, each with its ratio to the first. */
export const toRatioRows = (rates: Record<string, number>) =>
  Object.entries(rates).map(([name, rate], _index, [[, loop]]) => [
    name,
    rate,
    `${(rate / loop).toFixed(2)}×`,
  ]);
