import { randomBytes, randomInt, scrypt, timingSafeEqual } from "node:crypto";
import { z } from "zod";
import { ServerError } from "../errors.ts";

export const MIN_PASSWORD_LENGTH = 12;
export const MAX_PASSWORD_LENGTH = 1024;

/** A parameter set from the OWASP Password Storage Cheat Sheet. It uses 32 MiB per hash. */
const SCRYPT_COST = { N: 2 ** 15, r: 8, p: 3 };
const HASH_BYTES = 32;
const SALT_BYTES = 16;

/**
 * Each hash stores its scrypt parameters, so that raising `SCRYPT_COST` does not invalidate existing hashes.
 */
export const passwordHashSchema = z.strictObject({
  scrypt: z.strictObject({ N: z.int(), r: z.int(), p: z.int() }),
  salt: z.hex(),
  hash: z.hex().length(HASH_BYTES * 2),
});
export type PasswordHash = z.infer<typeof passwordHashSchema>;

const DUMMY_HASH: PasswordHash = { scrypt: SCRYPT_COST, salt: "", hash: "00".repeat(HASH_BYTES) };

function deriveKey(password: string, { scrypt: cost, salt }: Omit<PasswordHash, "hash">): Promise<Buffer> {
  const options = { ...cost, maxmem: 256 * cost.N * cost.r };
  return new Promise((resolve, reject) =>
    // Input methods differ in Unicode composition, and pasted text often has surrounding whitespace.
    scrypt(password.normalize("NFKC").trim(), salt, HASH_BYTES, options, (error, key) =>
      error ? reject(error) : resolve(key),
    ),
  );
}

export async function hashPassword(rawPassword: string): Promise<PasswordHash> {
  const password = rawPassword.trim();
  const hasValidLength = password.length >= MIN_PASSWORD_LENGTH && password.length <= MAX_PASSWORD_LENGTH;
  const hasControlCharacter = /\p{Cc}/u.test(password);
  if (!hasValidLength || hasControlCharacter)
    throw new ServerError(
      "PASSWORD_INVALID",
      `A password is one line of ${MIN_PASSWORD_LENGTH} to ${MAX_PASSWORD_LENGTH} characters, with no control characters.`,
    );
  const settings = { scrypt: SCRYPT_COST, salt: randomBytes(SALT_BYTES).toString("hex") };
  return { ...settings, hash: (await deriveKey(password, settings)).toString("hex") };
}

/**
 * Compares against a dummy hash if `stored` is undefined, so that timing does not reveal which user names
 * exist.
 */
export async function verifyPassword(password: string, stored = DUMMY_HASH): Promise<boolean> {
  return timingSafeEqual(await deriveKey(password, stored), Buffer.from(stored.hash, "hex"));
}

/** Returns a random password with about 99 bits of entropy and no visually ambiguous characters. */
export function generatePassword(): string {
  const alphabet = "abcdefghjkmnpqrstuvwxyz23456789";
  const generateGroup = () => Array.from({ length: 5 }, () => alphabet[randomInt(alphabet.length)]).join("");
  return Array.from({ length: 4 }, generateGroup).join("-");
}
