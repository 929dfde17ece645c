import { isSupportedVersion } from "../../records/versions.ts";
import { ParseError } from "../reference/parse-line.ts";
import { QUOTED_HASH_BYTES } from "../reference/verify-block.ts";
import type { MemberListener } from "./canonicalizer.ts";
import { packAscii } from "./json-encoding.ts";

const DIGITS_OFFSET = '"sha256:'.length;
const QUOTED_ROTATION_BYTES = '"rotation"'.length;
const [LETTER_H, LETTER_V, DIGIT_ZERO] = [0x68, 0x76, 0x30];
/** Four-byte fragments of the keys and values, for comparison without decoding. */
const [HASH, PREV, _HAS, SEQ, TYPE, ROTA, TION, SHA, _256] = [
  "hash",
  "prev",
  "_has",
  'seq"',
  "type",
  "rota",
  "tion",
  '"sha',
  "256:",
].map(packAscii);

/** Extracts `hash`, `prev_hash` and `seq` from the canonicalizer's output. Hashes have no `sha256:` prefix. */
export class ChainFields implements MemberListener {
  hash: string | undefined;
  prevHash: string | undefined;
  seq = -1;
  /** The record is a key rotation or has an unsupported version. */
  isFlagged = false;
  #hasHash = false;
  #output: DataView | undefined;
  #bytes: Buffer = Buffer.alloc(0);

  reset(): void {
    this.hash = this.prevHash = undefined;
    this.seq = -1;
    this.isFlagged = this.#hasHash = false;
  }

  onMember(output: DataView, key: number, value: number, end: number): boolean {
    const keyLength = value - key - '"":'.length;
    const name = output.getInt32(key + 1);
    if (keyLength === 4 && name === HASH) {
      if (this.#hasHash) throw new ParseError("DUPLICATE_KEY");
      this.#hasHash = true;
      this.hash = this.#readHashDigits(output, value, end);
      return false;
    }
    if (
      keyLength === 9 &&
      name === PREV &&
      output.getInt32(key + 5) === _HAS &&
      output.getUint8(key + 9) === LETTER_H
    ) {
      this.prevHash = this.#readHashDigits(output, value, end);
    } else if (keyLength === 3 && name === SEQ) this.seq = parseCount(output, value, end);
    else if (keyLength === 4 && name === TYPE) this.isFlagged ||= isRotation(output, value, end);
    else if (keyLength === 1 && name >>> 24 === LETTER_V)
      this.isFlagged ||= !isSupportedVersion(parseCount(output, value, end));
    return true;
  }

  #readHashDigits(output: DataView, value: number, end: number): string | undefined {
    if (
      end - value !== QUOTED_HASH_BYTES ||
      output.getInt32(value) !== SHA ||
      output.getInt32(value + 4) !== _256
    )
      return undefined;
    if (this.#output !== output) [this.#output, this.#bytes] = [output, Buffer.from(output.buffer)];
    return this.#bytes.toString("latin1", value + DIGITS_OFFSET, end - 1);
  }
}

const isRotation = (output: DataView, start: number, end: number): boolean =>
  end - start === QUOTED_ROTATION_BYTES &&
  output.getInt32(start + 1) === ROTA &&
  output.getInt32(start + 5) === TION;

/** Parses the canonical value in [`start`, `end`) as a non-negative integer. Returns -1 for any other value. */
function parseCount(output: DataView, start: number, end: number): number {
  let count = 0;
  for (let offset = start; offset < end; offset++) {
    const digit = output.getUint8(offset) - DIGIT_ZERO;
    if (digit < 0 || digit > 9) return -1;
    count = count * 10 + digit;
  }
  return count;
}
