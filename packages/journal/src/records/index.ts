import { z } from "zod";
import * as field from "./fields.ts";
import {
  decisionBody,
  denialsBody,
  documentsBody,
  observerBody,
  operatorBody,
  orderBody,
  orderClosedBody,
  outcomeBody,
} from "./gate.ts";
import { journalBody, repairBody, rotationBody } from "./journal.ts";
import { observedBody } from "./observed.ts";
import { SUPPORTED_VERSIONS } from "./versions.ts";

export const recordBody = z.discriminatedUnion("type", [
  journalBody,
  rotationBody,
  repairBody,
  documentsBody,
  observerBody,
  decisionBody,
  denialsBody,
  outcomeBody,
  orderBody,
  orderClosedBody,
  operatorBody,
  observedBody,
]);

export const RECORD_TYPES: readonly string[] = recordBody.options.map(({ shape }) => shape.type.value);

export const envelope = z.strictObject({
  v: z.literal(SUPPORTED_VERSIONS),
  seq: field.count,
  ts: field.time,
  prev_hash: field.hash,
  hash: field.hash,
});

export type RecordBody = z.infer<typeof recordBody>;
export type Envelope = z.infer<typeof envelope>;
export type JournalRecord = RecordBody & Envelope;
export type BodyOf<Type extends RecordBody["type"]> = Extract<RecordBody, { type: Type }>;
export type RecordOf<Type extends RecordBody["type"]> = BodyOf<Type> & Envelope;

/** Returns the lowest `v` whose schema has the type and all the members of `body`. */
export function getMinimumVersion(body: RecordBody): Envelope["v"] {
  switch (body.type) {
    case "denials":
    case "observer":
      return 2;
    case "documents":
      return body.published || body.approvers ? 2 : 1;
    case "outcome":
      return body.mode ? 2 : 1;
    case "operator":
      return body.act === "release" || body.call ? 2 : 1;
    case "decision":
      if (body.mode || body.approval) return 2;
      return body.facts.approver || body.facts.arguments === "placeholder" ? 2 : 1;
    default:
      return 1;
  }
}
