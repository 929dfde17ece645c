import { hashText } from "../core/format.ts";
import type { BlobKey, Source } from "../core/store.ts";
import type { Fold, Head } from "../core/types.ts";
import type { DataKeys } from "../keys/derive.ts";

/** A chain head with the data that a writer needs to append after it. */
export interface Position extends Head {
  /** The record's time, in epoch milliseconds. */
  readonly time: number;
  /** The checkpoint signing key at this position. */
  readonly key: string;
}

const getSnapshotKey = (fold: { name: string }): BlobKey => ({
  namespace: "snapshots",
  name: hashText(fold.name).slice(-16),
});
const getSnapshotLabel = (fold: { name: string }) => `snapshots/${fold.name}`;

/** Encrypts the snapshot, so that write access to the store is not enough to forge a budget. */
export function saveSnapshot<State>(fold: Fold<State>, keys: DataKeys, position: Position, state: State) {
  const data = keys.encrypt(getSnapshotLabel(fold), `${JSON.stringify(position)}\n${fold.save(state)}`);
  return { ...getSnapshotKey(fold), data };
}

/** Returns `undefined` on any failure, since a snapshot is only a cache. */
export async function loadSnapshot<State>(fold: Fold<State>, keys: DataKeys, source: Source) {
  try {
    const data = await source.get(getSnapshotKey(fold));
    const text = data && keys.decrypt(getSnapshotLabel(fold), data);
    if (!text) return undefined;
    const newlineIndex = text.indexOf("\n");
    const position: Position = JSON.parse(text.slice(0, newlineIndex));
    return { position, state: fold.load(text.slice(newlineIndex + 1)), bytes: data.length };
  } catch {
    return undefined;
  }
}
