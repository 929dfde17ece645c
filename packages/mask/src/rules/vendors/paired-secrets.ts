// Each rule has examples in `testing/examples/paired-secrets.ts`, under its `id`.
import { freezeTable } from "../freeze.ts";

/** A base64 secret without an anchor, which is identified by the key id directly before it. */
interface PairedSecretRule {
  /** Also the kind of the secret. */
  id: string;
  /** The kind of the token rule that matches the key id. */
  keyIdKind: string;
  /** The exact length of the secret. */
  length: number;
}

export const PAIRED_SECRET_RULES = freezeTable<PairedSecretRule>([
  { id: "aws-secret-key", keyIdKind: "aws-access-key-id", length: 40 },
]);
