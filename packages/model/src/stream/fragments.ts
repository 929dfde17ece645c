import { isPlainObject } from "@spanward/common/objects";
import type { JsonObject, JsonPath } from "../json.ts";

/** Groups the texts of a stream, such as those of one choice or one content block. */
export interface Scope {
  /** The event name without its last word. In a filter, `undefined` matches every name. */
  name?: string;
  ids: JsonObject;
}

/** A string in an event that is, or may be, one part of a text that spans events. */
export interface Fragment {
  path: JsonPath;
  text: string;
  /** Equal for all fragments of one text. */
  channel: string;
  scope: Scope;
}

/** A fragment that clients are known to concatenate, so that its end can move to a later event. */
export interface Delta extends Fragment {
  /** Whether the text ends with this fragment. */
  isFinal?: boolean;
  /** Whether the text is a JSON object, and so ends with its closing brace. */
  isJson?: boolean;
  /** The field whose value the text is, where the protocol streams one field at a time. */
  fieldName?: string;
  /** Creates the event for withheld text, where a reduced copy of this fragment's event would be wrong. */
  createTailEvent?(text: string): JsonObject;
}

/** What one event means for the texts of its stream. */
export interface ParsedEvent {
  deltas?: Delta[];
  /** Strings of unknown meaning: each may be a fragment or a complete value. */
  unclassified?: Fragment[];
  /** The scopes whose texts end with this event. */
  endedScopes?: Scope[];
  /** Where the protocol marks no end of a text: the scopes in which this event may start the next one. */
  advancedScopes?: Scope[];
  /** The provider's signatures of the reasoning text in each scope. */
  signatures?: { scope: Scope; signature: string }[];
}

/** `eventName` is the name that the transport gives the event, or `""`. */
export type EventParser = (event: JsonObject, eventName: string) => ParsedEvent;

export const WHOLE_STREAM: Scope = { ids: {} };

/** True if `scope` has the name of `filter`, and they agree on every id that both have. */
export function matchesScope(scope: Scope, filter: Scope): boolean {
  if (filter.name !== undefined && filter.name !== scope.name) return false;
  return Object.entries(filter.ids).every(([key, id]) => (scope.ids[key] ?? id) === id);
}

/** Fields that describe an event, and fields with opaque content. They contain no fragment. */
const METADATA_KEY =
  /^(?:type|object|role|model|name|status|format|method|jsonrpc|obfuscation|p|timestamp|channel|phase|logprobs|usage|citations?|annotations|extra_content|provider(?:Metadata|Options)|redactedContent|encrypted_\w+)$|(?:^|_)(?:id|at|type|reason|signature|fingerprint|version)$|[a-z](?:Id|At|Type|Reason|Signature|Version)$/;
const ID_KEY = /(?:^|_)index$|_id$|[a-z](?:Index|Id)$/;
/** Ids that differ for each event of one text. */
const PER_EVENT_ID_KEY = /event|chunk|seq|token|delta|fragment/i;
const MAX_DEPTH = 64;

/** Returns the fields of `object` that identify the text that it belongs to. */
export function getIds(object: JsonObject): JsonObject {
  const ids: JsonObject = {};
  for (const [key, value] of Object.entries(object)) {
    const isScalar = typeof value === "string" || typeof value === "number";
    if (isScalar && ID_KEY.test(key) && !PER_EVENT_ID_KEY.test(key)) ids[key] = value;
  }
  return ids;
}

/**
 * Returns every non-empty string in `value` that is not metadata. `path` leads from the event to `value`.
 * Two fragments share a channel if they have the same scope, field names and `index` fields.
 */
export function collectFragments(value: unknown, path: JsonPath, scope: Scope): Fragment[] {
  const fragments: Fragment[] = [];
  function visit(item: unknown, itemPath: JsonPath, channel: string): void {
    if (itemPath.length > MAX_DEPTH) return;
    if (typeof item === "string") {
      if (item) fragments.push({ path: itemPath, text: item, channel, scope });
    } else if (Array.isArray(item)) {
      for (const [index, child] of item.entries()) visit(child, [...itemPath, index], channel);
    } else if (isPlainObject(item)) {
      const index = itemPath.length > 0 ? (item.index ?? item.contentBlockIndex ?? "") : "";
      for (const [key, child] of Object.entries(item)) {
        if (!METADATA_KEY.test(key)) visit(child, [...itemPath, key], `${channel}${index}/${key}`);
      }
    }
  }
  visit(value, path, JSON.stringify(scope));
  return fragments;
}

/** The names that providers give to streamed text inside a `delta`. */
const TEXT_KEY =
  /^(?:delta|text|content|value|thinking|reasoning|reasoning_content|summary|refusal|transcript|arguments|input|partial_json|stdout|stderr)$/;
/** Inside a `delta`, these contain a complete value if they are objects or arrays. */
const COMPLETE_VALUE_KEY = /^(?:arguments|input|result|json|images?|image_url|outputs)$/;

/** Splits the fragments inside a `delta` field into known text and strings of unknown meaning. */
export function classifyFragments(fragments: Fragment[]): { deltas: Delta[]; unclassified: Fragment[] } {
  const deltas: Delta[] = [];
  const unclassified: Fragment[] = [];
  for (const fragment of fragments) {
    const { path, text, channel, scope } = fragment;
    const key = String(path.at(-1));
    if (path.slice(0, -1).some((parentKey) => COMPLETE_VALUE_KEY.test(String(parentKey)))) continue;
    if (TEXT_KEY.test(key)) deltas.push({ path, text, channel, scope, isJson: key === "arguments" });
    else unclassified.push(fragment);
  }
  return { deltas, unclassified };
}
