import { createRotationBody } from "../core/checkpoint.ts";
import { JournalError } from "../core/errors.ts";
import { createSeal, type MaintenanceOptions, type Seal, withWriter } from "./session.ts";

/** Signs the journal's head now. */
export function sealJournal(options: MaintenanceOptions): Promise<Seal> {
  return withWriter(options, async (writer) =>
    createSeal(writer.id, (await writer.checkpoints.writeCheckpoint()).end),
  );
}

/** Rotates the checkpoint signing key. Digests, and therefore budgets, are unchanged. */
export function rotateJournalKey(options: MaintenanceOptions): Promise<Seal> {
  return withWriter(options, async (writer) => {
    const { id, keyring } = writer;
    const previousSigner = await keyring.signer(id, (await writer.checkpoints.writeCheckpoint()).end.key);
    const { key } = await keyring.createSigner(id);
    await writer.transact((_state, transaction) => {
      if (key === previousSigner.key || writer.signingKey !== previousSigner.key) {
        throw new JournalError(
          "JOURNAL_INVALID_OPTION",
          "The key has been rotated already. To rotate again, put a new secret first in SPANWARD_JOURNAL_SIGNING_SECRETS.",
        );
      }
      transaction.append(createRotationBody(id, transaction.prevHash, previousSigner, key));
    });
    const { end } = await writer.checkpoints.writeCheckpoint();
    await keyring.deleteSigningKey(previousSigner.key);
    return createSeal(id, end);
  });
}

/** Signs the current head after the checkpoint or the last records were lost, and appends a `repair` record. */
export function resealJournal(options: MaintenanceOptions): Promise<Seal> {
  return withWriter(
    options,
    async (writer) => {
      // With no checkpoint to start from, this reads and checks every record.
      await writer.refresh();
      await writer.keyring.signer(writer.id, writer.signingKey);
      await writer.transact((_state, transaction) =>
        transaction.append({ type: "repair", cause: "resealed" }),
      );
      return createSeal(writer.id, (await writer.checkpoints.writeCheckpoint()).end);
    },
    { ignoreCheckpoint: true },
  );
}
