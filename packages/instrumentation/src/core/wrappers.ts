import type { Gate } from "@spanward/gate";

// A registered symbol, so that each copy of this module recognizes the wrappers of the others.
const GUARDED_BY = Symbol.for("spanward.guardedBy.v1");

/** Records `gate` on the function instead of the tool, because a copy of a tool may have another function. */
export const markGuarded = <Wrapper extends object>(wrapper: Wrapper, gate: Gate): Wrapper =>
  Object.assign(wrapper, { [GUARDED_BY]: gate });

export const getWrapperGate = (wrapper: unknown): Gate | undefined =>
  (wrapper as { [GUARDED_BY]?: Gate } | undefined)?.[GUARDED_BY];

/** Copies `tool` with its prototype, symbols and non-enumerable properties, and applies `changes`. */
export function copyWith<Tool extends object>(tool: Tool, changes: object): Tool {
  return Object.create(Object.getPrototypeOf(tool), {
    ...Object.getOwnPropertyDescriptors(tool),
    ...Object.getOwnPropertyDescriptors(changes),
  });
}
