import { isPlainObject } from "@spanward/common/objects";
import type { Masker } from "@spanward/mask";
import { getObjectEntries } from "../json.ts";

/** Log probabilities repeat the text one token at a time. Drops them if the tokens contain a secret. */
export function maskLogprobs(masker: Masker, logprobs: unknown): unknown {
  const fields = isPlainObject(logprobs) ? logprobs : { content: logprobs };
  const tokens = [fields.content, fields.refusal, fields.chosenCandidates]
    .flatMap(getObjectEntries)
    .map(([, { token }]) => token);
  const legacyTokens = Array.isArray(fields.tokens) ? fields.tokens : [];
  if (masker.find([...tokens, ...legacyTokens].join("")).length === 0) return logprobs;
  return Array.isArray(logprobs) ? [] : null;
}
