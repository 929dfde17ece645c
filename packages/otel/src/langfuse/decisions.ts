import type { ReadableSpan } from "../types.ts";

const TYPE = "langfuse.observation.type";

/**
 * The gate's spans are also recognized by their scope, because Langfuse runs the filter at the start of a
 * span too.
 */
export const isDecisionSpan = ({ attributes, instrumentationScope }: ReadableSpan): boolean =>
  "spanward.decision" in attributes || instrumentationScope.name === "spanward";

/** Sets the observation type: `tool` for a call that was allowed to run, and otherwise `guardrail`. */
export function labelDecision({ name, attributes }: ReadableSpan): void {
  const decision = attributes["spanward.decision"];
  if (decision === undefined || (attributes[TYPE] ?? "span") !== "span") return;
  attributes[TYPE] = decision === "allow" && !name.startsWith("decide ") ? "tool" : "guardrail";
}
