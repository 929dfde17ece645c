// Runs the application's own recognizer, such as a named-entity model, on signals that are masked already.
import { context, createContextKey } from "@opentelemetry/api";
import { isPlainObject } from "@spanward/common/objects";
import { type Finding, type MaskedValue, MaskOptionError } from "@spanward/mask";
import { unescapeAll } from "@spanward/mask/text/escapes";
import type { Attributes, LogRecord, ReadableSpan } from "../types.ts";
import type { CountingMasker } from "./counting-masker.ts";
import { markAsMasked } from "./marker.ts";

/**
 * Returns the ranges of personal data in `text`, in UTF-16 code units. `signal` aborts at the timeout.
 * Secrets in `text` are masked already.
 */
export type Recognizer = (
  text: string,
  options: { signal: AbortSignal },
) => Promise<readonly Omit<Finding, "fingerprint">[]>;

type Signal = ReadableSpan | LogRecord;

const DEFAULT_TIMEOUT_MS = 2000;
/** The longest delay that `setTimeout` accepts. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1;
const MAX_PENDING_SIGNALS = 2048;
const MAX_KIND_LENGTH = 48;
const DEFAULT_KIND = "personal-data";
const WORD_CHARACTER = /(?!\p{Lo})[\p{L}\p{M}\d_]/u;
const ATTACHMENT = /^data:[^,]{0,128};base64,[\w+/=-]*$/;
/** The SDK's key. Without it, the recognizer's own requests would create spans to recognize, without end. */
const SUPPRESS_TRACING = createContextKey("OpenTelemetry SDK Context Key SUPPRESS_TRACING");

/** A processor and an exporter may have the same recognizer, and a signal passes through both. */
const appliedRecognizers = new WeakMap<Signal, Recognizer>();

/** Passes masked copies through a recognizer. If that fails or times out, their text is replaced whole. */
export class RecognizerStage {
  readonly #countingMasker: CountingMasker;
  readonly #recognizer: Recognizer;
  readonly #timeoutMs: number;
  #pendingCount = 0;
  #lastDelivery: Promise<void> = Promise.resolve();

  constructor(countingMasker: CountingMasker, recognizer: Recognizer, timeoutMs = DEFAULT_TIMEOUT_MS) {
    if (typeof recognizer !== "function") throw new MaskOptionError("recognizer", "must be a function");
    if (!(Number.isInteger(timeoutMs) && timeoutMs > 0 && timeoutMs <= MAX_TIMEOUT_MS))
      throw new MaskOptionError("recognizerTimeoutMs", `must be an integer from 1 to ${MAX_TIMEOUT_MS}`);
    this.#countingMasker = countingMasker;
    this.#recognizer = recognizer;
    this.#timeoutMs = timeoutMs;
  }

