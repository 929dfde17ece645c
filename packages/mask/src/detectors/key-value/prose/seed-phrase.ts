import { hasFunctionWord } from "../../../classify/allowlist.ts";
import { createCharset } from "../../../text/charsets.ts";
import { DecodedSlice } from "../../../text/decoded-slice.ts";
import { PRIORITY } from "../../match.ts";
import type { KeyMatch } from "../key-match.ts";

export const SEED_PHRASE_KEY = /phrase|mnemonic/i;

const LINE = createCharset(/[A-Za-z :='"`*]/);
const MAX_PHRASE_LINE_LENGTH = 1024;
/** A few words of the sentence, and then twelve or more of a wallet's word list. */
const WORDS = /^((?: [A-Za-z]+){0,5}?(?:\W*[:=]\W*|(?: is| was)\W+))((?:[a-z]{3,8} ){11,}[a-z]{3,8})\b/;
/** An unquoted value of several words that ends its line. */
const ASSIGNED_WORDS = /^(=)((?:[a-z]+ ){2,}[a-z]+)(?= *(?:"|$))/;
/** The only function words in the English word list of BIP 39. */
const LISTED_FUNCTION_WORDS = /\b(?:this|that)\b/g;

/** Handles `my seed phrase is: …`, and returns whether it found a phrase. */
export function findSeedPhrase({ detection, delimiterEnd, classification }: KeyMatch): boolean {
  const cursor = detection.cursor.seek(delimiterEnd);
  cursor.skip(LINE, MAX_PHRASE_LINE_LENGTH);
  const line = new DecodedSlice(cursor, delimiterEnd, cursor.offset);
  const [all = "", lead = "", words] =
    WORDS.exec(line.decodedText) ?? ASSIGNED_WORDS.exec(line.decodedText) ?? [];
  if (!words || hasFunctionWord(words.replace(LISTED_FUNCTION_WORDS, ""))) return false;
  detection.addMatch(
    line.toTextOffset(lead.length),
    line.toTextOffset(all.length),
    classification.kind,
    PRIORITY.keyValue,
  );
  return true;
}
