import { randomBytes } from "node:crypto";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { Signer } from "../core/checkpoint.ts";
import { JournalError } from "../core/errors.ts";
import { DIGEST_KEY_FILE, KEYS_DIRECTORY } from "../core/format.ts";
import type { OpenJournalOptions } from "../core/types.ts";
import { createDirectory, listDirectory, readOptionalText, replaceFile } from "../file/durable.ts";
import type { BodyOf } from "../records/index.ts";
import { DataKeys, deriveSigner } from "./derive.ts";

const MIN_SECRET_LENGTH = 20;
const getSigningKeyFileName = (key: string) => `signing-${key.slice(-16)}.key`;
const generateSecret = () => randomBytes(32).toString("hex");

function validateSecret(secret: string): string {
  if (secret.trim().length >= MIN_SECRET_LENGTH) return secret.trim();
  throw new JournalError(
    "JOURNAL_INVALID_OPTION",
    `A journal's secret must be at least ${MIN_SECRET_LENGTH} random characters. Make one with: openssl rand -hex 32`,
  );
}

/** Loads a journal's keys from the configured secrets or from the key files in its directory. */
export class Keyring {
  readonly #secret: string | undefined;
  readonly #signingSecrets: string[];
  readonly #directory: string | undefined;

  constructor(options: Pick<OpenJournalOptions, "secret" | "signingSecrets">, directory: string | undefined) {
    const { SPANWARD_JOURNAL_SECRET, SPANWARD_JOURNAL_SIGNING_SECRETS } = process.env;
    const secret = options.secret ?? (SPANWARD_JOURNAL_SECRET || undefined);
    const signing =
      options.signingSecrets ?? SPANWARD_JOURNAL_SIGNING_SECRETS?.split(",").filter(Boolean) ?? [];
    this.#secret = secret === undefined ? undefined : validateSecret(secret);
    this.#signingSecrets = signing.map(validateSecret);
    this.#directory = directory && join(directory, KEYS_DIRECTORY);
    if (!this.#secret && !this.#directory) throw this.#createMissingKeyError("digest key");
  }

  /** Returns the body of a new journal's first record. May write key files, so the caller must have the lock. */
  async createJournalBody(id: string): Promise<BodyOf<"journal">> {
    // A key file that is already there may be the only key to a backup, so it is never overwritten.
    const secret =
      this.#secret ??
      (await this.#readKeyFile(DIGEST_KEY_FILE)) ??
      (await this.#writeKeyFile(DIGEST_KEY_FILE, generateSecret()));
    const signer =
      this.#secret && !this.#signingSecrets[0] ? deriveSigner(secret, id) : await this.createSigner(id);
    return { type: "journal", id, key: signer.key, key_check: new DataKeys(secret, id).keyCheck };
  }

  async loadDataKeys({ id, key_check }: BodyOf<"journal">): Promise<DataKeys> {
    const secrets = [this.#secret, await this.#readKeyFile(DIGEST_KEY_FILE)].filter(
      (secret) => secret !== undefined,
    );
    if (secrets.length === 0) throw this.#createMissingKeyError("digest key");
    const keys = secrets
      .map((secret) => new DataKeys(secret, id))
      .find(({ keyCheck }) => keyCheck === key_check);
    if (keys) return keys;
    throw new JournalError(
      "JOURNAL_KEYS_WRONG",
      `The journal was made with other keys than ${this.#secret ? "those derived from SPANWARD_JOURNAL_SECRET" : `those in ${this.#directory}`}`,
    );
  }

  /** Not cached, since another process may have rotated the key. */
  async loadSigners(id: string): Promise<Signer[]> {
    const files = this.#directory ? await listDirectory(this.#directory) : [];
    const storedSecrets = await Promise.all(
      files.filter((file) => file !== DIGEST_KEY_FILE).map((file) => this.#readKeyFile(file)),
    );
    const secrets = [...this.#signingSecrets, this.#secret, ...storedSecrets].filter(
      (secret) => secret !== undefined,
    );
    if (secrets.length === 0) throw this.#createMissingKeyError("signing key");
    return secrets.map((secret) => deriveSigner(secret, id));
  }

  async signer(id: string, key: string): Promise<Signer> {
    const signer = (await this.loadSigners(id)).find((candidate) => candidate.key === key);
    if (!signer) throw this.#createMissingKeyError("current signing key");
    return signer;
  }

  /** Returns a signer for the first signing secret or, if the journal uses key files, for a new key file. */
  async createSigner(id: string): Promise<Signer> {
    const [configuredSecret] = this.#signingSecrets;
    if (configuredSecret) return deriveSigner(configuredSecret, id);
    if (this.#secret && !(await this.#readKeyFile(DIGEST_KEY_FILE))) {
      throw new JournalError(
        "JOURNAL_KEYS_MISSING",
        "This journal's keys come from the environment. Put a new secret first in SPANWARD_JOURNAL_SIGNING_SECRETS, for every writer, and then rotate.",
      );
    }
    const secret = generateSecret();
    const signer = deriveSigner(secret, id);
    await this.#writeKeyFile(getSigningKeyFileName(signer.key), secret);
    return signer;
  }

  async deleteSigningKey(key: string): Promise<void> {
    if (this.#directory) await rm(join(this.#directory, getSigningKeyFileName(key)), { force: true });
  }

  async #readKeyFile(file: string): Promise<string | undefined> {
    return (this.#directory && (await readOptionalText(join(this.#directory, file)))?.trim()) || undefined;
  }

  async #writeKeyFile(file: string, secret: string): Promise<string> {
    if (!this.#directory) throw this.#createMissingKeyError("digest key");
    await createDirectory(this.#directory, 0o700);
    await replaceFile(join(this.#directory, file), `${secret}\n`, 0o600);
    return secret;
  }

  #createMissingKeyError(keyDescription: string): JournalError {
    const variables = `SPANWARD_JOURNAL_SECRET${keyDescription === "digest key" ? "" : " and, after a rotation, SPANWARD_JOURNAL_SIGNING_SECRETS"}`;
    return new JournalError(
      "JOURNAL_KEYS_MISSING",
      `The journal's ${keyDescription} is missing. ${this.#directory ? `Restore ${this.#directory}, or set` : "A journal in PostgreSQL needs"} ${variables}.`,
    );
  }
}
