// Classifies a key name: whether it denotes a secret, of which kind, and at which threshold.
import {
  KEY_ALIASES,
  PREFIX_OVERRIDES,
  type PrefixOverride,
  SUFFIX_OVERRIDES,
  type SuffixOverride,
} from "../rules/key-overrides.ts";
import {
  COLUMN_PREFIX_WORDS,
  EXCLUDED_PREFIX_WORDS,
  EXCLUDED_PREFIX_WORDS_BY_KEYWORD,
  METADATA_PREFIX_WORDS,
  METADATA_SUFFIXES,
  NEUTRAL_SUFFIXES,
  PARAMETER_KEYWORDS,
  PLAIN_WORD_KEYWORDS,
  REQUIRED_PREFIX_WORDS,
  SENSITIVE_KEYWORDS,
  STRONG_PREFIX_WORDS,
  WEAK_PREFIX_WORDS,
} from "../rules/keywords.ts";
import { ANY, LIKELY, OPAQUE, RANDOM } from "../rules/thresholds.ts";
import { copyString } from "../text/code-units.ts";
import { DEFAULT_PLACEHOLDER } from "../text/placeholder.ts";
import type { KeyClassification, KeywordClass, ValueThreshold } from "../types.ts";
import { isMixedCase, looksRandom } from "./randomness.ts";

const MAX_NAME_LENGTH = 128;
const MAX_CACHE_SIZE = 8192;
const ASCII_WORD = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g;
const WORD = /\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{Lo}[\p{Lo}\p{Lm}]*/gu;

/** Returns the words of `name`, which may be in any case style, in lower case and without digits. */
export function splitKeyName(name: string): string[] {
  const words = /[^\0-~]/.test(name) ? name.normalize().match(WORD) : name.match(ASCII_WORD);
  return words?.map((word) => word.toLowerCase()) ?? [];
}

/** Splits a word such as `apikeys` or `pgpassword` into a joined prefix, a keyword and a plural suffix. */
const KEYWORD_IN_WORD = new RegExp(`^(.*?)(${[...SENSITIVE_KEYWORDS.keys()].join("|")})(s?)$`);
/** Keywords that also end unrelated words, such as `monkey` and `bypass`. */
const AMBIGUOUS_WORD_ENDING = /^(?:key|pass|pw|auth)$/;
/** A shorter keyword may occur by chance, inside another word or in random text. */
const MIN_DISTINCTIVE_KEYWORD_LENGTH = 5;

const isStrongPrefix = (word: string) =>
  STRONG_PREFIX_WORDS.has(word) || /(?:api|secret|access|master)$/.test(word);

/** Whether `name` is random text that contains a short keyword by chance. */
const isNoise = (name: string) =>
  /^[A-Za-z\d]{8,}$|[A-Za-z\d]{10}/.test(name) && isMixedCase(name) && looksRandom(name);

/** Whether `keyword` counts when `prefix` is joined to it without a word boundary. */
function canJoinPrefix(prefix: string, keyword: string): boolean {
  if (AMBIGUOUS_WORD_ENDING.test(keyword)) return isStrongPrefix(prefix) || WEAK_PREFIX_WORDS.has(prefix);
  return keyword.length >= MIN_DISTINCTIVE_KEYWORD_LENGTH || keyword === "pwd" || /[^\0-ÿ]/.test(keyword);
}

function findPrefixOverride(keyword: string, prefixWords: string[]): PrefixOverride | undefined {
  const prefix = prefixWords.join(" ");
  return PREFIX_OVERRIDES.find(
    (rule) =>
      (rule.keywords?.includes(keyword) ?? !rule.exceptKeywords?.includes(keyword)) &&
      (rule.prefix?.test(prefix) ?? true) &&
      (!rule.requiresStrongPrefix || isStrongPrefix(prefixWords.at(-1) ?? "")),
  );
}

function hasSuffixOverride(keyword: string, suffix: string, effect: SuffixOverride["effect"]): boolean {
  return SUFFIX_OVERRIDES.some(
    (rule) => rule.effect === effect && rule.suffix === suffix && rule.keywords.includes(keyword),
  );
}

