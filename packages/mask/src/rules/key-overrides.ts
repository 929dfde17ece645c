// Exceptions to the general classification of a key name. `classify/key.ts` interprets them.
// Each rule has examples in `testing/examples/key-value.ts`, under its `id`.

import type { KeywordClass } from "../types.ts";
import { freezeTable } from "./freeze.ts";
import { ONE_TIME_CODE_PREFIX_WORDS, RECOVERY_PREFIX_WORDS } from "./keywords.ts";
import { ANY, OPAQUE } from "./thresholds.ts";

interface KeyAlias {
  id: string;
  /** Matched against the key as written. */
  pattern: RegExp;
  replacement: string;
}

/** Replacements that are applied in order, before a key is split into words. */
export const KEY_ALIASES = freezeTable<KeyAlias>([
  // The vendor's name contains the keyword `auth`.
  { id: "auth0-name", pattern: /auth0/i, replacement: "" },
  {
    id: "bundler-host-credentials",
    pattern: /^BUNDLE_(?!BUILD__|LOCAL__|MIRROR__)\w+__(?:COM|ORG|IO|NET|DEV|TECH)$/i,
    replacement: "api-key",
  },
  { id: "honeycomb-header", pattern: /honeycomb[-_]team/i, replacement: "api-key" },
  { id: "aws-parameter-type", pattern: /^SecureString$/i, replacement: "api-key" },
  {
    id: "recovery-code",
    pattern: new RegExp(`(?:${RECOVERY_PREFIX_WORDS.join("|")})[-_ ]?code`, "i"),
    replacement: "Passcode",
  },
  {
    id: "one-time-code",
    pattern: new RegExp(`(?:${ONE_TIME_CODE_PREFIX_WORDS.join("|")})[-_ ]?code`, "i"),
    replacement: "Otp",
  },
  // The name of a tokenizer library.
  { id: "tiktoken-name", pattern: /tiktoken/i, replacement: "" },
]);

export interface PrefixOverride {
  id: string;
  /** The keywords to which the rule applies. Default: all but `exceptKeywords`. */
  keywords?: readonly string[];
  exceptKeywords?: readonly string[];
  /** Matched against the words before the keyword, in lower case and joined by spaces. */
  prefix?: RegExp;
  /** Whether the word before the keyword must be a strong prefix word. */
  requiresStrongPrefix?: boolean;
  result: KeywordClass | "not-sensitive";
}

/** Classifications that depend on the words before the keyword. The first matching rule applies. */
export const PREFIX_OVERRIDES = freezeTable<PrefixOverride>([
  // The salt of a password hash is public, unlike that of an application.
  { id: "hash-salt", keywords: ["salt"], prefix: /^$|(?:^| )(?:password|hash)$/, result: "not-sensitive" },
  {
    id: "application-salt",
    keywords: ["salt"],
    requiresStrongPrefix: true,
    result: { kind: "secret", threshold: ANY },
  },
  // `existingSecret` is the name of a Kubernetes Secret.
  {
    id: "helm-existing-secret",
    exceptKeywords: ["password"],
    prefix: /(?:^| )existing(?: |$)/,
    result: "not-sensitive",
  },
  {
    id: "s3-customer-key",
    exceptKeywords: ["pass", "pw"],
    prefix: /(?:sse|encryption).* customer$/,
    result: { kind: "secret", threshold: ANY },
  },
  // Next.js requires the prefix `NEXT_PUBLIC_`, whatever the variable contains.
  {
    id: "public-key",
    keywords: ["key", "token"],
    prefix: /^(?!next )(?:.* )?public(?: |$)|(?:^| )publishable(?: |$)/,
    result: "not-sensitive",
  },
  {
    id: "private-key",
    keywords: ["key"],
    prefix: /(?:^| )(?:priv|ssh|tls)\S*$/,
    requiresStrongPrefix: true,
    result: { kind: "private-key", threshold: ANY },
  },
  // In AWS APIs, `ClientToken` is an idempotency key.
  {
    id: "aws-client-token",
    keywords: ["token"],
    prefix: /(?:^| )client$/,
    result: { kind: "token", threshold: OPAQUE },
  },
]);

export interface SuffixOverride {
  id: string;
  /** The keywords to which the rule applies. Plural forms are listed separately. */
  keywords: readonly string[];
  suffix: string;
  /** `neutral` ignores the suffix. `not-metadata` exempts it from `METADATA_SUFFIXES` if it is the only suffix. */
  effect: "neutral" | "not-metadata";
}

/** Words after the keyword that have a special meaning with that keyword. */
export const SUFFIX_OVERRIDES = freezeTable<SuffixOverride>([
  {
    id: "pin-code",
    keywords: ["pin", "pins", "otp", "otps", "pass", "secret", "secrets"],
    suffix: "code",
    effect: "neutral",
  },
  { id: "vault-approle-secret-id", keywords: ["secret"], suffix: "id", effect: "not-metadata" },
]);
