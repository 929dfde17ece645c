import { rename } from "node:fs/promises";
import { join } from "node:path";
import { syncDirectory } from "@spanward/common/files";
import { DEFAULT_LOCK_TIMEOUT_MS, isDatabase } from "../access/location.ts";
import { canonicalJson } from "../core/canonical.ts";
import { chainRecord, readRecord } from "../core/chain.ts";
import { createRotationBody, signCheckpoint } from "../core/checkpoint.ts";
import { getErrorCode, JournalError } from "../core/errors.ts";
import { DIGEST_KEY_FILE, GENESIS_HEAD, KEYS_DIRECTORY, MOVED_FILE, RECORDS_FILE } from "../core/format.ts";
import { type Batch, BLOB_NAMESPACES, readLine, type Source } from "../core/store.ts";
import type { Head } from "../core/types.ts";
import { Keyring } from "../keys/keyring.ts";
import { PostgresStore } from "../postgres/store.ts";
import type { RecordOf } from "../records/index.ts";
import type { Position } from "../writer/snapshot.ts";
import type { Writer } from "../writer/writer.ts";
import { createSeal, type MaintenanceOptions, type Seal, withWriter } from "./session.ts";

export interface MoveOptions extends MaintenanceOptions {
  /** A `postgres://` URL at which there is no journal yet. */
  to: string;
}

/** Returns the keyring that the journal will use without its directory's key files. */
async function loadExternalKeyring(writer: Writer<undefined>, options: MaintenanceOptions): Promise<Keyring> {
  const first = readRecord((await readLine(writer.store, 0)) ?? "") as RecordOf<"journal">;
  try {
    const keyring = new Keyring(options, undefined);
    await keyring.loadDataKeys(first);
    return keyring;
  } catch {
    throw new JournalError(
      "JOURNAL_KEYS_MISSING",
      `In PostgreSQL the journal's keys come from SPANWARD_JOURNAL_SECRET. Set it, here and for every writer, to the content of ${join(writer.store.name, KEYS_DIRECTORY, DIGEST_KEY_FILE)}.`,
    );
  }
}

/** Stages every blob and every record except the last in `target`. Returns the last record's line. */
async function stageCopy(source: Source, target: PostgresStore, end: Head): Promise<string[]> {
  let previous = GENESIS_HEAD;
  let pendingLines: string[] = [];
  for await (const page of source.lines({ toSeq: end.seq })) {
    for (const line of page) {
      const record = readRecord(line, previous);
      previous = record;
      pendingLines.push(canonicalJson(record));
    }
    if (pendingLines.length > 1) await target.stage({ lines: pendingLines.slice(0, -1) });
    pendingLines = pendingLines.slice(-1);
  }
  if (previous.hash !== end.hash)
    throw new JournalError("JOURNAL_BROKEN", "The journal changed while it was being moved");
  for (const namespace of BLOB_NAMESPACES) {
    for (const name of await source.list(namespace)) {
      const data = await source.get({ namespace, name });
      if (data) await target.stage({ put: [{ namespace, name, data }] });
    }
  }
  return pendingLines;
}

/**
 * Signs the final checkpoint. If the signing key exists only as a file, first rotates to a key of
 * `externalKeyring`.
 */
async function signWithExternalKey(writer: Writer<undefined>, externalKeyring: Keyring, end: Position) {
  const { id } = writer;
  const current = await writer.keyring.signer(id, end.key);
  const signers = await externalKeyring.loadSigners(id);
  const signer = signers.find(({ key }) => key === end.key) ?? signers[0] ?? current;
  const rotation =
    signer.key === end.key
      ? undefined
      : chainRecord(
          createRotationBody(id, end.hash, current, signer.key),
          end,
          new Date(writer.now()).toISOString(),
        );
  const head = rotation?.record ?? end;
  return {
    lines: rotation ? [rotation.line] : [],
    checkpoint: signCheckpoint(id, head, signer),
    seal: createSeal(id, { ...head, key: signer.key }),
  };
}

/** Deactivates `directory` before committing `target`, so that a failure never leaves two active journals. */
async function switchOver(directory: string, target: PostgresStore, last: Batch): Promise<void> {
  const [live, retired] = [join(directory, RECORDS_FILE), join(directory, MOVED_FILE)];
  await rename(live, retired);
  try {
    await syncDirectory(directory);
    await target.commit(last);
  } catch (error) {
    if (getErrorCode(error) !== "JOURNAL_WRITE_UNCERTAIN") await rename(retired, live);
    throw error;
  }
}

export async function moveToDatabase({ to, ...options }: MoveOptions): Promise<Seal> {
  if (isDatabase(options.journal) || !isDatabase(to)) {
    throw new JournalError(
      "JOURNAL_INVALID_OPTION",
      "`journal` must be a directory path and `to` must be a postgres:// URL.",
    );
  }
  return withWriter(options, async (writer) => {
    const externalKeyring = await loadExternalKeyring(writer, options);
    const target = await PostgresStore.open(to, {
      create: true,
      lockTimeoutMs: options.lockTimeoutMs ?? DEFAULT_LOCK_TIMEOUT_MS,
    });
    return writer
      .runWithLock(async (end) => {
        const { lines, checkpoint, seal } = await signWithExternalKey(writer, externalKeyring, end);
        try {
          if ((await target.lock()).lines.length > 0) {
            throw new JournalError(
              "JOURNAL_EXISTS",
              `There is already a journal at ${target.name}. Name another with ?journal=.`,
            );
          }
          const last = await stageCopy(writer.store, target, end);
          await switchOver(writer.store.name, target, { lines: [...last, ...lines], checkpoint });
          return { result: seal };
        } finally {
          await target.commit({});
        }
      })
      .finally(() => target.close());
  });
}