/** Returns the class of `keyword` after `prefixWords`, or `undefined` if they make it not sensitive. */
function classifyKeyword(keyword: string, prefixWords: string[]): KeywordClass | undefined {
  const defaultClass = SENSITIVE_KEYWORDS.get(keyword);
  const previousWord = prefixWords.at(-1) ?? "";
  if (!defaultClass || METADATA_PREFIX_WORDS.has(prefixWords[0] ?? "")) return undefined;
  if (EXCLUDED_PREFIX_WORDS_BY_KEYWORD.get(keyword)?.has(previousWord)) return undefined;
  if (REQUIRED_PREFIX_WORDS.get(keyword)?.includes(previousWord) === false) return undefined;
  const override = findPrefixOverride(keyword, prefixWords)?.result;
  if (override) return override === "not-sensitive" ? undefined : override;

  if (keyword === "pass" || keyword === "pw") {
    const isQualified = isStrongPrefix(previousWord) || WEAK_PREFIX_WORDS.has(previousWord);
    return isQualified ? SENSITIVE_KEYWORDS.get("password") : defaultClass;
  }
  const { kind } = defaultClass;
  if (kind !== "api-key" && keyword !== "token") return defaultClass;
  if (EXCLUDED_PREFIX_WORDS.has(previousWord)) return undefined;
  if (keyword === "key" && COLUMN_PREFIX_WORDS.has(previousWord)) return undefined;
  const isEnglish = keyword === "key" || keyword === "token";
  if (isStrongPrefix(previousWord)) return { kind, threshold: isEnglish ? ANY : LIKELY };
  // An unknown prefix word is usually a vendor's name, as in `STRIPE_KEY`.
  const hasVendorPrefix = keyword === "key" && !/^(?:|s|primary|secondary)$/.test(previousWord);
  return hasVendorPrefix ? { kind, threshold: RANDOM } : defaultClass;
}

/** In a stack trace, a diff or search output, such a name is followed by a line number or code. */
const SOURCE_FILE =
  /\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|scala|rb|php|c|cc|cpp|h|cs|swift|dart|exs?|vue|html|s?css|md)$/;

/** A key name, split at its lastWord keyword. */
interface ParsedKey {
  prefixWords: string[];
  keyword: string;
  isPlural: boolean;
  suffixWords: string[];
}

function parseKey(name: string): ParsedKey | undefined {
  const aliased = KEY_ALIASES.reduce((text, alias) => text.replace(alias.pattern, alias.replacement), name);
  const words = splitKeyName(aliased);
  for (let index = words.length - 1; index >= 0; index--) {
    const [, joinedPrefix, keyword, pluralSuffix] = KEYWORD_IN_WORD.exec(words[index] ?? "") ?? [];
    if (!keyword || (joinedPrefix && !canJoinPrefix(joinedPrefix, keyword))) continue;
    const prefixWords = words.slice(0, index);
    if (joinedPrefix) prefixWords.push(joinedPrefix);
    return { prefixWords, keyword, isPlural: Boolean(pluralSuffix), suffixWords: words.slice(index + 1) };
  }
  return undefined;
}

function computeClassification(name: string): KeyClassification | undefined {
  const parsed = parseKey(name);
  if (!parsed) return undefined;
  const { prefixWords, keyword, isPlural, suffixWords } = parsed;
  const mayBeAccidental =
    keyword.length < MIN_DISTINCTIVE_KEYWORD_LENGTH && !isStrongPrefix(prefixWords.at(-1) ?? "");
  if (mayBeAccidental && isNoise(name)) return undefined;
  const keywordClass = classifyKeyword(keyword, prefixWords);
  if (!keywordClass) return undefined;

  const inflectedKeyword = isPlural ? `${keyword}s` : keyword;
  // In `password_for_backup`, the words after `for` name the owner.
  const hasOwner = suffixWords[0] === "for" && suffixWords.length > 1 && keywordClass.threshold === ANY;
  const qualifiers = hasOwner
    ? suffixWords.slice(2).filter((word) => METADATA_SUFFIXES.has(word))
    : suffixWords;
  const suffixes = qualifiers.filter(
    (word) => !NEUTRAL_SUFFIXES.has(word) && !hasSuffixOverride(inflectedKeyword, word, "neutral"),
  );
  const isMetadata = suffixes.some((word) => METADATA_SUFFIXES.has(word));
  if (isMetadata && !hasSuffixOverride(inflectedKeyword, suffixes.join(" "), "not-metadata"))
    return undefined;

  const hasSuffix = suffixes.length > 0;
  const isPassword = keywordClass.kind === "password" && keywordClass.threshold === ANY;
  let minThreshold = hasSuffix || isPlural ? LIKELY : ANY;
  if (hasSuffix && (!isPassword || SOURCE_FILE.test(name))) minThreshold = RANDOM;
  if (inflectedKeyword === "tokens") minThreshold = RANDOM;
  const threshold = Math.max(keywordClass.threshold, minThreshold) as ValueThreshold;
  return {
    kind: keywordClass.kind,
    threshold,
    isPlural,
    isSingleWord: prefixWords.length === 0 && suffixWords.length === 0,
    acceptsPlainWord: threshold === LIKELY && !hasSuffix && PLAIN_WORD_KEYWORDS.includes(keyword),
  };
}

