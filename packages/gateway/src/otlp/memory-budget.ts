import { LARGE_BODY_BYTES, MAX_BODY_BYTES, MIB, REQUEST_OVERHEAD_BYTES } from "./limits.ts";
import { RelayError } from "./reply.ts";

/** The part of the budget that large requests can fill. */
const LARGE_REQUEST_SHARE = 0.75;

/** One request's part of a `MemoryBudget`. */
export interface Reservation {
  /** Throws `RelayError` if the budget does not have `byteCount` more bytes. */
  add(byteCount: number): void;
  release(): void;
}

/** Bounds the bytes of all requests in flight. */
export class MemoryBudget {
  readonly #maxBytes: number;
  #usedBytes = 0;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  get usedBytes(): number {
    return this.#usedBytes;
  }

  reserve(): Reservation {
    let reservedBytes = 0;
    const add = (byteCount: number) => {
      const share = reservedBytes + byteCount > LARGE_BODY_BYTES ? LARGE_REQUEST_SHARE : 1;
      // A request that is alone is accepted, since no retry could find more memory.
      const isAlone = this.#usedBytes === reservedBytes;
      if (!isAlone && this.#usedBytes + byteCount > this.#maxBytes * share)
        throw new RelayError(
          503,
          "The relay is overloaded: the requests in flight have reached --max-buffer.",
        );
      reservedBytes += byteCount;
      this.#usedBytes += byteCount;
    };
    add(REQUEST_OVERHEAD_BYTES);
    return {
      add,
      release: () => {
        this.#usedBytes -= reservedBytes;
        reservedBytes = 0;
      },
    };
  }
}

export const createTooLargeError = (): RelayError =>
  new RelayError(413, `The body is larger than ${MAX_BODY_BYTES / MIB} MiB, before or after decompression.`);
