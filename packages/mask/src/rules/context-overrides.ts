// Exceptions that depend on the text around a key or a value. `detectors/key-value/overrides.ts` interprets them.
// Each rule has examples in `testing/examples/key-value.ts`, under its `id`.

import type { KeywordClass } from "../types.ts";
import { freezeTable } from "./freeze.ts";
import { ANY, RANDOM } from "./thresholds.ts";

export interface KeyContextOverride {
  id: string;
  /** The key as written. Default: any sensitive key. */
  key?: string;
  /** Whether a quote must follow the key, or must not. Default: either. */
  isQuoted?: boolean;
  /** The character before the key. It is cheaper to test than `precededBy`. */
  previousCharacter?: string;
  /** The text after the key and its closing quote, in lower case. */
  followedBy?: string;
  /** Matched against the text before the key. It must end in `$`. */
  precededBy?: RegExp;
  /** `unchanged` keeps the classification, and exempts the key from the later rules. */
  result: KeywordClass | "not-sensitive" | "unchanged";
}

/** Reclassifies a sensitive key by its context. The first matching rule applies. */
export const KEY_CONTEXT_OVERRIDES = freezeTable<KeyContextOverride>([
  {
    id: "client-key-argument",
    key: "key",
    isQuoted: false,
    followedBy: "=",
    precededBy: /(?:login|Client)\($/,
    result: { kind: "api-key", threshold: RANDOM },
  },
  { id: "key-parameter", key: "key", isQuoted: false, followedBy: "=", result: "unchanged" },
  {
    id: "key-variable",
    key: "KEY",
    isQuoted: false,
    followedBy: "=",
    result: { kind: "api-key", threshold: RANDOM },
  },
  {
    id: "key-constant",
    key: "KEY",
    isQuoted: false,
    followedBy: " = ",
    result: { kind: "api-key", threshold: RANDOM },
  },
  {
    id: "own-key",
    key: "key",
    followedBy: " is",
    precededBy: /\b(?:my|y?our) $/i,
    result: { kind: "api-key", threshold: ANY },
  },
  {
    id: "working-directory-command",
    key: "pwd",
    previousCharacter: "(",
    precededBy: /\$\($/,
    result: "not-sensitive",
  },
  {
    id: "working-directory-variable",
    key: "PWD",
    previousCharacter: "{",
    precededBy: /\$\{$/,
    result: "not-sensitive",
  },
  {
    id: "gcloud-secret-name",
    key: "--secret",
    precededBy: /secrets versions [^\n]*$/,
    result: "not-sensitive",
  },
  { id: "french-key-fingerprint", key: "clé", precededBy: /empreinte de \w+ $/, result: "not-sensitive" },
  {
    id: "helm-checksum-annotation",
    previousCharacter: "/",
    precededBy: /checksum\/$/,
    result: "not-sensitive",
  },
  {
    id: "terraform-block-labels",
    isQuoted: true,
    followedBy: ' "',
    precededBy: /(?:resource|data) "$/,
    result: "not-sensitive",
  },
]);

export interface ValueExclusion {
  id: string;
  /** Matched against the key as written. */
  key: RegExp;
  value: RegExp;
  /** The start of the next word after the value, in lower case. Default: any. */
  nextWord?: string;
}

/** Values that are not secrets under one particular key. */
export const VALUE_EXCLUSIONS = freezeTable<ValueExclusion>([
  // The setting contains the id or the fingerprint of a PGP key.
  { id: "git-signing-key", key: /signingkey$/, value: /^(?:0x)?(?:[\dA-F]{16}|[\dA-F]{40})$/ },
  // CrewAI identifies a crew, a task or an agent by the MD5 digest of its description.
  { id: "crewai-digest", key: /(?:^|\.)(?:crew|task|agent)[._]key$/, value: /^[\da-f]{32}$/ },
  { id: "crewai-list-digest", key: /^key$/, value: /^[\da-f]{32}$/, nextWord: 'id": "' },
  { id: "go-test-result", key: /^PASS$/, value: /^Test[A-Z_]\w*[a-z]{3}/ },
  { id: "test-summary-count", key: /^pass$/i, value: /^\d+$/, nextWord: "fail" },
]);