export const createClassification = ({ kind, threshold }: KeywordClass): KeyClassification => ({
  kind,
  threshold,
  isPlural: false,
  isSingleWord: false,
  acceptsPlainWord: false,
});

export const isPasswordOrPin = ({ kind }: KeywordClass): boolean => kind === "password" || kind === "pin";

/** The classification of an API key that is identified by its position, without a key name. */
export const API_KEY_CLASSIFICATION = createClassification({ kind: "api-key", threshold: RANDOM });

type Classifier = (name: string) => KeyClassification | undefined;

function memoizeClassifier(classifier: Classifier): Classifier {
  const cache = new Map<string, KeyClassification | null>();
  return (name) => {
    let result = cache.get(name);
    if (result === undefined) {
      if (name.length > MAX_NAME_LENGTH) return classifier(name.slice(-MAX_NAME_LENGTH));
      if (cache.size >= MAX_CACHE_SIZE) cache.clear();
      result = classifier(name) ?? null;
      cache.set(copyString(name), result);
    }
    return result ?? undefined;
  };
}

/** Returns the classification of `name`, or `undefined` if it is not sensitive. */
export const classifyKey = memoizeClassifier((name) =>
  computeClassification(name.replace(DEFAULT_PLACEHOLDER, " ")),
);

/** As `classifyKey`, for a name that is followed by `=`, as in a query string. */
export const classifyParameter = memoizeClassifier((name) => {
  const words = splitKeyName(name);
  const lastWord = words.at(-1) ?? "";
  const keywordClass = PARAMETER_KEYWORDS.get(lastWord);
  return keywordClass && (words.length === 1 || !/^(?:code|ticket|appid|response)$/.test(lastWord))
    ? createClassification(keywordClass)
    : undefined;
});

const normalizeName = (name: string) =>
  name
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, "");

/** Wraps `classifier` to reject each name that equals one of `fields`, in any case style, or ends in `.` and one. */
export function excludeFields(classifier: Classifier, fields: readonly string[]): Classifier {
  const excluded = new Set(fields.map(normalizeName));
  return (name) => {
    const segments = name.split(".").map(normalizeName);
    return segments.some((_, index) => excluded.has(segments.slice(index).join("")))
      ? undefined
      : classifier(name);
  };
}

/** As `classifyKey`, but accepts every name that ends in one of `names`, and otherwise rejects `keepFields`. */
export function createKeyClassifier(
  names: readonly string[],
  keepFields: readonly string[],
  placeholders: RegExp,
): Classifier {
  const classifyBuiltIn = excludeFields(computeClassification, keepFields);
  const customNames = new Set(names.map((name) => splitKeyName(name).join("")));
  return memoizeClassifier((masked) => {
    const name = masked.replace(placeholders, " ");
    const words = splitKeyName(name);
    const isListed = words.some((_, index) => customNames.has(words.slice(index).join("")));
    return isListed ? createClassification({ kind: "secret", threshold: ANY }) : classifyBuiltIn(name);
  });
}

/** Whether a field, header or attribute called `name` contains a secret: `apiKey`, but not `input_tokens`. */
export const isSecretName = (name: string): boolean => (classifyKey(name)?.threshold ?? OPAQUE) <= LIKELY;
