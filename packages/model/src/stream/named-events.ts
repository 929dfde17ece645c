import { isPlainObject } from "@spanward/common/objects";
import { getAtPath, getString, type JsonObject } from "../json.ts";
import { findSignature } from "../payload/signed-reasoning.ts";
import {
  classifyFragments,
  collectFragments,
  type Fragment,
  getIds,
  type ParsedEvent,
  type Scope,
  WHOLE_STREAM,
} from "./fragments.ts";

// Names are compared in one form: `content_block_delta` and `contentBlockDelta` are `content.block.delta`.

/** The protocols of OpenAI, Anthropic, Gemini and Bedrock, whose events are mostly complete values. */
const KNOWN_PROTOCOL =
  /^(?:response|agent|thread|transcript|speech|image|content\.block|event|session|span|user|system|workflow|interaction|step)\.|^(?:message\.(?:start|stop)|metadata|ping|error)$/;
/** The last word of an event that carries a fragment, in a field of any name. */
const FRAGMENT_WORD = /^(?:delta|chunk|append|fragment|token|partial)$/;
/** The last word of an event that ends the texts of the events with the same leading words. */
const END_WORD = /^(?:done|stop|end|completed?|incomplete|failed|cancelled|finished)$/;
/** Events that end the texts of any name, within the item, turn or session that their ids identify. */
const ENCLOSING_END =
  /^(?:error|done|message\.stop)$|item\.done$|(?:^response|^interaction|turn|run|session|status)\.(?:completed|incomplete|failed|cancelled|expired|idle|terminated|requires\.action)$/;
/** The root fields that may be fragments in a new event of a known protocol. */
const ROOT_TEXT_KEY = /^(?:text|content|chunk|fragment|token|arguments|output|transcript|value)$/;
const COMPLETE_TEXT_EVENT = /^(?:transcript\.text\.segment|error)$/;
const MEDIA_EVENT = /(?:audio|image|video)\.delta$/;
/** Deltas that contain media, or a complete value in place of a fragment. */
const COMPLETE_DELTA_TYPE = /^(?:audio|image|video|document|compaction_delta)$/;
const ANTHROPIC_DELTA_TYPES = { text: "text_delta", thinking: "thinking_delta" };

/** Parses an event whose kind is in its name. An event without a name is parsed as one of an unknown kind. */
export function parseNamedEvent(event: JsonObject, transportName: string): ParsedEvent {
  const words = getEventName(event, transportName).split(/[._\-\s]|(?<=[a-z])(?=[A-Z])/);
  const name = words.join(".").toLowerCase();
  const lastWord = words.at(-1)?.toLowerCase() ?? "";
  if (isAnthropicMessageDelta(event)) return { endedScopes: [WHOLE_STREAM] };
  const ids = getIds(event);
  // Some proxies for Responses change `item_id` with every event.
  if (name.startsWith("response.") && "output_index" in ids) delete ids.item_id;

  const scope = {
    name: words.slice(0, -1).join(".").toLowerCase(),
    ids: { ...ids, ...getOwnIds(event, name) },
  };

  const endedScopes: Scope[] = [];
  if (END_WORD.test(lastWord)) endedScopes.push(scope);
  if (ENCLOSING_END.test(name) || (!name && event.error)) endedScopes.push({ ids });
  if (!KNOWN_PROTOCOL.test(name)) {
    return { unclassified: collectFragments(event, [], scope), endedScopes };
  }
  // Anthropic's sessions follow the `event_delta` previews of an event with the complete event.
  if (typeof event.id === "string") endedScopes.push({ name: "event", ids: { event_id: event.id } });
  if (name === "content.block.start") return parseBlockStart(event, scope);
  if (MEDIA_EVENT.test(name)) return { endedScopes };
  if (event.delta !== undefined) return parseDelta(event.delta, scope, endedScopes);
  if (endedScopes.includes(scope) || COMPLETE_TEXT_EVENT.test(name)) return { endedScopes };
  return { unclassified: collectPossibleFragments(event, lastWord, scope), endedScopes };
}

function getEventName(event: JsonObject, transportName: string): string {
  // In OpenAI's Assistants streams, `type` belongs to the payload and only the transport names the event.
  if (transportName.includes(".")) return transportName;
  const name = getString(event, "type") || getString(event, "event_type");
  return name || (transportName === "message" ? "" : transportName);
}

/** Returns the ids that identify a text in some protocols, and a single event in others. */
function getOwnIds(event: JsonObject, name: string): JsonObject {
  if (name === "event.delta") return { event_id: event.event_id };
  return name.startsWith("thread.") || !KNOWN_PROTOCOL.test(name) ? { id: event.id } : {};
}

/** Its `delta` contains the stop reason and other complete values. */
function isAnthropicMessageDelta({ type, delta }: JsonObject): boolean {
  return type === "message_delta" && isPlainObject(delta) && "stop_reason" in delta;
}

/** Returns the possible fragments in an event of a known protocol that has no `delta` field. */
function collectPossibleFragments(event: JsonObject, lastWord: string, scope: Scope): Fragment[] {
  if (FRAGMENT_WORD.test(lastWord)) return collectFragments(event, [], scope);
  const texts = Object.entries(event).filter(
    ([key, value]) => ROOT_TEXT_KEY.test(key) && typeof value === "string",
  );
  return collectFragments(Object.fromEntries(texts), [], scope);
}

function parseDelta(delta: unknown, scope: Scope, endedScopes: Scope[]): ParsedEvent {
  if (COMPLETE_DELTA_TYPE.test(String(getAtPath(delta, ["type"])))) return { endedScopes };
  const signature = findSignature(getAtPath(delta, ["reasoningContent"]) ?? delta);
  // A content block's signature follows the last fragment of its reasoning.
  if (signature && scope.name === "content.block") endedScopes.push(scope);
  return {
    ...classifyFragments(collectFragments(delta, ["delta"], scope)),
    endedScopes,
    signatures: signature ? [{ scope, signature }] : [],
  };
}

/** Anthropic's `content_block_start` may contain the first fragment of the block's text. */
function parseBlockStart(event: JsonObject, scope: Scope): ParsedEvent {
  const deltas = Object.entries(ANTHROPIC_DELTA_TYPES).flatMap(([key, type]) => {
    const text = getAtPath(event, ["content_block", key]);
    return collectFragments({ [key]: text }, ["content_block"], scope).map((fragment) => ({
      ...fragment,
      createTailEvent: (tail: string) => ({
        type: "content_block_delta",
        index: event.index,
        delta: { type, [key]: tail },
      }),
    }));
  });
  const signature = findSignature(event.content_block);
  return { deltas, signatures: signature ? [{ scope, signature }] : [] };
}
