import { isUtf8 } from "node:buffer";
import { hash } from "node:crypto";
import { NEWLINE } from "../../core/format.ts";
import { ParseError } from "../reference/parse-line.ts";
import { type BlockReport, verifyBlock } from "../reference/verify-block.ts";
import { JsonCanonicalizer, PADDING_BYTES, skipWhitespace } from "./canonicalizer.ts";
import { ChainFields } from "./chain-fields.ts";
import { CanonicalLineMatcher, HASH_MEMBER_BYTES } from "./line-matcher.ts";

/** The first `length` bytes of `buffer` are complete lines. At least PADDING_BYTES follow them. */
export interface Block {
  readonly buffer: SharedArrayBuffer;
  readonly length: number;
}

const BYTE_ORDER_MARK = 0xefbbbf;
const BYTE_ORDER_MARK_BYTES = 3;
const MAX_LINE_ENDING_BYTES = "\r\n".length;
/** For smaller blocks, compiling a pattern costs more than it saves. */
const MIN_BYTES_FOR_PATTERN_UPDATE = 32 * 1024;
const MAX_PATTERN_UPDATES_PER_BLOCK = 4;

/** A faster equivalent of `verifyBlock`. Tries the line matcher on each line, then the byte canonicalizer. */
export class AcceleratedBlockVerifier {
  readonly #anchorHashes: Set<string>;
  readonly #fields = new ChainFields();
  readonly #canonicalizer = new JsonCanonicalizer(this.#fields);
  readonly #matcher = new CanonicalLineMatcher();
  #remainingPatternUpdates = 0;
  /** The `seq`, hash digits and end offset of the last accepted line. */
  #seq = -1;
  #hash = "";
  #lineEnd = 0;

  /** `anchorHashes` contains the hex digits of the record hashes to flag. */
  constructor(anchorHashes: readonly string[]) {
    this.#anchorHashes = new Set(anchorHashes);
  }

  /** The accelerators only accept. The report for a block with an invalid line comes from the reference path. */
  verify(block: Block): BlockReport {
    return (
      this.tryAccept(block) ?? verifyBlock(Buffer.from(block.buffer, 0, block.length), this.#anchorHashes)
    );
  }

  /** Returns the report if every line in the block is valid, and otherwise `undefined`. */
  tryAccept({ buffer, length }: Block): BlockReport | undefined {
    const bytes = Buffer.from(buffer, 0, length);
    if (!isUtf8(bytes)) return undefined;
    const input = new DataView(buffer, 0, length + PADDING_BYTES);
    const report: BlockReport = { lineCount: 0, recordOffsets: [], flaggedIndexes: [] };
    this.#canonicalizer.setInput(input);
    this.#matcher.setInput(bytes);
    this.#remainingPatternUpdates =
      length >= MIN_BYTES_FOR_PATTERN_UPDATE ? MAX_PATTERN_UPDATES_PER_BLOCK : 0;
    this.#hash = "";

    for (let offset = 0; offset < length; offset = this.#lineEnd, report.lineCount++) {
      if (input.getUint32(offset) >>> 8 === BYTE_ORDER_MARK) offset += BYTE_ORDER_MARK_BYTES;
      offset = skipWhitespace(input, offset);
      this.#lineEnd = offset + 1;
      if (bytes[offset] === NEWLINE) continue;
      const isMatched = this.#tryMatcher(offset);
      if (!isMatched && !this.#tryCanonicalizer(bytes, offset)) return undefined;
      const isAnchor = this.#anchorHashes.size > 0 && this.#anchorHashes.has(this.#hash);
      if (isAnchor || (!isMatched && this.#fields.isFlagged)) {
        report.flaggedIndexes.push(report.recordOffsets.length);
      }
      report.recordOffsets.push(offset);
    }
    return report;
  }

  #tryMatcher(start: number): boolean {
    const digest = this.#matcher.accept(start, this.#seq + 1, this.#hash);
    if (!digest) return false;
    this.#seq++;
    this.#hash = digest;
    this.#lineEnd = this.#matcher.lineEnd;
    return true;
  }

  #tryCanonicalizer(bytes: Buffer, start: number): boolean {
    const fields = this.#fields;
    const canonicalizer = this.#canonicalizer;
    fields.reset();
    try {
      this.#lineEnd = canonicalizer.readLine(start);
    } catch (error) {
      if (error instanceof ParseError) return false;
      throw error;
    }
    if (!fields.hash || !fields.prevHash || fields.seq < 0) return false;
    const canonicalBytes = new Uint8Array(canonicalizer.bytes.buffer, 0, canonicalizer.length);
    if (fields.hash !== hash("sha256", canonicalBytes)) return false;
    const isLinked = !this.#hash || (fields.prevHash === this.#hash && fields.seq === this.#seq + 1);
    if (!isLinked) return false;
    this.#seq = fields.seq;
    this.#hash = fields.hash;

    // A canonical line exceeds the hashed bytes only by its `hash` member and its line ending.
    const mayBeCanonical =
      this.#lineEnd - start - canonicalizer.length <= HASH_MEMBER_BYTES + MAX_LINE_ENDING_BYTES;
    if (mayBeCanonical && this.#remainingPatternUpdates > 0) {
      this.#remainingPatternUpdates--;
      this.#matcher.extendPattern(JSON.parse(bytes.toString("utf8", start, this.#lineEnd)));
    }
    return true;
  }
}
