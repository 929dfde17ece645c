import { isPlainObject } from "@spanward/common/objects";
import { getObjectEntries, type JsonObject, setAtPath } from "../json.ts";

/** The field names of chat completions and of Gemini. */
const FORMATS = [
  { choicesKey: "choices", logprobsKey: "logprobs", finishKey: "finish_reason" },
  { choicesKey: "candidates", logprobsKey: "logprobsResult", finishKey: "finishReason" },
];

/** Moves the log probabilities of a stream to the event that ends their text, where all tokens can be checked. */
export class LogprobsBuffer {
  readonly #logprobsByChoice = new Map<unknown, Map<string, unknown>>();

  /** Returns `event` without its log probabilities or, if it ends a choice, with all of that choice's. */
  moveLogprobs(event: JsonObject): JsonObject {
    // Responses and transcriptions repeat them all in the text's `done` event.
    if (event.delta !== undefined && Array.isArray(event.logprobs)) return { ...event, logprobs: [] };
    let result = event;
    for (const { choicesKey, logprobsKey, finishKey } of FORMATS) {
      for (const [position, choice] of getObjectEntries(event[choicesKey])) {
        const index = choice.index ?? position;
        const logprobs = choice[logprobsKey];
        if (isPlainObject(logprobs)) this.#appendLogprobs(index, logprobs);
        const buffered = this.#logprobsByChoice.get(index);
        if (!buffered) continue;
        if (choice[finishKey]) this.#logprobsByChoice.delete(index);
        const movedLogprobs = choice[finishKey] ? Object.fromEntries(buffered) : null;
        result = setAtPath(result, [choicesKey, position, logprobsKey], movedLogprobs);
      }
    }
    return result;
  }

  #appendLogprobs(choiceIndex: unknown, logprobs: JsonObject): void {
    const buffered = this.#logprobsByChoice.get(choiceIndex) ?? new Map<string, unknown>();
    this.#logprobsByChoice.set(choiceIndex, buffered);
    for (const [key, value] of Object.entries(logprobs)) {
      const list = buffered.get(key);
      if (!Array.isArray(list)) buffered.set(key, Array.isArray(value) ? [...value] : value);
      else if (Array.isArray(value)) for (const item of value) list.push(item);
    }
  }
}
