import { DENIALS } from "@spanward/gate/decide/codes";
import { DECISION_ATTRIBUTES } from "@spanward/gate/guard/spans";
import type { BodyOf } from "@spanward/journal";
import { observedBody } from "@spanward/journal/records/observed";
import type { FinishedSpan } from "./span.ts";

export type SpanDecision = Pick<BodyOf<"observed">, "decision" | "check" | "code" | "witness">;

const DECISION_CODES: ReadonlySet<unknown> = new Set([
  ...Object.keys(DENIALS),
  "ALLOWED",
  "APPROVED",
  "APPROVAL_REQUIRED",
]);
const { shape } = observedBody;

/**
 * Reads the decision from a span's attributes. Malformed attributes are omitted, so that they cannot fail a
 * batch.
 */
export function readDecision({ attributes }: FinishedSpan): SpanDecision | undefined {
  const getAttribute = (name: keyof typeof DECISION_ATTRIBUTES) => attributes[DECISION_ATTRIBUTES[name]];
  const decision =
    getAttribute("decision") === undefined
      ? undefined
      : shape.decision.safeParse(getAttribute("decision")).data;
  return (
    decision && {
      decision,
      check: shape.check.safeParse(getAttribute("check")).data,
      code: DECISION_CODES.has(getAttribute("code")) ? String(getAttribute("code")) : undefined,
      witness: shape.witness.safeParse({
        journal: getAttribute("journalId"),
        seq: getAttribute("seq"),
        hash: getAttribute("hash"),
      }).data,
    }
  );
}
