import { createGateBody } from "@spanward/journal/testing/workload";
import type { Journal } from "spanward/journal";
import { runConcurrently } from "./durable.ts";

const bodies = Array.from({ length: 4096 }, (_, index) => createGateBody(index));

export const appendConcurrently = (journals: Journal<unknown>[], callers: number, total: number) =>
  runConcurrently(callers, total, (index, caller) =>
    journals[caller % journals.length].transact((_state, transaction) =>
      transaction.append(bodies[index % bodies.length]),
    ),
  );

/** Decisions by tenant: a small state, so that what is timed is the journal. */
export const fold = {
  name: "bench",
  initial: (): Record<string, number> => ({}),
  apply(state, record) {
    if (record.type === "decision") state[record.tenant] = (state[record.tenant] ?? 0) + 1;
  },
  save: JSON.stringify,
  load: JSON.parse,
};
