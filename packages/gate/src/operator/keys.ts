import {
  createPrivateKey,
  createPublicKey,
  generateKeyPairSync,
  type KeyObject,
  sign,
  verify,
} from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { GateError } from "../errors.ts";

const PUBLIC_KEY_PREFIX = "ed25519:";
const KEY_DIRECTORY_MODE = 0o700;
const KEY_FILE_MODE = 0o600;

export interface OperatorKey {
  /** In the format of a mandate's `operators`. */
  readonly publicKey: string;
  sign(message: string): string;
}

function toOperatorKey(privateKey: KeyObject): OperatorKey {
  const { x = "" } = createPublicKey(privateKey).export({ format: "jwk" });
  return {
    publicKey: PUBLIC_KEY_PREFIX + Buffer.from(x, "base64url").toString("hex"),
    sign: (message) => sign(null, Buffer.from(message), privateKey).toString("hex"),
  };
}

/** Returns a new key that exists only in memory. */
export const generateOperatorKey = (): OperatorKey =>
  toOperatorKey(generateKeyPairSync("ed25519").privateKey);

/** Writes a new Ed25519 key to `path` as PKCS #8 PEM with mode 0600. Never overwrites a file. */
export async function createOperatorKey(path: string): Promise<OperatorKey> {
  const { privateKey } = generateKeyPairSync("ed25519");
  await mkdir(dirname(path), { recursive: true, mode: KEY_DIRECTORY_MODE });
  await writeFile(path, privateKey.export({ type: "pkcs8", format: "pem" }), {
    flag: "wx",
    mode: KEY_FILE_MODE,
    flush: true,
  }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EEXIST") throw error;
    throw new GateError(
      "OPERATOR_KEY_INVALID",
      `${path} exists already, and a key is never replaced; choose another file.`,
    );
  });
  return toOperatorKey(privateKey);
}

export async function readOperatorKey(path: string): Promise<OperatorKey> {
  // `path` is not quoted, because users sometimes pass the key itself by mistake.
  const pem = await readFile(path).catch(({ code }: NodeJS.ErrnoException) => {
    throw new GateError(
      "OPERATOR_KEY_INVALID",
      `Cannot read the operator key's file (${code}). Pass the path that \`spanward keygen\` wrote.`,
    );
  });
  try {
    const privateKey = createPrivateKey(new TextDecoder().decode(pem));
    if (privateKey.asymmetricKeyType === "ed25519") return toOperatorKey(privateKey);
  } catch {
    // OpenSSL's message is not actionable; the error below replaces it.
  }
  throw new GateError(
    "OPERATOR_KEY_INVALID",
    `${path} is not an unencrypted Ed25519 private key in PEM; \`spanward keygen\` writes one.`,
  );
}

export function isSignedBy(publicKey: string, message: string, signature: string): boolean {
  const x = Buffer.from(publicKey.slice(PUBLIC_KEY_PREFIX.length), "hex").toString("base64url");
  const key = createPublicKey({ key: { kty: "OKP", crv: "Ed25519", x }, format: "jwk" });
  return verify(null, Buffer.from(message), key, Buffer.from(signature, "hex"));
}
