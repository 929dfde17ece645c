import { isPlainObject } from "@spanward/common/objects";
import { getAtPath, getObjectEntries, getString, type JsonObject, type JsonPath } from "../json.ts";
import { findSignature } from "../payload/signed-reasoning.ts";
import {
  classifyFragments,
  collectFragments,
  type Fragment,
  type ParsedEvent,
  type Scope,
} from "./fragments.ts";

/** The tool call without an `index` that a choice added to last. */
interface CurrentCall {
  key: string;
  /** Whether its last chunk had no `id` either, so that no chunk can refer to it once another call starts. */
  isAnonymous: boolean;
}

/** Parses the chunks of one chat completions stream, from OpenAI or a compatible server. */
export class ChatChunkParser {
  readonly #currentCalls = new Map<unknown, CurrentCall>();
  #anonymousCallCount = 0;

  parseChunk(chunk: JsonObject): ParsedEvent {
    const fragments: Fragment[] = [];
    const endedScopes: Scope[] = [];
    const advancedScopes: Scope[] = [];
    const signatures: ParsedEvent["signatures"] = [];
    for (const [position, choice] of getObjectEntries(chunk.choices)) {
      const path = ["choices", position];
      const scope = { ids: { choice: choice.index ?? position } };
      const delta = isPlainObject(choice.delta) ? choice.delta : {};
      const toolCalls = getObjectEntries(delta.tool_calls);
      // A choice without a `delta` is a legacy completion, or of a format that is not known.
      if (!choice.delta) fragments.push(...collectFragments(choice, path, scope));
      else if (choice.text) fragments.push(...collectFragments({ text: choice.text }, path, scope));
      fragments.push(...collectFragments(getTextFields(delta), [...path, "delta"], scope));
      for (const [callPosition, call] of toolCalls) {
        const callPath = [...path, "delta", "tool_calls", callPosition];
        fragments.push(...this.#collectCallFragments(call, callPath, scope, endedScopes));
      }
      for (const [, block] of [delta.reasoning_details, delta.thinking_blocks].flatMap(getObjectEntries)) {
        const signature = findSignature(block);
        if (signature) signatures.push({ scope, signature });
      }
      if (choice.finish_reason) endedScopes.push(scope);
      else if (delta.content || toolCalls.length > 0) advancedScopes.push(scope);
    }
    const { deltas, unclassified } = classifyFragments(fragments);
    return { deltas, unclassified, endedScopes, advancedScopes, signatures };
  }

  /**
   * Some servers omit `index`. A call is then identified by its `id`; without that, a function name starts
   * a new call and anything else continues the current one. Adds a call that is over to `endedScopes`.
   */
  #collectCallFragments(call: JsonObject, path: JsonPath, choice: Scope, endedScopes: Scope[]): Fragment[] {
    const createScope = (key: unknown) => ({ name: `call ${key}`, ids: choice.ids });
    if (typeof call.index === "number") return collectFragments(call, path, createScope(call.index));

    const id = getString(call, "id");
    const hasName = Boolean(getAtPath(call.function ?? call.custom, ["name"]));
    const previous = this.#currentCalls.get(choice.ids.choice);
    const key = id || (previous && !hasName ? previous.key : `#${this.#anonymousCallCount++}`);
    if (previous?.isAnonymous && previous.key !== key) endedScopes.push(createScope(previous.key));
    this.#currentCalls.set(choice.ids.choice, { key, isAnonymous: !id });
    return collectFragments(call, path, createScope(key));
  }
}

/** Returns `delta` without its audio data, and without its tool calls, which have their own scopes. */
function getTextFields(delta: JsonObject): JsonObject {
  if (!delta.tool_calls && !delta.audio) return delta;
  return { ...delta, tool_calls: undefined, audio: { transcript: getAtPath(delta.audio, ["transcript"]) } };
}
