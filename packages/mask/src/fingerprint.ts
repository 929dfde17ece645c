import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { copyString } from "./text/code-units.ts";
import { toHex, toUtf8 } from "./text/encodings.ts";

const FINGERPRINT_BYTES = 6;
const RANDOM_KEY_BYTES = 32;
const MAX_CACHE_SIZE = 1000;
const MAX_CACHED_LENGTH = 4096;

let processFingerprinter: ((secret: string) => string) | undefined;

/** Computes a fingerprint under a random key that lasts as long as the process. */
export function computeProcessFingerprint(secret: string): string {
  processFingerprinter ??= createFingerprinter(
    toHex(crypto.getRandomValues(new Uint8Array(RANDOM_KEY_BYTES))),
  );
  return processFingerprinter(secret);
}

/** Returns a function that computes the first 12 hexadecimal digits of a secret's HMAC-SHA-256 under `key`. */
export function createFingerprinter(key: string): (secret: string) => string {
  const keyBytes = toUtf8(key);
  // The same few secrets occur in many spans.
  const cache = new Map<string, string>();
  return (secret) => {
    let fingerprint = cache.get(secret);
    if (fingerprint === undefined) {
      fingerprint = toHex(hmac(sha256, keyBytes, toUtf8(secret)).subarray(0, FINGERPRINT_BYTES));
      if (cache.size >= MAX_CACHE_SIZE) cache.clear();
      if (secret.length <= MAX_CACHED_LENGTH) cache.set(copyString(secret), fingerprint);
    }
    return fingerprint;
  };
}
