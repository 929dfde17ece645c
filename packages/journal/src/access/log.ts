import { setTimeout } from "node:timers/promises";
import { parseObject } from "../core/canonical.ts";
import type { Source } from "../core/store.ts";
import { openSource } from "./location.ts";

const FOLLOW_INTERVAL_MS = 200;

/** A parsed, unverified line, or `undefined` if the line is not a JSON object. */
export type Entry = Record<string, unknown> | undefined;

interface LogOptions {
  /** A directory, a file or a `postgres://` URL. */
  journal: string;
  matches(entry: Record<string, unknown>): boolean;
  fromSeq?: number | undefined;
  /** Start this many matches from the end. */
  last?: number | undefined;
  /** Poll for new records indefinitely. */
  follow?: boolean | undefined;
}

async function findTailStartSeq(
  source: Source,
  { matches, fromSeq = 0, last = 0 }: LogOptions,
): Promise<number> {
  let remainingCount = last;
  for await (const lines of source.lines({ fromSeq, newestFirst: true })) {
    for (const entry of lines.map(parseObject)) {
      if (typeof entry?.seq !== "number") continue;
      if (last === 0) return entry.seq + 1;
      if (matches(entry) && --remainingCount === 0) return entry.seq;
    }
  }
  return fromSeq;
}

/**
 * Yields pages of matching entries, oldest first. Needs no keys and verifies nothing, so it can read a
 * corrupted journal.
 */
export async function* readLog(options: LogOptions): AsyncGenerator<Entry[]> {
  const source = await openSource(options.journal);
  try {
    let fromSeq = options.last === undefined ? options.fromSeq : await findTailStartSeq(source, options);
    for (;;) {
      for await (const lines of source.lines({ fromSeq })) {
        const entries = lines.map(parseObject);
        const newest = entries.findLast((entry) => typeof entry?.seq === "number");
        if (newest) fromSeq = Number(newest.seq) + 1;
        yield entries.filter((entry) => !entry || options.matches(entry));
      }
      if (!options.follow) return;
      await setTimeout(FOLLOW_INTERVAL_MS);
    }
  } finally {
    await source.close();
  }
}
