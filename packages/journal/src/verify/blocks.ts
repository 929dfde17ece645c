import { setImmediate } from "node:timers/promises";
import { MAX_LINE_BYTES, NEWLINE } from "../core/format.ts";
import type { Block } from "./accelerators/block-verifier.ts";
import { PADDING_BYTES } from "./accelerators/canonicalizer.ts";
import { WorkerPool } from "./accelerators/worker-pool.ts";
import type { VerifiedBlock } from "./checks/verified-range.ts";
import { type BlockReport, verifyBlock } from "./reference/verify-block.ts";

export const BLOCK_BYTES = 512 * 1024;
/** For smaller inputs, verification ends before a worker has started. */
const MIN_BYTES_FOR_WORKERS = 24 * 1024 * 1024;
const MAX_READ_AHEAD_BYTES = 16 * BLOCK_BYTES;
/** For inputs up to this size, the reference path is as fast as the accelerators. */
const MAX_REFERENCE_INPUT_BYTES = 32 * 1024;

export class LineTooLongError extends Error {}

/** Splits a stream into blocks of complete lines. Buffers are reused to keep memory constant. */
class BlockSplitter {
  readonly #freeBuffers: SharedArrayBuffer[] = [];
  #current: Buffer = this.#acquireBuffer(0);
  #filledBytes = 0;

  *add(chunk: Uint8Array): Generator<Block> {
    for (let used = 0; used < chunk.length; ) {
      const count = Math.min(chunk.length - used, this.#current.length - this.#filledBytes);
      // `set` would copy into shared memory a byte at a time, unless both ends were aligned.
      this.#current.fill(chunk.subarray(used, used + count), this.#filledBytes, this.#filledBytes + count);
      this.#filledBytes += count;
      used += count;
      if (this.#filledBytes === this.#current.length) yield* this.#splitAtLastNewline();
    }
  }

  /** Yields the remaining complete lines, then any unterminated line. */
  *end(): Generator<Block & { unterminated?: true }> {
    yield* this.#splitAtLastNewline();
    if (this.#filledBytes === 0) return;
    this.#current[this.#filledBytes] = NEWLINE;
    yield {
      buffer: this.#current.buffer as SharedArrayBuffer,
      length: this.#filledBytes + 1,
      unterminated: true,
    };
  }

  releaseBuffer(buffer: SharedArrayBuffer): void {
    this.#freeBuffers.push(buffer);
  }

  *#splitAtLastNewline(): Generator<Block> {
    const full = this.#current;
    const length = full.subarray(0, this.#filledBytes).lastIndexOf(NEWLINE) + 1;
    const rest = this.#filledBytes - length;
    if (rest > MAX_LINE_BYTES) throw new LineTooLongError();
    this.#current = this.#acquireBuffer(rest);
    this.#filledBytes = full.copy(this.#current, 0, length, this.#filledBytes);
    if (length > 0) yield { buffer: full.buffer as SharedArrayBuffer, length };
    else this.releaseBuffer(full.buffer as SharedArrayBuffer);
  }

  /** Returns a buffer that is larger than `carriedBytes`, the length of the current partial line. */
  #acquireBuffer(carriedBytes: number): Buffer {
    const size =
      carriedBytes < BLOCK_BYTES / 2
        ? BLOCK_BYTES
        : Math.min(2 ** Math.ceil(Math.log2(carriedBytes + 1)), MAX_LINE_BYTES + 1);
    const index = this.#freeBuffers.findIndex((buffer) => buffer.byteLength === size + PADDING_BYTES);
    const [spare] = index < 0 ? [] : this.#freeBuffers.splice(index, 1);
    return Buffer.from(spare ?? new SharedArrayBuffer(size + PADDING_BYTES), 0, size);
  }
}

/**
 * Yields the blocks of `chunks` in order, each with its report. At a line over the limit, yields the
 * preceding blocks and throws `LineTooLongError`.
 */
export async function* verifyBlocks(
  chunks: AsyncIterable<Uint8Array>,
  anchorHashes: readonly string[],
  totalBytes = 0,
): AsyncGenerator<VerifiedBlock> {
  const splitter = new BlockSplitter();
  const pool = new WorkerPool(anchorHashes);
  const pendingBlocks: {
    block: Block & { unterminated?: true };
    report: BlockReport | Promise<BlockReport>;
  }[] = [];
  let pendingBytes = 0;
  let bytesSeen = 0;

  async function* drainPendingBlocks(maxPendingBytes: number): AsyncGenerator<VerifiedBlock> {
    for (let next = pendingBlocks[0]; next; next = pendingBlocks[0]) {
      const isReportPending = next.report instanceof Promise;
      if (isReportPending && pendingBytes <= maxPendingBytes) return;
      const { buffer, length, unterminated = false } = next.block;
      yield { bytes: Buffer.from(buffer, 0, length), report: await next.report, unterminated };
      pendingBlocks.shift();
      pendingBytes -= length;
      splitter.releaseBuffer(buffer);
    }
  }

  async function* submitBlocks(blocks: Iterable<Block>): AsyncGenerator<VerifiedBlock> {
    for (const block of blocks) {
      bytesSeen += block.length;
      if (Math.max(bytesSeen, totalBytes) > MIN_BYTES_FOR_WORKERS) pool.startWorkers();
      // Yield to the event loop, so that worker messages and other tasks are processed.
      await setImmediate();
      const report =
        bytesSeen <= MAX_REFERENCE_INPUT_BYTES
          ? verifyBlock(Buffer.from(block.buffer, 0, block.length), new Set(anchorHashes))
          : pool.verify(block);
      pendingBlocks.push({ block, report });
      pendingBytes += block.length;
      yield* drainPendingBlocks(MAX_READ_AHEAD_BYTES);
    }
  }

  try {
    for await (const chunk of chunks) yield* submitBlocks(splitter.add(chunk));
    yield* submitBlocks(splitter.end());
    yield* drainPendingBlocks(0);
  } catch (error) {
    if (error instanceof LineTooLongError) yield* drainPendingBlocks(0);
    throw error;
  } finally {
    pool.terminateWorkers();
  }
}
