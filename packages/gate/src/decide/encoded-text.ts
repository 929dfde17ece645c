import { isUtf8 } from "node:buffer";

export interface DecodedRun {
  text: string;
  encoding: "hex" | "base64";
}

const HEX = /^[\da-f]+$/i;
const ESCAPED_LINE_BREAK = /\\{1,4}[rn]/g;

/** The length of the shortest default placeholder in base64. */
export const MIN_RUN_LENGTH = 19;

/** At least `MIN_RUN_LENGTH` base64 or hexadecimal digits, which may be wrapped over lines. */
export const ENCODED_RUN =
  /[\w+/-]{19}[\w+/-]*(?:(?<=[\w+/-]{60})(?:\r?\n[ \t]*|\\{1,4}(?:r\\{1,4})?n)[\w+/-]+)*={0,2}/g;

/** Returns undefined unless the digits encode UTF-8 or UTF-16 text. */
export function decodeRun(run: string): DecodedRun | undefined {
  const digits = run.replace(ESCAPED_LINE_BREAK, "");
  const encoding = HEX.test(digits) ? "hex" : "base64";
  const bytes = Buffer.from(digits, encoding);
  const isUtf16 = (bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[1] === 0 && bytes[3] === 0);
  if (!isUtf16 && !isUtf8(bytes)) return undefined;
  return { text: bytes.toString(isUtf16 ? "utf16le" : "utf8"), encoding };
}
