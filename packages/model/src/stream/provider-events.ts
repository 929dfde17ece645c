import { getAtPath, type JsonObject } from "../json.ts";
import { ChatChunkParser } from "./chat-chunks.ts";
import { collectFragments, type EventParser, type ParsedEvent, WHOLE_STREAM } from "./fragments.ts";
import { parseGeminiChunk } from "./gemini-chunks.ts";
import { parseNamedEvent } from "./named-events.ts";

/** Creates the parser for one stream, which selects the protocol by the shape of each event. */
export function createProviderEventParser(): EventParser {
  const chatParser = new ChatChunkParser();
  return (event, eventName) => {
    if (Array.isArray(event.choices)) return chatParser.parseChunk(event);
    if (Array.isArray(event.candidates)) return parseGeminiChunk(event);
    if (typeof event.done === "boolean" && "created_at" in event) return parseOllamaChunk(event);
    // Each line of a batch's results is a complete response.
    if ("custom_id" in event) return {};
    return parseNamedEvent(event, eventName);
  };
}

function parseOllamaChunk({ response, thinking, message, done }: JsonObject): ParsedEvent {
  const texts = {
    response,
    thinking,
    message: { content: getAtPath(message, ["content"]), thinking: getAtPath(message, ["thinking"]) },
  };
  const deltas = collectFragments(texts, [], WHOLE_STREAM);
  return done ? { deltas, endedScopes: [WHOLE_STREAM] } : { deltas, advancedScopes: [WHOLE_STREAM] };
}
