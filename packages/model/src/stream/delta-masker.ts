import { isPlainObject } from "@spanward/common/objects";
import { type IncrementalMasker, isSecretName } from "@spanward/mask";
import { getString, type JsonObject, type JsonPath, setAtPath } from "../json.ts";
import type { PayloadMasker } from "../payload/mask-payload.ts";
import { storeOriginalText } from "../payload/signed-reasoning.ts";
import { type Delta, matchesScope, type ParsedEvent, type Scope, WHOLE_STREAM } from "./fragments.ts";
import { JsonEndDetector } from "./json-end-detector.ts";
import type { StreamEvent } from "./stream-event.ts";

/** One text of a stream. */
interface Channel<Encoded> {
  incremental: IncrementalMasker;
  jsonEndDetector: JsonEndDetector;
  originalText: string;
  maskedText: string;
  signature?: string;
  lastDelta: Delta;
  /** The event of `lastDelta`, masked, with its deltas emptied. */
  lastEvent: StreamEvent<Encoded>;
}

const SENTENCE_END = /[.!?:。}\n] ?$/;
/** The fields around a delta that a client needs in order to assign it to its text. */
const ADDRESS_KEY = /^(?:type|index|role|thought|jsonPath|willContinue)$/;
/** Root fields that a client may add up, and that a tail event therefore omits. */
const USAGE_KEY = /^(?:usage|usageMetadata|metadata)$/;

/**
 * Masks events without delaying them. The end of a delta is withheld until it cannot start a secret, and
 * moves to the text's next delta, or to a tail event that is added before the event that ends the text.
 */
export class DeltaMasker<Encoded> {
  readonly #payloadMasker: PayloadMasker;
  readonly #channels = new Map<string, Channel<Encoded>>();

  constructor(payloadMasker: PayloadMasker) {
    this.#payloadMasker = payloadMasker;
  }

  /** Returns the tail events that are due, followed by the masked `event`. */
  write(event: StreamEvent<Encoded>, parsed: ParsedEvent): Encoded[] {
    const { deltas = [], endedScopes = [], advancedScopes = [], signatures = [] } = parsed;
    const emptiedData = deltas.reduce((data, { path }) => setAtPath(data, path, ""), event.data);
    const maskedEvent = { ...event, data: this.#payloadMasker.maskPayload(emptiedData) };
    const releasedTexts = new Map(deltas.map((delta) => [delta, this.#writeDelta(delta, maskedEvent)]));

    for (const { scope, signature } of signatures) {
      for (const channel of this.#findChannels([scope])) channel.signature = signature;
    }
    // OpenAI's client takes the start of a text for the end of the previous one. Texts can also
    // interleave, so only a text that ends a sentence is ended here. Any other waits for its scope's end.
    const supersededChannels = this.#findChannels(advancedScopes).filter(
      ({ lastDelta }) =>
        !releasedTexts.has(lastDelta) && !lastDelta.isJson && SENTENCE_END.test(lastDelta.text),
    );
    const output: Encoded[] = [];
    for (const channel of new Set([...supersededChannels, ...this.#findChannels(endedScopes)])) {
      const releasedText = releasedTexts.get(channel.lastDelta);
      if (releasedText === undefined) output.push(...this.#endWithTailEvent(channel));
      else releasedTexts.set(channel.lastDelta, releasedText + this.#endChannel(channel));
    }

    let { data } = maskedEvent;
    for (const [{ path }, text] of releasedTexts) data = setAtPath(data, path, text);
    return [...output, event.encode(data, false)];
  }

  /** Returns the tail events of the texts that have not ended. */
  end(): Encoded[] {
    return this.#findChannels([WHOLE_STREAM]).flatMap((channel) => this.#endWithTailEvent(channel));
  }

  #findChannels(filters: Scope[]): Channel<Encoded>[] {
    if (filters.length === 0) return [];
    return [...this.#channels.values()].filter(({ lastDelta }) =>
      filters.some((filter) => matchesScope(lastDelta.scope, filter)),
    );
  }

  /** Returns the text that `delta` releases. */
  #writeDelta(delta: Delta, event: StreamEvent<Encoded>): string {
    const channel = this.#channels.get(delta.channel) ?? {
      incremental: this.#createIncremental(delta.fieldName),
      jsonEndDetector: new JsonEndDetector(),
      originalText: "",
      maskedText: "",
      lastDelta: delta,
      lastEvent: event,
    };
    this.#channels.set(delta.channel, channel);
    const releasedText = channel.incremental.write(delta.text);
    channel.originalText += delta.text;
    channel.maskedText += releasedText;
    channel.lastDelta = delta;
    channel.lastEvent = event;
    const isFinal = delta.isFinal || (delta.isJson && channel.jsonEndDetector.write(delta.text));
    return isFinal ? releasedText + this.#endChannel(channel) : releasedText;
  }

  /** The value of a field with a secret's name is withheld completely, and masked under that name. */
  #createIncremental(fieldName = ""): IncrementalMasker {
    const { masker } = this.#payloadMasker;
    if (!isSecretName(fieldName)) return masker.incremental();
    let value = "";
    return {
      write(fragment) {
        value += fragment;
        return "";
      },
      end: () => masker.field(fieldName, value),
    };
  }

  /** Returns the withheld text of `channel`. */
  #endChannel({ incremental, lastDelta, originalText, maskedText, signature }: Channel<Encoded>): string {
    this.#channels.delete(lastDelta.channel);
    const tail = incremental.end();
    if (signature) storeOriginalText(signature, maskedText + tail, originalText);
    return tail;
  }

  #endWithTailEvent(channel: Channel<Encoded>): Encoded[] {
    const tail = this.#endChannel(channel);
    if (!tail) return [];
    const { lastDelta, lastEvent } = channel;
    const data = lastDelta.createTailEvent?.(tail) ?? createTailEvent(lastEvent.data, lastDelta.path, tail);
    // OpenAI's agents client drops an event whose `event_id` it has already seen.
    if (getString(data, "type").startsWith("agent.") && data.event_id) data.event_id += "_tail";
    return [lastEvent.encode(data, true)];
  }
}

/** Copies the root fields of `template`, and below the root only what addresses `text` at `path`. */
function createTailEvent(template: JsonObject, path: JsonPath, text: string): JsonObject {
  function copyBranch(value: unknown, depth: number): unknown {
    const key = path[depth];
    if (key === undefined) return text;
    if (Array.isArray(value)) return [copyBranch(value[Number(key)], depth + 1)];
    if (!isPlainObject(value)) return value;
    const entries = Object.entries(value).filter(([name, field]) => {
      if (depth === 0) return !USAGE_KEY.test(name);
      return field === null || ADDRESS_KEY.test(name) || (name === "id" && typeof value.index !== "number");
    });
    return { ...Object.fromEntries(entries), [key]: copyBranch(value[key], depth + 1) };
  }
  return copyBranch(template, 0) as JsonObject;
}
