/**
 * What a format was checked against. Prefer the URL of the vendor's page that documents the anchors. Without one:
 * - `vendor`: the vendor's documentation or code.
 * - `vendor-partial`: the same, for the prefix or the length alone.
 * - `other-scanners`: the rules of the secret scanners that docs/masking-kinds.md lists.
 * - `third-party`: only other people's pages or code.
 * - `unverified`: nothing.
 */
type RuleSource =
  `https://${string}` | "vendor" | "vendor-partial" | "other-scanners" | "third-party" | "unverified";

/** A vendor's token format: an optional `head`, one of `anchors`, then `body`. */
export interface TokenRuleDefinition {
  /** Unique among the token rules. The key of the rule's examples in `testing/examples/vendors.ts`. */
  id: string;
  /** The kind that placeholders and findings report. Default: `id`. */
  kind?: string;
  /** Matches the part of the token before the anchor, and ends in `$`. Omit it if the anchor is a prefix. */
  head?: RegExp;
  /** Case-sensitive literals of at least 2 characters. Every token contains one of them. */
  anchors: readonly string[];
  /**
   * Matches directly after the anchor. The match is extended over any following `[\w-]`, so `body` needs only
   * the minimum length. If it ends in a capture group, the secret starts at that group, and the anchor is kept.
   */
  body: RegExp;
  /**
   * If true, `body` must match, because other strings contain the anchor too. If false, the anchor is specific
   * to the vendor, and a random body that is truncated or has another format is masked as well.
   */
  strict: boolean;
  source: RuleSource;
}

/** A `TokenRuleDefinition` with its defaults filled in. */
export interface TokenRule extends Omit<TokenRuleDefinition, "kind" | "head"> {
  kind: string;
  head: RegExp | undefined;
}
