import {
  createCipheriv,
  createDecipheriv,
  createPrivateKey,
  createPublicKey,
  hash,
  hkdfSync,
  randomBytes,
  sign,
} from "node:crypto";
import type { Signer } from "../core/checkpoint.ts";

/** The DER prefix of an Ed25519 seed in PKCS #8 (RFC 8410). */
const PKCS8_PREFIX = Buffer.from("302e020100300506032b657004220420", "hex");
const CIPHERTEXT_VERSION = 1;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
/** End offsets in a ciphertext, which starts with one version byte. */
const NONCE_END = 1 + NONCE_BYTES;
const TAG_END = NONCE_END + TAG_BYTES;
const KEY_BYTES = 32;
const SHA256_BYTES = 32;
const SHA256_BLOCK_BYTES = 64;
const DIGEST_HEX_LENGTH = 32;

/** The journal's id is the salt, so journals that share a secret share no key. */
const deriveKey = (secret: string, journal: string, purpose: string) =>
  Buffer.from(hkdfSync("sha256", secret, journal, `spanward v1 ${purpose}`, KEY_BYTES));

export function deriveSigner(secret: string, journal: string): Signer {
  const der = Buffer.concat([PKCS8_PREFIX, deriveKey(secret, journal, "signing")]);
  const privateKey = createPrivateKey({ key: der, format: "der", type: "pkcs8" });
  const raw = createPublicKey(privateKey).export({ format: "der", type: "spki" }).subarray(-KEY_BYTES);
  return { key: `ed25519:${raw.toString("hex")}`, sign: (text) => sign(null, Buffer.from(text), privateKey) };
}

/**
 * HMAC-SHA-256 (RFC 2104) as two one-shot hashes, which cost half of what `createHmac` does.
 * The key is one block of ASCII, so its padded form can be put in front of the text as a string.
 */
function createHmacFunction(hexKey: string): (text: string) => string {
  const pad = (byte: number) => Buffer.from(Buffer.from(hexKey).map((unit) => unit ^ byte));
  const inner = pad(0x36).toString("latin1");
  const outer = Buffer.concat([pad(0x5c)], SHA256_BLOCK_BYTES + SHA256_BYTES);
  return (text) => {
    const innerHash = hash("sha256", inner + text, "binary");
    for (let index = 0; index < SHA256_BYTES; index++)
      outer[SHA256_BLOCK_BYTES + index] = innerHash.charCodeAt(index);
    return hash("sha256", outer);
  };
}

/** The digest and encryption keys. They are never rotated, since budgets are indexed by digest. */
export class DataKeys {
  readonly #secret: string;
  readonly #journal: string;
  readonly #cipherKey: Buffer;
  readonly #digests = new Map<string, (text: string) => string>();

  constructor(secret: string, journal: string) {
    this.#secret = secret;
    this.#journal = journal;
    this.#cipherKey = deriveKey(secret, journal, "encryption");
  }

  get keyCheck(): string {
    return this.digest("key_check", this.#journal);
  }

  digest(purpose: string, text: string): string {
    let hmac = this.#digests.get(purpose);
    if (!hmac) {
      hmac = createHmacFunction(deriveKey(this.#secret, this.#journal, `digest ${purpose}`).toString("hex"));
      this.#digests.set(purpose, hmac);
    }
    return `hmac:${hmac(text).slice(0, DIGEST_HEX_LENGTH)}`;
  }

  /**
   * Encrypts `text` with AES-256-GCM as version, nonce, tag, ciphertext. `label` is authenticated, so blobs
   * cannot be swapped.
   */
  encrypt(label: string, text: string): Buffer {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv("aes-256-gcm", this.#cipherKey, nonce).setAAD(Buffer.from(label));
    const body = [cipher.update(text, "utf8"), cipher.final()];
    return Buffer.concat([Buffer.of(CIPHERTEXT_VERSION), nonce, cipher.getAuthTag(), ...body]);
  }

  /** Returns the plaintext, or `undefined` if `ciphertext` fails authentication with `label`. */
  decrypt(label: string, ciphertext: Buffer): string | undefined {
    if (ciphertext[0] !== CIPHERTEXT_VERSION || ciphertext.length < TAG_END) return undefined;
    const cipher = createDecipheriv("aes-256-gcm", this.#cipherKey, ciphertext.subarray(1, NONCE_END));
    cipher.setAAD(Buffer.from(label)).setAuthTag(ciphertext.subarray(NONCE_END, TAG_END));
    const text = cipher.update(ciphertext.subarray(TAG_END));
    try {
      cipher.final();
    } catch {
      return undefined;
    }
    return text.toString();
  }
}
