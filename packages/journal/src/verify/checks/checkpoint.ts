import {
  buildRotationPayload,
  type Checkpoint,
  formatVerifierKey,
  isPublicKey,
  parseCheckpoint,
  verifySignature,
} from "../../core/checkpoint.ts";
import {
  type ChainEnd,
  type Check,
  type CheckResult,
  formatCount,
  formatNumber,
  type LocatedFinding,
  type VerifiedRange,
} from "./verified-range.ts";

export interface Identity {
  readonly id: string;
  readonly key: string;
}

/** Returns the id and initial key in the first record, or `undefined` if another program wrote the journal. */
export function getIdentity({ type, id, key }: Record<string, unknown>): Identity | undefined {
  return type === "journal" && typeof id === "string" && isPublicKey(key) ? { id, key } : undefined;
}

const createFailure = (code: string, message: string): CheckResult => ({
  problem: { code, message, line: null, seq: null },
});

/**
 * Verifies each key rotation, and verifies the checkpoint against the key that is current at its head. Trust
 * propagates forwards only: from `trustedKey` to the keys that it is rotated to.
 */
export class CheckpointCheck implements Check {
  readonly #id: string | undefined;
  readonly #trustedKey: string | undefined;
  readonly #hasNote: boolean;
  readonly #checkpoint: Checkpoint | undefined;
  #key: string | undefined;
  #trusted: boolean;
  /** The state at the checkpoint's head. Undefined until that record is visited. */
  #stateAtCheckpoint: { key: string | undefined; trusted: boolean; sameHash: boolean } | undefined;
  #firstUnsealed: LocatedFinding | undefined;

  constructor(identity: Identity | undefined, note: string | undefined, trustedKey: string | undefined) {
    this.#id = identity?.id;
    this.#key = identity?.key;
    this.#trustedKey = trustedKey;
    this.#trusted = trustedKey !== undefined && trustedKey === identity?.key;
    this.#hasNote = note !== undefined;
    this.#checkpoint = note === undefined ? undefined : parseCheckpoint(note);
  }

  visitRange(range: VerifiedRange): LocatedFinding | undefined {
    const { seq: checkpointSeq = -2, hash: checkpointHash } = this.#checkpoint?.head ?? {};
    const seqs = new Set(this.#id ? range.flaggedSeqs : []);
    if (range.has(checkpointSeq)) seqs.add(checkpointSeq);
    for (const seq of [...seqs].sort((a, b) => a - b)) {
      if (!this.#applyRotation(range.parseRecord(seq))) {
        const message = "The record hands over to a new signing key, but the old key did not sign it.";
        return range.locate({ code: "ROTATION_FORGED", message }, seq);
      }
      if (seq === checkpointSeq) {
        this.#stateAtCheckpoint = {
          key: this.#key,
          trusted: this.#trusted,
          sameHash: range.getHash(seq) === checkpointHash,
        };
      }
    }
    if (range.has(checkpointSeq + 1)) {
      const message =
        "This record and those after it are newer than the checkpoint, so the key does not vouch for them. For a live journal, verify an export.";
      this.#firstUnsealed = range.locate(
        { code: "UNSEALED_RECORDS", message, unchecked: true },
        checkpointSeq + 1,
      );
    }
    return undefined;
  }

  getResult({ records, lines }: ChainEnd): CheckResult {
    const checkpoint = this.#checkpoint;
    if (!this.#hasNote) {
      return this.#trustedKey
        ? createFailure("CHECKPOINT_MISSING", "There is no checkpoint, so the key vouches for nothing.")
        : {};
    }
    if (!checkpoint)
      return createFailure(
        "CHECKPOINT_INVALID",
        "The checkpoint is not a signed note of a journal's id, size and head.",
      );
    if (checkpoint.journal !== this.#id) {
      return createFailure(
        "CHECKPOINT_MISMATCH",
        "The checkpoint is of another journal, or the first record was replaced.",
      );
    }
    const size = checkpoint.head.seq + 1;
    if (!this.#stateAtCheckpoint) {
      const message = `The checkpoint covers ${formatCount(size, "record")}, and the journal has ${formatNumber(records)}. Its end was cut.`;
      return { problem: { code: "TAIL_CUT", message, line: lines + 1, seq: records } };
    }
    const { key, trusted, sameHash } = this.#stateAtCheckpoint;
    if (this.#trustedKey && !trusted) {
      return createFailure(
        "WRONG_KEY",
        "The key that signs this journal is neither the one given nor a successor of it. The journal was rewritten, or the key is another journal's or newer than this copy.",
      );
    }
    if (!key || !checkpoint.isSignedBy(key))
      return createFailure("CHECKPOINT_INVALID", "The journal's key did not sign the checkpoint.");
    if (!sameHash) {
      return createFailure(
        "CHECKPOINT_MISMATCH",
        `The checkpoint has another hash for record ${size - 1}. The journal was rewritten.`,
      );
    }
    if (!this.#trustedKey) {
      const verifierKey = formatVerifierKey(checkpoint.journal, key);
      return {
        notProved: [
          `whose key signed the checkpoint: it is the one that the journal itself names, ${verifierKey}`,
        ],
      };
    }
    return {
      problem: this.#firstUnsealed,
      attestedCount: size,
      proved: [
        `the key's holder signed a checkpoint of ${size === records ? "all" : "the first"} ${formatCount(size, "record")}`,
      ],
      notProved: ["that this is the newest checkpoint: an older copy of the whole journal verifies too"],
    };
  }

  #applyRotation({ type, key, signature, prev_hash }: Record<string, unknown>): boolean {
    if (type !== "rotation" || !this.#id || !this.#key) return true;
    if (!isPublicKey(key) || typeof signature !== "string") return false;
    if (
      !verifySignature(
        Buffer.from(signature, "hex"),
        buildRotationPayload(this.#id, String(prev_hash), key),
        this.#key,
      )
    )
      return false;
    this.#key = key;
    this.#trusted ||= key === this.#trustedKey;
    return true;
  }
}