  /**
   * Masks `copies` in place, and then calls `deliver`, in the order of the calls to this method. If either
   * throws, it calls `onError`.
   */
  enqueue(copies: readonly Signal[], deliver: () => void, onError: (error: unknown) => void): void {
    const recognitions = Promise.all(copies.map((copy) => this.#maskSignal(copy)));
    this.#lastDelivery = Promise.allSettled([this.#lastDelivery, recognitions])
      .then(() => recognitions)
      .then(deliver)
      .catch(onError);
  }

  /** Resolves when everything that was enqueued has been delivered. */
  waitForDeliveries(): Promise<void> {
    return this.#lastDelivery;
  }

  async #maskSignal(copy: Signal): Promise<void> {
    if (appliedRecognizers.get(copy) === this.#recognizer) return;
    const countingMasker = this.#countingMasker;
    const { masker, diagnostics } = countingMasker;
    const texts = new Set<string>();
    mapTexts(copy, (text) => {
      const hasContent = /[\p{L}\d]/u.test(text.replace(masker.policy.placeholderPattern, ""));
      if (hasContent && !ATTACHMENT.test(text)) texts.add(text);
      return text;
    });
    let fields: Attributes;
    try {
      const values = await this.#recognize([...texts]);
      fields =
        values.length === 0
          ? {}
          : masker.group((grouped) => mapTexts(copy, (text, name) => grouped.field(name, text)), values);
    } catch (error) {
      // The recognizer's error may quote the text.
      const cause = error instanceof RecognizerError ? error : "it threw or rejected";
      diagnostics.warn("The recognizer failed, so the text of a span or log record was replaced", cause);
      const placeholder = countingMasker.recordFailure("recognizer-failed");
      fields = mapTexts(copy, (text) => (texts.has(text) ? placeholder : text));
    }
    Object.assign(copy, fields);
    countingMasker.writeCounts(copy, copy.attributes);
    appliedRecognizers.set(markAsMasked(copy, masker.policy), this.#recognizer);
  }

  async #recognize(texts: string[]): Promise<MaskedValue[]> {
    if (this.#pendingCount >= MAX_PENDING_SIGNALS)
      throw new RecognizerError(`${MAX_PENDING_SIGNALS} spans or log records are waiting for it already`);
    const controller = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const timeout = new Promise<never>((_resolve, reject) => {
      const error = new RecognizerError(`it exceeded recognizerTimeoutMs (${this.#timeoutMs})`);
      timer = setTimeout(reject, this.#timeoutMs, error);
    });
    const recognizeText = async (rawText: string) => {
      const text = unescapeAll(rawText);
      const findings = await context.with(context.active().setValue(SUPPRESS_TRACING, true), () =>
        this.#recognizer(text, { signal: controller.signal }),
      );
      if (!Array.isArray(findings)) throw new RecognizerError("its result is not an array");
      return findings.map((finding) => toValue(text, finding));
    };
    this.#pendingCount++;
    try {
      return (await Promise.race([Promise.all(texts.map(recognizeText)), timeout])).flat();
    } catch (error) {
      controller.abort();
      throw error;
    } finally {
      this.#pendingCount--;
      clearTimeout(timer);
    }
  }
}

/** Calls `action` when `stage` has delivered its signals, or synchronously if there is no stage. */
export const runAfterDeliveries = (stage: RecognizerStage | undefined, action: () => unknown): unknown =>
  stage ? stage.waitForDeliveries().then(action) : action();

/** Throws for a route that cannot wait for a recognizer, instead of exporting what it would have masked. */
export function refuseRecognizer(route: string, options: { recognizer?: Recognizer } = {}): void {
  if (options.recognizer) throw new MaskOptionError("recognizer", `is not supported by ${route}`);
}

/** A failure whose message contains none of the text. */
class RecognizerError extends Error {}

/** Returns the value of a range, extended to whole words, with a kind that is valid in a placeholder. */
function toValue(text: string, finding: Finding): MaskedValue {
  let { start, end } = finding;
  if (!(Number.isInteger(start) && Number.isInteger(end) && start >= 0 && start <= end && end <= text.length))
    throw new RecognizerError("a result's start and end are not offsets in the text");
  const splitsWord = (offset: number) =>
    WORD_CHARACTER.test(text.charAt(offset - 1)) && WORD_CHARACTER.test(text.charAt(offset));
  while (splitsWord(start)) start--;
  while (splitsWord(end)) end++;
  const kind = String(finding.kind ?? "")
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "-");
  return { kind: kind.slice(0, MAX_KIND_LENGTH) || DEFAULT_KIND, value: text.slice(start, end) };
}

/** Returns the fields of `signal` that contain text, with each string passed through `map`. */
function mapTexts(signal: Signal, map: (text: string, name: string) => string): Attributes {
  function mapValue(value: unknown, name = ""): unknown {
    // Spanward's own attributes contain no free text, and a verifier compares them with the journal.
    if (typeof value === "string") return name.startsWith("spanward.") ? value : map(value, name);
    if (Array.isArray(value)) return value.map((item) => mapValue(item, name));
    if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
    const entries = Object.entries(value);
    if (entries.length === 0 && !isPlainObject(value)) return value;
    return Object.fromEntries(entries.map(([key, item]) => [key, mapValue(item, key)]));
  }
  const attributes = mapValue(signal.attributes);
  if (!("startTime" in signal)) return { attributes, body: mapValue(signal.body) };
  return {
    attributes,
    name: mapValue(signal.name),
    status: mapValue(signal.status),
    events: mapValue(signal.events),
    links: signal.links.map((link) => ({ ...link, attributes: mapValue(link.attributes) })),
  };
}
