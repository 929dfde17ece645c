import { getAtPath, getObjectEntries, getString, type JsonObject } from "../json.ts";
import { collectFragments, type Delta, type ParsedEvent, type Scope } from "./fragments.ts";

/** Parses a chunk of Gemini's `streamGenerateContent`. */
export function parseGeminiChunk(chunk: JsonObject): ParsedEvent {
  const deltas: Delta[] = [];
  const endedScopes: Scope[] = [];
  const advancedScopes: Scope[] = [];
  for (const [position, candidate] of getObjectEntries(chunk.candidates)) {
    const ids = { candidate: candidate.index ?? position };
    for (const [partPosition, part] of getObjectEntries(getAtPath(candidate, ["content", "parts"]))) {
      const path = ["candidates", position, "content", "parts", partPosition];
      const texts = {
        text: part.text,
        audioTranscription: { text: getAtPath(part, ["audioTranscription", "text"]) },
      };
      deltas.push(...collectFragments(texts, path, { name: part.thought ? "thought" : "answer", ids }));

      for (const [index, argument] of getObjectEntries(getAtPath(part, ["functionCall", "partialArgs"]))) {
        const jsonPath = getString(argument, "jsonPath");
        const scope = { name: jsonPath, ids };
        const argumentPath = [...path, "functionCall", "partialArgs", index, "stringValue"];
        if (typeof argument.stringValue !== "string") continue;
        deltas.push({
          path: argumentPath,
          text: argument.stringValue,
          channel: JSON.stringify(scope),
          scope,
          isFinal: !argument.willContinue,
          fieldName: jsonPath.match(/[a-z_][\w-]*/gi)?.at(-1),
        });
      }
    }
    (candidate.finishReason ? endedScopes : advancedScopes).push({ ids });
  }
  return { deltas, endedScopes, advancedScopes };
}
