import { isPlainObject } from "@spanward/common/objects";
import { readLog } from "../access/log.ts";
import { JournalError } from "../core/errors.ts";
import type { Witness } from "./checks/types.ts";
import { verifyJournal } from "./index.ts";

/**
 * Yields the witnesses in the `observed` records of the mirror journal `journal`. Throws if it fails
 * verification.
 */
export async function* mirrorWitnesses(journal: string): AsyncGenerator<Witness> {
  const { problem } = await verifyJournal({ journal });
  if (problem && problem.code !== "TORN_LINE") {
    const location = problem.line ? ` at line ${problem.line}` : "";
    throw new JournalError(
      "JOURNAL_BROKEN",
      `The mirror journal cannot be a witness, as it does not verify${location}. ${problem.message}`,
    );
  }
  for await (const entries of readLog({ journal, matches: ({ type }) => type === "observed" })) {
    for (const witness of entries.map((entry) => entry?.witness).filter(isPlainObject)) {
      yield { journal: String(witness.journal), seq: Number(witness.seq), hash: String(witness.hash) };
    }
  }
}
