import { JournalError } from "../core/errors.ts";
import type { Batch, BlobKey } from "../core/store.ts";
import type { AttachmentKind, Transaction } from "../core/types.ts";
import type { DataKeys } from "../keys/derive.ts";
import type { Envelope, RecordBody } from "../records/index.ts";
import { encodeAttachment } from "./attachments.ts";
import type { Replica } from "./replica.ts";
import type { Position } from "./snapshot.ts";

/** Accumulates the records and attachments of several transactions for one commit. */
export class BatchBuilder<State> implements Transaction, Batch {
  readonly lines: string[] = [];
  put: (BlobKey & { data: Buffer })[] = [];
  remove: BlobKey[] = [];
  now = 0;
  /** The journal's position after the commit. The replica is ahead of it if a callback threw after appending. */
  end: Position;
  readonly #replica: Replica<State>;
  readonly #keys: DataKeys;
  #running = false;

  constructor(replica: Replica<State>, keys: DataKeys) {
    this.#replica = replica;
    this.#keys = keys;
    this.end = replica.position;
  }

  get seq(): number {
    return this.#replica.position.seq + 1;
  }

  get prevHash(): string {
    return this.#replica.position.hash;
  }

  /** Runs `callback`. If it throws, its records and attachments are discarded. */
  run<Result>(callback: (state: State, transaction: Transaction) => Result, now: number): Result {
    const { put, remove } = this;
    const lineCount = this.lines.length;
    this.now = now;
    this.#running = true;
    try {
      const result = callback(this.#replica.state, this);
      this.end = this.#replica.position;
      return result;
    } catch (error) {
      this.lines.length = lineCount;
      this.put = put;
      this.remove = remove;
      throw error;
    } finally {
      this.#running = false;
    }
  }

  append<Body extends RecordBody>(body: Body): Body & Envelope {
    this.#checkRunning();
    const { record, line } = this.#replica.extend(body, this.now);
    this.lines.push(line);
    return record;
  }

  attach(kind: AttachmentKind, name: string, text: string): void {
    this.#checkRunning();
    this.put = [...this.put, encodeAttachment(this.#keys, kind, name, text)];
    this.remove = this.remove.filter((blobKey) => blobKey.namespace !== kind || blobKey.name !== name);
  }

  detach(kind: AttachmentKind, name: string): void {
    this.#checkRunning();
    this.remove = [...this.remove, { namespace: kind, name }];
  }

  #checkRunning(): void {
    if (!this.#running)
      throw new JournalError(
        "JOURNAL_CLOSED",
        "Transaction is closed: call append(), attach() and detach() synchronously inside the transact() callback.",
      );
  }
}
