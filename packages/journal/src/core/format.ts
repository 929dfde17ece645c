import { hash } from "node:crypto";
import type { Head } from "./types.ts";

export const NEWLINE = 0x0a;
export const HASH_PREFIX = "sha256:";
export const MAX_LINE_BYTES = 16 * 1024 * 1024;
/** The predecessor of record 0. */
export const GENESIS_HEAD: Head = { seq: -1, hash: `sha256:${"0".repeat(64)}` };

export const RECORDS_FILE = "journal.jsonl";
/**
 * The name of the records file after a move to PostgreSQL. The rename prevents spending a budget in both
 * stores.
 */
export const MOVED_FILE = "journal.moved.jsonl";
export const CHECKPOINT_FILE = "checkpoint";
export const FAIRNESS_LOCK_FILE = "turnstile";
export const KEYS_DIRECTORY = "keys";
export const DIGEST_KEY_FILE = "digest.key";

/** `sha256:` and the hex SHA-256 of the text's UTF-8 bytes. */
export const hashText = (text: string | Uint8Array): string => `${HASH_PREFIX}${hash("sha256", text)}`;
