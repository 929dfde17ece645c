import { createMasker, type MaskedSecret, type Masker } from "@spanward/mask";
import { filterObjects, isFields, type TraceRecord, toNonEmptyString, unwrapJson } from "../traces/record.ts";
import { canNarrow, classifyField, classifyKey, classifyObject, type SourceCategory } from "./categories.ts";

export type Secret = Required<MaskedSecret>;

/** One secret in one top-level field of one record. */
export interface Occurrence extends Secret {
  field: string;
  /** The categories in which the secret occurs within the field, in text order. */
  categories: [SourceCategory, ...SourceCategory[]];
  time: number | undefined;
}

const NO_SECRETS: readonly Secret[] = [];
/** A secret that is nested more deeply gets the category of its top-level field. */
const MAX_CLASSIFICATION_DEPTH = 64;
const MAX_CACHED_VALUE_LENGTH = 2048;
const LOOKUPS_PER_CACHE_RESET = 50_000;
const MASKER_LIMITS = { maxLength: 2 ** 28, maxDepth: 1000 };

/** Detects secrets by observing a masker, so that the audit reports exactly what masking would replace. */
export class SecretScanner {
  /** The number of values that exceeded the masker's length or depth limit. */
  failureCount = 0;
  readonly #masker: Masker;
  #detectedSecrets: Secret[] | undefined;
  /** Results by field name and value. Traces repeat names and messages, and spans share one resource. */
  readonly #cache = new Map<string, Map<unknown, readonly Secret[]>>();
  #lookupCount = 0;

  constructor(fingerprintKey: string, pii: boolean) {
    this.#masker = createMasker({ fingerprintKey, pii, ...MASKER_LIMITS }).observe({
      onSecret: ({ kind, fingerprint = "" }) => {
        this.#detectedSecrets ??= [];
        this.#detectedSecrets.push({ kind, fingerprint });
      },
      onFailure: () => this.failureCount++,
    });
  }

  findSecrets(name: string, value: unknown): readonly Secret[] {
    if (!value || value === true || (Array.isArray(value) && value.length === 0)) return NO_SECRETS;
    const isCacheable =
      typeof value === "string"
        ? value.length <= MAX_CACHED_VALUE_LENGTH
        : name === "resource" || name === "scope";
    if (!isCacheable) return this.#search(name, value);
    if (++this.#lookupCount % LOOKUPS_PER_CACHE_RESET === 0) this.#cache.clear();
    let secretsByValue = this.#cache.get(name);
    if (!secretsByValue) {
      secretsByValue = new Map();
      this.#cache.set(name, secretsByValue);
    }
    let secrets = secretsByValue.get(value);
    if (!secrets) {
      secrets = this.#search(name, value);
      secretsByValue.set(value, secrets);
    }
    return secrets;
  }

  #search(name: string, value: unknown): readonly Secret[] {
    this.#detectedSecrets = undefined;
    this.#masker.field(name, value);
    return this.#detectedSecrets ?? NO_SECRETS;
  }

  /** Masks `text`, and also redacts each word whose fingerprint satisfies `isSecret`. */
  sanitize(text: string, isSecret: (fingerprint: string) => boolean): string {
    const redactWord = (word: string) =>
      this.findSecrets("password", word).some(({ fingerprint }) => isSecret(fingerprint))
        ? "[REDACTED]"
        : word;
    const masked = this.#masker.text(text);
    return [/\S+/g, /[\w-]+/g].reduce(
      (result, words) => result.replace(words, redactWord),
      redactWord(masked),
    );
  }

  findOccurrences(record: TraceRecord): Occurrence[] {
    const findOccurrences: Occurrence[] = [];
    const visit = (name: string, value: unknown, field = name) => {
      const secrets = this.findSecrets(name, value);
      if (secrets.length === 0) return;
      const { category, usesEndTime } = classifyField(record, field);
      const time = usesEndTime ? record.endTime : record.startTime;
      const categories = this.#classifyOccurrences(name, value, category);
      for (const secret of new Map(secrets.map((secret) => [secret.fingerprint, secret])).values()) {
        // Some secrets are detected only in the whole field, such as an object key or part of a name-value pair.
        findOccurrences.push({
          ...secret,
          field,
          time,
          categories: categories.get(secret.fingerprint) ?? [category],
        });
      }
    };
    const { attributes, fields } = record;
    visit("name", record.name);
    for (const name in attributes) {
      visit(name, attributes[name]);
      visit("", name, "an attribute's name");
    }
    for (const name in fields) {
      if (name === "body")
        visit(name, fields.body, toNonEmptyString(attributes["event.name"]) ?? record.name);
      else if (name !== "events" || !Array.isArray(fields.events)) visit(name, fields[name]);
    }
    for (const event of filterObjects(fields.events)) visit("event", event, toNonEmptyString(event.name));
    return findOccurrences;
  }

  /** Traverses `value`, including JSON in strings, and returns the categories of each fingerprint. */
  #classifyOccurrences(
    name: string,
    value: unknown,
    fieldCategory: SourceCategory,
  ): Map<string, Occurrence["categories"]> {
    const categoriesByFingerprint = new Map<string, Occurrence["categories"]>();
    const descend = (name: string, value: unknown, category: SourceCategory, depth: number): void => {
      if (depth > MAX_CLASSIFICATION_DEPTH) return;
      const shouldDescend = canNarrow(category);
      const parsed = shouldDescend ? unwrapJson(value) : value;
      if (shouldDescend && Array.isArray(parsed)) {
        for (const item of parsed) descend(name, item, category, depth + 1);
      } else if (shouldDescend && isFields(parsed)) {
        const objectCategory = classifyObject(parsed, category);
        for (const key in parsed) descend(key, parsed[key], classifyKey(key, objectCategory), depth + 1);
      } else {
        for (const { fingerprint } of this.findSecrets(name, parsed)) {
          const categories = categoriesByFingerprint.get(fingerprint);
          if (!categories) categoriesByFingerprint.set(fingerprint, [category]);
          else if (!categories.includes(category)) categories.push(category);
        }
      }
    };
    if (canNarrow(fieldCategory)) descend(name, value, fieldCategory, 0);
    return categoriesByFingerprint;
  }
}
