import { hash as digest, randomBytes } from "node:crypto";
import { z } from "zod";
import { MAX_TEXT_LENGTH } from "./defaults.ts";
import { JsonFileStore } from "./json-file-store.ts";

const TOKEN_PREFIX = "spw_";
const TOKEN_BYTES = 24;
const ID_LENGTH = 12;
const TOKEN_PATTERN = new RegExp(`^${TOKEN_PREFIX}[0-9a-f]{${TOKEN_BYTES * 2}}$`);
const ID_PATTERN = new RegExp(`^[0-9a-f]{${ID_LENGTH}}$`);

const grantSchema = z.strictObject({
  /** A prefix of `hash`, which is safe to display. */
  id: z.string().regex(ID_PATTERN),
  hash: z.string().regex(/^[0-9a-f]{64}$/),
  name: z.string().optional(),
  agent: z.string().min(1),
  mandateId: z.string().min(1),
  tenant: z.string().min(1).max(MAX_TEXT_LENGTH).optional(),
  readOnly: z.boolean().optional(),
  createdAt: z.iso.datetime(),
  expiresAt: z.iso.datetime().optional(),
});

type StoredGrant = z.infer<typeof grantSchema>;
/** The scope and metadata of one token. */
export type Grant = Omit<StoredGrant, "hash">;
export type NewGrant = Omit<Grant, "id" | "createdAt">;

export interface Tokens {
  /** Returns the new token. Only its hash is stored, so it cannot be retrieved again. */
  add(grant: NewGrant): Promise<Grant & { token: string }>;
  /** Oldest first. */
  list(): Promise<Grant[]>;
  /** Revokes a token by id or by value, effective from the next request. Returns whether it existed. */
  revoke(idOrToken: string): Promise<boolean>;
  /** Returns `undefined` if `token` is unknown, revoked or expired. */
  find(token: string): Grant | undefined;
}

// A token has 192 random bits, so it needs neither a slow hash nor a constant-time comparison of hashes.
const hashToken = (token: string) => digest("sha256", token);
const toTokenId = (hash: string) => hash.slice(0, ID_LENGTH);

export function openTokens(dataDirectory: string): Tokens {
  const store = new JsonFileStore(dataDirectory, "tokens", grantSchema);
  const cache = new Map<string, { revision: string; grant: StoredGrant | undefined }>();

  function readGrant(id: string): StoredGrant | undefined {
    const revision = store.getRevision(id);
    if (revision === undefined) cache.delete(id);
    else if (cache.get(id)?.revision !== revision) cache.set(id, { revision, grant: store.get(id) });
    return cache.get(id)?.grant;
  }

  return {
    async add(newGrant) {
      for (;;) {
        const token = TOKEN_PREFIX + randomBytes(TOKEN_BYTES).toString("hex");
        const hash = hashToken(token);
        const grant = { id: toTokenId(hash), ...newGrant, createdAt: new Date().toISOString() };
        if (await store.create(grant.id, { ...grant, hash })) return { ...grant, token };
      }
    },

    async list() {
      const grants = (await store.list()).map(({ hash: _, ...grant }) => grant);
      return grants.sort((a, b) => a.createdAt.localeCompare(b.createdAt));
    },

    async revoke(idOrToken) {
      const id = TOKEN_PATTERN.test(idOrToken) ? toTokenId(hashToken(idOrToken)) : idOrToken;
      return ID_PATTERN.test(id) && store.delete(id);
    },

    find(token) {
      if (!TOKEN_PATTERN.test(token)) return undefined;
      const hash = hashToken(token);
      const grant = readGrant(toTokenId(hash));
      const isExpired = grant?.expiresAt !== undefined && Date.now() >= Date.parse(grant.expiresAt);
      return grant?.hash === hash && !isExpired ? grant : undefined;
    },
  };
}
