// The syntax of particular languages and tools between a key and its value, with one table for each position.
// `detectors/key-value/syntax.ts` interprets the rules. Each has examples in `testing/examples/key-value.ts`.

import type { ValueThreshold } from "../types.ts";
import { freezeTable } from "./freeze.ts";
import { ANY, LIKELY } from "./thresholds.ts";

export interface LiteralRule {
  id: string;
  /** The text at the cursor, in lower case. It matches in either case. */
  literal: string;
  /** Optional text after `literal`: a run of the characters `body`, and then `terminator`. */
  continuation?: { body: RegExp; terminator: string };
}

/** Between a key and its assignment operator. */
export const KEY_DECLARATION_SUFFIXES = freezeTable<LiteralRule>([
  { id: "csharp-property", literal: "{ get;", continuation: { body: /[a-z; ]/, terminator: "} " } },
]);

/** Before the name of a field in a record. */
export const FIELD_NAMESPACES = freezeTable<LiteralRule>([{ id: "android-attribute", literal: "android:" }]);

/** Between a quoted value and a second quoted value of the same key. */
export const VALUE_SEPARATORS = freezeTable<LiteralRule>([{ id: "terraform-plan-change", literal: " -> " }]);

/** Lines between a key and a value below it. */
export const INTERVENING_LINES = freezeTable<LiteralRule>([
  {
    id: "cloudformation-parameter-type",
    literal: "type: string",
    continuation: { body: /\s/, terminator: "noecho: true" },
  },
]);

/** A line that underlines a key, above its value. */
export const KEY_UNDERLINES = freezeTable<LiteralRule>([{ id: "kubectl-describe", literal: "----\n" }]);

/** Between a key and a default value that is the next argument of a call. */
export const ARGUMENT_LABELS = freezeTable<LiteralRule>([
  { id: "python-default-argument", literal: "default=" },
]);

/** Between the column names and the rows of a table whose rows are in brackets. */
export const ROW_INTRODUCERS = freezeTable<LiteralRule>([
  { id: "sql-insert", literal: "values" },
  { id: "json-rows", literal: '"rows":' },
  { id: "pandas-split", literal: '"data":' },
  { id: "json-values", literal: '"values":' },
]);

/** Between a form field's label and the end of its locator. */
export const LOCATOR_OPTIONS = freezeTable<LiteralRule>([
  { id: "playwright-exact-javascript", literal: ", exact: true" },
  { id: "playwright-exact-python", literal: ", exact=true" },
]);

/** At the start of the line on which an interactive interpreter prints a result. */
export const RESULT_PROMPTS = freezeTable<LiteralRule>([
  { id: "irb-result", literal: "=> " },
  { id: "ipython-result", literal: "out[", continuation: { body: /\d/, terminator: "]: " } },
]);

export interface ValueOpenerRule extends LiteralRule {
  /** The character after `literal`. */
  nextCharacter: RegExp;
  content: "unquoted-value" | "list";
  minThreshold: ValueThreshold;
  /** Whether the rule also applies after a key in double quotes, where JSON is the likelier syntax. */
  appliesAfterJsonKey: boolean;
}

/** After an assignment operator, in place of an opening quote or bracket. */
export const VALUE_OPENERS = freezeTable<ValueOpenerRule>([
  {
    id: "lua-long-string",
    literal: "[[",
    nextCharacter: /\w/,
    content: "unquoted-value",
    minThreshold: LIKELY,
    appliesAfterJsonKey: false,
  },
  {
    id: "go-string-slice",
    literal: "[]string",
    nextCharacter: /\{/,
    content: "list",
    minThreshold: ANY,
    appliesAfterJsonKey: true,
  },
]);

export interface PatternRule {
  id: string;
  pattern: RegExp;
}

/** Methods that type their argument into a form field. */
export const TYPING_METHODS = freezeTable<PatternRule>([
  { id: "playwright-typing", pattern: /^(?:fill|type|pressSequentially)$/ },
  { id: "selenium-typing", pattern: /^(?:sendKeys|send_keys|SendKeys)$/ },
  { id: "webdriverio-typing", pattern: /^setValue$/ },
  { id: "testcafe-typing", pattern: /^typeText$/ },
]);

/** Parts of a command that prints only a value. Each pattern starts with a dash, which makes it fast. */
export const PRINTING_COMMANDS = freezeTable<PatternRule>([
  { id: "base64-decode", pattern: /-(?<=base64 -)(?:[dD]|-decode)/ },
  { id: "jq-raw-output", pattern: /-(?<=jq -)r / },
  { id: "gcloud-print-token", pattern: /-(?<=print-)\w+-token/ },
  { id: "raw-output-flag", pattern: /--raw/ },
  { id: "aws-text-output", pattern: /--output text/ },
  { id: "azure-tsv-output", pattern: /-o tsv/ },
]);

/** Keys that white space alone separates from their value. */
export const DIRECTIVE_KEYS = freezeTable<PatternRule>([
  { id: "redis-requirepass", pattern: /^requirepass$/ },
]);

/** The text before a key that white space alone separates from its value. */
export const DIRECTIVE_PREFIXES = freezeTable<PatternRule>([
  { id: "dockerfile-variable", pattern: /(?:^|[\s"'])(?:ENV|ARG) $/ },
  { id: "netrc", pattern: /\blogin \S+\s+$/ },
]);

/** Commands that wrap a string literal without parentheses. */
export const WRAPPER_COMMANDS = freezeTable<PatternRule>([
  { id: "powershell-secure-string", pattern: /-SecureString$/ },
]);

/** Keys whose value may be a tuple of a user name and a password. */
export const LOGIN_TUPLE_KEYS = freezeTable<PatternRule>([
  { id: "requests-auth", pattern: /(?:^|[._])auth$/ },
]);

/** Fields after `value` which show that the record is a browser cookie. */
export const COOKIE_RECORD_FIELDS = freezeTable<PatternRule>([
  { id: "playwright-cookie", pattern: /^domain$/ },
]);

export interface NextLineRule extends PatternRule {
  /** Whether the value follows an item number such as `2) `, and may be quoted. */
  isNumbered: boolean;
  minThreshold: ValueThreshold;
}

/** The text before a quoted key whose value is on the next non-blank line. */
export const NEXT_LINE_RULES = freezeTable<NextLineRule>([
  { id: "multipart-form", pattern: /form-data; ?name="$/, isNumbered: false, minThreshold: ANY },
  { id: "redis-hash-reply", pattern: /[13579]\) "$/, isNumbered: true, minThreshold: LIKELY },
]);
