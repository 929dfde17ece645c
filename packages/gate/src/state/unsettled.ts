import type { RecordOf } from "@spanward/journal";
import { getOrInsert } from "./maps.ts";

/** The fields of a decision that settling, refunding and listing need. Thousands may be in memory. */
export type CallEntry = Pick<
  RecordOf<"decision">,
  "id" | "seq" | "ts" | "agent" | "mandate" | "action" | "tenant" | "order" | "key" | "facts" | "trace_id"
>;

/** A row's timestamp, agent, mandate, action and tenant are indexes into `strings`, since most recur. */
type Row = [
  id: string,
  seq: number,
  facts: CallEntry["facts"],
  interned: [number, number, number, number, number],
  ...unique: (string | null | undefined)[],
];

export interface PackedCalls {
  strings: (string | null | undefined)[];
  rows: Row[];
}

/** Packs `calls` compactly: they can dominate a snapshot, which is serialized while the journal is locked. */
export function packCalls(calls: Map<string, CallEntry>): PackedCalls {
  const indexes = new Map<string | undefined, number>();
  const getNextIndex = () => indexes.size;
  const intern = (text: string | undefined) => getOrInsert(indexes, text, getNextIndex);
  const rows = Array.from(
    calls.values(),
    ({ id, seq, facts, ts, agent, mandate, action, tenant, order, key, trace_id }): Row => [
      id,
      seq,
      facts,
      [intern(ts), intern(agent), intern(mandate), intern(action), intern(tenant)],
      order,
      key,
      trace_id,
    ],
  );
  return { strings: [...indexes.keys()], rows };
}

export function unpackCalls({ strings, rows }: PackedCalls): Map<string, CallEntry> {
  const calls = new Map<string, CallEntry>();
  for (const [id, seq, facts, [ts, agent, mandate, action, tenant], order, key, trace] of rows)
    calls.set(id, {
      id,
      seq,
      ts: strings[ts] ?? "",
      agent: strings[agent] ?? "",
      mandate: strings[mandate] ?? "",
      action: strings[action] ?? undefined,
      tenant: strings[tenant] ?? undefined,
      order: order ?? undefined,
      key: key ?? undefined,
      facts,
      trace_id: trace ?? undefined,
    });
  return calls;
}
