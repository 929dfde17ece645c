import { randomUUID } from "node:crypto";
import { FORMAT_VERSION, hashText, type Journal, type Transaction } from "@spanward/journal";
import { DenialLimiter } from "../decide/denial-limiter.ts";
import { gateFold } from "../state/fold.ts";
import type { GateJournal } from "../state/open.ts";
import type { State } from "../state/state.ts";
import { formatIsoTime } from "../state/time.ts";
import { resolveTime } from "../state/timeline.ts";

const DIGEST_LENGTH = 32;

/**
 * Returns a journal that applies each record to the gate's fold and then discards it. It serves one caller at
 * a time, and does not roll back a transaction that throws. Its digests are unkeyed, because none is stored.
 */
export function createMemoryJournal(clock: () => number): GateJournal {
  const id = randomUUID();
  const state = gateFold.initial(id);
  const head = { seq: 0, hash: hashText(id) };
  const attachments = new Map<string, Map<string, string>>();
  const getTime = () => resolveTime(state.timeline, clock());

  const transaction: Transaction = {
    get now() {
      return getTime();
    },
    get seq() {
      return head.seq + 1;
    },
    get prevHash() {
      return head.hash;
    },
    append(body) {
      const envelope = {
        v: FORMAT_VERSION,
        seq: ++head.seq,
        ts: formatIsoTime(getTime()),
        prev_hash: head.hash,
      };
      const text = JSON.stringify({ ...body, ...envelope });
      head.hash = hashText(text);
      const record = Object.assign(JSON.parse(text), { hash: head.hash });
      gateFold.apply(state, record);
      return record;
    },
    attach: (kind, name, text) => attachments.set(kind, (attachments.get(kind) ?? new Map()).set(name, text)),
    detach: (kind, name) => attachments.get(kind)?.delete(name),
  };

  const journal: Journal<State> = {
    id,
    head,
    state,
    now: getTime,
    digest: (purpose, text) => `hmac:${hashText(`${purpose}\n${text}`).slice(-DIGEST_LENGTH)}`,
    transact: async (callback) => callback(state, transaction),
    refresh: () => undefined,
    read() {
      throw new Error("An in-memory journal does not retain its records.");
    },
    readAttachment: async (kind, name) => attachments.get(kind)?.get(name),
    listAttachments: async (kind) => [...(attachments.get(kind)?.keys() ?? [])],
    close: async () => {},
  };
  const denials = new DenialLimiter(journal);
  return { journal, denials, close: () => denials.close() };
}
