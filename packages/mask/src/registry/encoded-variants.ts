import { MIN_RUN_LENGTH } from "../prefilter/block-scan.ts";
import { MIN_SECRET_LENGTH, PREFIX_LENGTH, type SecretPrefixFilters } from "../prefilter/bloom-filter.ts";
import { RUN_CHARACTER } from "../prefilter/tables.ts";
import { isInCharset } from "../text/charsets.ts";
import { toBase64, toHex, toUrlSafe, toUtf8 } from "../text/encodings.ts";
import { unescapeAll } from "../text/escapes.ts";

/** The encoding of a longer secret is long enough for the encoded-text detector to decode it. */
const MAX_ENCODED_SECRET_LENGTH = 256;
const MAX_JSON_DEPTH = 4;
/** Base64 encodes groups of three bytes, and a secret can start at any byte of a group. */
const BASE64_ALIGNMENTS = [0, 1, 2];

/** Returns `secret` and those of its encodings that the cursor does not decode. */
export function listEncodedVariants(secret: string): string[] {
  const unescaped = unescapeAll(secret);
  const variants = [secret, unescaped, unescaped.replaceAll(" ", "+")];
  if (secret.length <= MAX_ENCODED_SECRET_LENGTH) {
    const bytes = toUtf8(secret);
    const hex = toHex(bytes);
    variants.push(hex, hex.toUpperCase());
    for (const alignment of BASE64_ALIGNMENTS) {
      const digits = encodeBase64Interior(bytes, alignment);
      variants.push(digits, toUrlSafe(digits));
    }
  }
  return [...new Set(variants)].filter((variant) => variant.length >= MIN_SECRET_LENGTH);
}

/** Returns the base64 digits that depend only on `bytes`, when `alignment` other bytes precede them. */
function encodeBase64Interior(bytes: Uint8Array, alignment: number): string {
  const aligned = new Uint8Array(alignment + bytes.length);
  aligned.set(bytes, alignment);
  return toBase64(aligned).slice(Math.ceil((alignment * 4) / 3), Math.floor((aligned.length * 4) / 3));
}

/** Returns the prefix of `variant` at each depth of JSON escaping, which the prefilter does not decode. */
export function listRawPrefixes(variant: string): string[] {
  const prefixes = [variant.slice(0, PREFIX_LENGTH)];
  for (let depth = 0; depth < MAX_JSON_DEPTH; depth++) {
    const escaped = JSON.stringify(prefixes[depth]).slice(1, -1).slice(0, PREFIX_LENGTH);
    if (escaped === prefixes[depth]) break;
    prefixes.push(escaped);
  }
  return prefixes;
}

/** A variant that starts with a long run of token characters needs to be looked up only within such runs. */
export function selectPrefixFilter(variant: string): keyof SecretPrefixFilters {
  if (variant.length < MIN_RUN_LENGTH) return "anywhere";
  for (let offset = 0; offset < MIN_RUN_LENGTH; offset++)
    if (!isInCharset(RUN_CHARACTER, variant.charCodeAt(offset))) return "anywhere";
  return "inRuns";
}
