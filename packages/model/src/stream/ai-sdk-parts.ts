import { getString, type JsonObject } from "../json.ts";
import { findSignature } from "../payload/signed-reasoning.ts";
import { collectFragments, type ParsedEvent, WHOLE_STREAM } from "./fragments.ts";

/** The parts of the AI SDK's language model specification that contain no fragment. */
const COMPLETE_PART =
  /^(?:stream-start|response-metadata|tool-(?:result|approval-request)|file|reasoning-file|source|custom|ping|error)$/;

/** Parses a part of an AI SDK language model's stream. */
export function parseAiSdkPart(part: JsonObject): ParsedEvent {
  const type = getString(part, "type");
  if (COMPLETE_PART.test(type)) return {};
  if (type === "finish") return { endedScopes: [WHOLE_STREAM] };
  if (type === "tool-call") return { endedScopes: [{ name: "tool-input", ids: { id: part.toolCallId } }] };

  const [, name = type, phase] = /^(.+)-(start|delta|end)$/.exec(type) ?? [];
  const scope = { name, ids: { id: part.id } };
  const signature = findSignature(part);
  const signatures = signature ? [{ scope, signature }] : [];
  if (phase === "start") return { signatures };
  if (phase === "end") return { signatures, endedScopes: [scope] };
  if (typeof part.delta !== "string") return { unclassified: collectFragments(part, [], scope) };
  const createTailEvent = (delta: string) => ({ type, id: part.id, delta });
  const deltas = collectFragments(part.delta, ["delta"], scope).map((delta) => ({
    ...delta,
    createTailEvent,
  }));
  return { deltas, signatures };
}
