import { ByteDecoder } from "@spanward/mask/byte-stream";
import type { ObjectChunkBuffer } from "./object-chunk-buffer.ts";
import type { Scrubber } from "./scrub.ts";

/** Passes a stream's strings and bytes to the queue as one text, and JSON in it as whole documents. */
export class TextChunkMasker {
  readonly #scrub: Scrubber;
  readonly #queue: ObjectChunkBuffer;
  readonly #decoder = new ByteDecoder();
  readonly #encodeBytes = (text: string) => Buffer.from(this.#decoder.encode(text));
  /** Converts text to the type of the last chunk. */
  #encode: (text: string) => unknown = String;
  /** JSON whose fields the mandate selects. None of it can be released before it is complete. */
  #document: string | undefined;

  constructor(scrub: Scrubber, queue: ObjectChunkBuffer) {
    this.#scrub = scrub;
    this.#queue = queue;
  }

  write(chunk: string | Uint8Array): void {
    const isString = typeof chunk === "string";
    this.#encode = isString ? String : this.#encodeBytes;
    const text = isString ? chunk : this.#decoder.decode(chunk);
    if (text !== "" || chunk.length === 0) this.#writeText(text);
  }

  endDocument(): void {
    const document = this.#document;
    this.#document = undefined;
    if (document !== undefined) this.#queue.pushText(document, this.#encode, String(this.#scrub(document)));
  }

  end(): void {
    const { text, trailingBytes } = this.#decoder.end();
    if (text !== "") {
      this.#encode = this.#encodeBytes;
      this.#writeText(text);
    }
    this.endDocument();
    if (trailingBytes.length > 0) this.#queue.pushValue(undefined, Buffer.from(trailingBytes));
  }

  #writeText(text: string): void {
    if (this.#document !== undefined) this.#document += text;
    else if (!this.#scrub.isSelectableJson(text)) this.#queue.pushText(text, this.#encode);
    else {
      this.#document = text;
      if (this.#scrub.isCompleteJson(text)) this.endDocument();
    }
  }
}
