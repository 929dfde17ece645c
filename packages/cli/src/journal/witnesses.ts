import { createReadStream, statSync } from "node:fs";
import { text } from "node:stream/consumers";
import type { Witness } from "@spanward/journal";
import { isDatabase } from "@spanward/journal/access/location";
import { parseObject } from "@spanward/journal/core/canonical";
import { mirrorWitnesses } from "@spanward/journal/verify/mirror";
import { getAttribute, readTraces } from "../traces/index.ts";

/** An upper bound on the size of a journal's first record. */
const MAX_FIRST_RECORD_BYTES = 4096;

async function isJournal(path: string): Promise<boolean> {
  if (isDatabase(path)) return true;
  const stats = statSync(path, { throwIfNoEntry: false });
  // A pipe can be read only once, so it is assumed to contain traces.
  if (!stats?.isFile()) return stats?.isDirectory() ?? false;
  const [firstLine = ""] = (await text(createReadStream(path, { end: MAX_FIRST_RECORD_BYTES })))
    .trim()
    .split("\n");
  return parseObject(firstLine)?.prev_hash !== undefined;
}

async function* readTraceWitnesses(path: string): AsyncGenerator<Witness> {
  for await (const span of readTraces(path)) {
    const [journal, seq, hash] = ["id", "seq", "hash"].map((name) =>
      getAttribute(span, `spanward.journal.${name}`),
    );
    if (typeof journal === "string" && typeof hash === "string")
      yield { journal, seq: Number(seq ?? Number.NaN), hash };
  }
}

export async function* readWitnesses(paths: string[]): AsyncGenerator<Witness> {
  for (const path of paths) yield* (await isJournal(path)) ? mirrorWitnesses(path) : readTraceWitnesses(path);
}
