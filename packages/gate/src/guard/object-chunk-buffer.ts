import { performance } from "node:perf_hooks";
import { isObject } from "@spanward/common/objects";
import type { ChunkMasker, MaskedChunk } from "@spanward/mask";
import { UTF_8 } from "@spanward/mask/byte-stream";
import { evictOldest } from "../state/maps.ts";
import type { Scrubber } from "./scrub.ts";

/** The maximum time that a chunk is buffered for the rest of its last word. */
const FLUSH_TIMEOUT_MS = 250;
const MAX_QUEUE_LENGTH = 2 ** 20;
const MAX_FIELD_COUNT = 4096;
/** The path of a chunk that is itself a string or bytes. */
const ROOT_PATH = "/chunk";
const OMITTED = Symbol("omitted");

/** The text of one field in one chunk. */
interface Slot {
  stream: ChunkMasker;
  text: MaskedChunk;
  setOutput(output: string): void;
}

interface Entry {
  /** The scrubbed chunk, wrapped so that a chunk that is a string is a field too. */
  wrapper: { chunk: unknown };
  slots: Slot[];
  flushTime: number;
}

const isPending = ({ text }: Slot) => text.output === undefined;

/**
 * A tool that relays a stream yields `{ delta: "…" }` repeatedly, so each field path has a streaming masker.
 * An object cannot be released in part, and is queued until all of its fields are final.
 */
export class ObjectChunkBuffer {
  readonly #scrub: Scrubber;
  readonly #role: "value" | "result";
  /** By path, least recently used first. */
  readonly #streams = new Map<string, ChunkMasker>();
  #entries: Entry[] = [];

  constructor(scrub: Scrubber, role: "value" | "result") {
    this.#scrub = scrub;
    this.#role = role;
  }

  /** Queues a chunk's scrubbed copy. */
  pushValue(chunk: unknown, scrubbed: unknown): void {
    const entry = this.#pushEntry(scrubbed);
    this.#addSlots({ chunk }, entry.wrapper, "", entry.slots, new Set());
    evictOldest(this.#streams, MAX_FIELD_COUNT);
  }

  /**
   * Queues a fragment of the stream's text. `scrubbed` is set for a JSON document that the mandate applies
   * to.
   */
  pushText(input: string, encode: (text: string) => unknown, scrubbed?: string): void {
    const stream = this.#getStream(ROOT_PATH);
    const text = stream.write(input);
    if (scrubbed !== undefined && scrubbed !== this.#scrub.textMasker.text(input)) {
      this.#pushEntry(encode(scrubbed));
      return;
    }
    const { wrapper, slots } = this.#pushEntry(OMITTED);
    const setOutput = (output: string) => {
      if (output !== "" || input === "") wrapper.chunk = encode(output);
    };
    slots.push({ stream, text, setOutput });
  }

  /** Returns the time until `takeReady` should be called again, or undefined if only a chunk can change its result. */
  getTimeoutMs(): number | undefined {
    const [first] = this.#entries;
    return first && first.flushTime !== Infinity
      ? Math.max(0, first.flushTime - performance.now())
      : undefined;
  }

  takeReady(): unknown[] {
    const now = performance.now();
    const firstPending = this.#entries.findIndex((entry, index) => {
      const isOverLimit = this.#entries.length - index > MAX_QUEUE_LENGTH;
      if (isOverLimit || now >= entry.flushTime) {
        for (const slot of entry.slots) if (isPending(slot)) slot.stream.flush();
        entry.flushTime = Infinity;
      }
      if (isOverLimit) for (const slot of entry.slots) if (isPending(slot)) slot.stream.abort("too-large");
      return entry.slots.some(isPending);
    });
    return this.#takeEntries(firstPending < 0 ? this.#entries.length : firstPending);
  }

  end(): unknown[] {
    for (const { slots } of this.#entries) for (const slot of slots) if (isPending(slot)) slot.stream.end();
    return this.#takeEntries(this.#entries.length);
  }

  #pushEntry(chunk: unknown): Entry {
    const flushTime = performance.now() + FLUSH_TIMEOUT_MS;
    const entry = { wrapper: { chunk }, slots: [], flushTime };
    this.#entries.push(entry);
    // The new text may close the secret that blocks the queue.
    const first = this.#entries[0] as Entry;
    first.flushTime = Math.min(first.flushTime, flushTime);
    return entry;
  }

  #takeEntries(count: number): unknown[] {
    if (count === 0) return [];
    const entries = this.#entries.splice(0, count);
    for (const { slots } of entries)
      for (const { text, setOutput } of slots) setOutput(text.output as string);
    return entries.map(({ wrapper }) => wrapper.chunk).filter((chunk) => chunk !== OMITTED);
  }

  #getMasker(path: string) {
    return path === ROOT_PATH ? this.#scrub.textMasker : this.#scrub.valueMasker;
  }

  #getStream(path: string): ChunkMasker {
    const stream = this.#streams.get(path) ?? this.#getMasker(path).chunked();
    this.#streams.delete(path);
    this.#streams.set(path, stream);
    return stream;
  }

  #addSlots(original: unknown, copy: unknown, parentPath: string, slots: Slot[], visited: Set<object>): void {
    if (!isObject(copy) || ArrayBuffer.isView(copy) || visited.has(copy)) return;
    visited.add(copy);
    for (const [name, scrubbed] of Object.entries(copy)) {
      const path = `${parentPath}/${name}`;
      // A field that came from a getter or from `toJSON` is not read a second time.
      const value: unknown = Object.getOwnPropertyDescriptor(Object(original), name)?.value ?? scrubbed;
      const [input, scrubbedText] = [decodeField(value), decodeField(scrubbed)];
      if (input === undefined || scrubbedText === undefined) {
        this.#addSlots(value, scrubbed, path, slots, visited);
        continue;
      }
      const stream = this.#getStream(path);
      const text = stream.write(input, this.#role);
      // Where the field's name or the mandate decides its output, the stream only keeps the context.
      if (scrubbedText !== this.#getMasker(path).text(input)) continue;
      const setOutput = (output: string) => {
        if (output !== scrubbedText) copy[name] = encodeField(output, scrubbed);
      };
      slots.push({ stream, text, setOutput });
    }
  }
}

function decodeField(value: unknown): string | undefined {
  if (value instanceof Uint8Array) return UTF_8.decode(value);
  return typeof value === "string" ? value : undefined;
}

/** Returns `text` in the type of `field`. */
function encodeField(text: string, field: unknown): unknown {
  if (typeof field === "string") return text;
  return Buffer.isBuffer(field) ? Buffer.from(UTF_8.encode(text)) : UTF_8.encode(text);
}
