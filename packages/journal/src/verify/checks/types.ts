import type { JournalRecord } from "../../records/index.ts";

/** A journal position recorded in a span or in a mirror journal. */
export interface Witness {
  readonly journal: string;
  readonly seq: number;
  readonly hash: string;
}

export interface Finding {
  readonly code: string;
  readonly message: string;
  /** Verification was not possible, as when a document is missing. If unset, the journal is broken. */
  readonly unchecked?: boolean | undefined;
}

export interface Problem {
  readonly code: string;
  readonly message: string;
  /** One-based, including blank lines. Null if the problem is not specific to a line. */
  readonly line: number | null;
  /** The `seq` expected at `line`. */
  readonly seq: number | null;
}

/** Checks the semantics of records. Receives each in order, after its hash, link and schema are verified. */
export interface Inspector {
  inspect(record: JournalRecord): Finding | undefined | Promise<Finding | undefined>;
  /** Called if `inspect` returned no finding. Each string completes "Proved:" or "Not proved:". */
  finish(): { proved: string[]; notProved: string[] };
}

export interface InspectorContext {
  /** Returns the stored passport or mandate with `hash`, or `undefined` if it is missing or does not match. */
  readDocument(hash: string): Promise<string | undefined>;
}

export type InspectorFactory = (context: InspectorContext) => Inspector;

export interface VerifyOptions {
  /** A file, a directory, a `postgres://` URL, `-` for standard input, or the bytes themselves. */
  journal: string | AsyncIterable<Uint8Array>;
  /** The journal's public key, from a source that you trust. A checkpoint must then cover every record. */
  key?: string | undefined;
  /** The text of a checkpoint that overrides the stored one. */
  checkpoint?: string | undefined;
  /** Record hashes stored elsewhere. Each must occur in the journal. */
  anchors?: Iterable<string> | undefined;
  witnesses?: Iterable<Witness> | AsyncIterable<Witness> | undefined;
  inspector?: InspectorFactory | undefined;
  onProgress?: ((doneBytes: number, totalBytes: number | undefined) => void) | undefined;
}

export interface Verification {
  readonly ok: boolean;
  /** `unchecked` is neither a pass nor a sign of forgery. */
  readonly verdict: "holds" | "broken" | "unchecked";
  /** The number of valid records. `head` is the hash of the last one. */
  readonly records: number;
  readonly head: string | null;
  /** The id in the first record. Null for a journal that another program wrote. */
  readonly journal: string | null;
  readonly problem: Problem | null;
  readonly proved: string[];
  readonly notProved: string[];
}
