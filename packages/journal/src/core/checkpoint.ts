import { createPublicKey, hash, verify } from "node:crypto";
import type { Head } from "./types.ts";

// The note, its signature line and the verifier key are those of https://c2sp.org/signed-note.
const ED25519 = 0x01;
const NOTE =
  /^(spanward\/([0-9a-f-]{36})\n([1-9][0-9]{0,14})\n(sha256:[0-9a-f]{64})\n(?:.+\n)*)\n((?:— \S+ \S+\n)+)\n*$/;
const VERIFIER_KEY = /^([^+\s]+)\+[0-9a-f]{8}\+([A-Za-z0-9+/]{44})$/;

export interface Signer {
  /** `ed25519:` followed by the raw public key in hex, as stored in records. */
  readonly key: string;
  sign(text: string): Buffer;
}

/** A parsed note. `journal` and `head` are untrusted until `isSignedBy` returns true. */
export interface Checkpoint {
  readonly journal: string;
  readonly head: Head;
  isSignedBy(key: string): boolean;
}

const getKeyName = (journal: string) => `spanward/${journal}`;
const decodePublicKey = (key: string) => Buffer.from(key.slice("ed25519:".length), "hex");
const encodeTypedKey = (key: string) => Buffer.concat([Buffer.of(ED25519), decodePublicKey(key)]);
const computeKeyId = (name: string, key: string) =>
  hash("sha256", Buffer.concat([Buffer.from(`${name}\n`), encodeTypedKey(key)]), "buffer").subarray(0, 4);
const formatNamedKey = (name: string, key: string) =>
  `${name}+${computeKeyId(name, key).toString("hex")}+${encodeTypedKey(key).toString("base64")}`;

export const isPublicKey = (value: unknown): value is string =>
  typeof value === "string" && /^ed25519:[0-9a-f]{64}$/.test(value);

export function verifySignature(signature: Buffer, text: string, key: string): boolean {
  const jwk = { kty: "OKP", crv: "Ed25519", x: decodePublicKey(key).toString("base64url") };
  return verify(null, Buffer.from(text), createPublicKey({ format: "jwk", key: jwk }), signature);
}

/** Formats `key` as a signed-note verifier key, the form that auditors receive. */
export const formatVerifierKey = (journal: string, key: string): string =>
  formatNamedKey(getKeyName(journal), key);

/**
 * Converts a verifier key or an `ed25519:` key to the `ed25519:` form. Returns `undefined` if `text` is
 * neither.
 */
export function parsePublicKey(text: string): string | undefined {
  const [, name, encoded = ""] = VERIFIER_KEY.exec(text) ?? [];
  if (name === undefined) return isPublicKey(text) ? text : undefined;
  const key = `ed25519:${Buffer.from(encoded, "base64").toString("hex", 1)}`;
  return formatNamedKey(name, key) === text ? key : undefined;
}

export function signCheckpoint(journal: string, head: Head, signer: Signer): string {
  const name = getKeyName(journal);
  const text = `${name}\n${head.seq + 1}\n${head.hash}\n`;
  return `${text}\n— ${name} ${Buffer.concat([computeKeyId(name, signer.key), signer.sign(text)]).toString("base64")}\n`;
}

export function parseCheckpoint(note: string): Checkpoint | undefined {
  // An editor or git on Windows may have added a byte order mark or carriage returns.
  const [, text, journal, size, head, signatures] = NOTE.exec(`${note.replace(/^\ufeff|\r/g, "")}\n`) ?? [];
  if (!text || !journal || !head || !signatures) return undefined;
  const name = getKeyName(journal);
  return {
    journal,
    head: { seq: Number(size) - 1, hash: head },
    isSignedBy: (key) =>
      signatures.split("\n").some((line) => {
        const bytes = Buffer.from(line.split(" ")[2] ?? "", "base64");
        return (
          line === `— ${name} ${bytes.toString("base64")}` &&
          computeKeyId(name, key).equals(bytes.subarray(0, 4)) &&
          verifySignature(bytes.subarray(4), text, key)
        );
      }),
  };
}

/** Returns the text that the previous key signs. `previousHash` binds it to one position in one chain. */
export const buildRotationPayload = (journal: string, previousHash: string, newKey: string): string =>
  `spanward rotation v1\n${journal}\n${previousHash}\n${newKey}\n`;

export const createRotationBody = (
  journal: string,
  previousHash: string,
  previousSigner: Signer,
  key: string,
) => ({
  type: "rotation" as const,
  key,
  signature: previousSigner.sign(buildRotationPayload(journal, previousHash, key)).toString("hex"),
});
