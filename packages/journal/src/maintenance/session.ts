import { formatVerifierKey } from "../core/checkpoint.ts";
import type { Head, OpenJournalOptions } from "../core/types.ts";
import type { Writer } from "../writer/writer.ts";

export type MaintenanceOptions = Pick<
  OpenJournalOptions,
  "journal" | "secret" | "signingSecrets" | "lockTimeoutMs"
>;

/** Opens an existing journal, runs `operation` and closes the journal. */
export async function withWriter<Result>(
  { journal, secret, signingSecrets, lockTimeoutMs }: MaintenanceOptions,
  operation: (writer: Writer<undefined>) => Promise<Result>,
  { ignoreCheckpoint = false } = {},
): Promise<Result> {
  const { openWriter } = await import("../writer/open.ts");
  const writer = await openWriter<undefined>(
    { journal, secret, signingSecrets, lockTimeoutMs },
    ignoreCheckpoint,
  );
  try {
    return await operation(writer);
  } finally {
    await writer.close();
  }
}

/** A journal's public key, and what the checkpoint that it has just signed covers. */
export interface Seal {
  readonly key: string;
  readonly records: number;
  readonly head: string;
}

export const createSeal = (journal: string, end: Head & { key: string }): Seal => ({
  key: formatVerifierKey(journal, end.key),
  records: end.seq + 1,
  head: end.hash,
});
