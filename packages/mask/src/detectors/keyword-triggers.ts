import {
  checkCodeContext,
  checkCookieContext,
  checkKeyContext,
  checkLoginContext,
  checkPlainWordContext,
  checkSentenceContext,
  checkShortValueContext,
  rejectInRandomWord,
  requirePrefixWord,
} from "../prefilter/key-predicates.ts";
import type { Keyword } from "../prefilter/patterns.ts";
import {
  checkAnchorContext,
  checkFlagContext,
  checkRandomValueContext,
  checkStringContext,
  checkUserinfoContext,
  findSecretLikeWord,
  type KeywordPredicate,
} from "../prefilter/predicates.ts";
import { TRUNCATION_MARKERS } from "../prefilter/tables.ts";
import { POSITIONAL_PASSWORD_RULES } from "../rules/commands.ts";
import {
  ONE_TIME_CODE_PREFIX_WORDS,
  PARAMETER_KEYWORDS,
  PLAIN_WORD_KEYWORDS,
  RECOVERY_PREFIX_WORDS,
  REQUIRED_PREFIX_WORDS,
  SENSITIVE_KEYWORDS,
  splitWords,
} from "../rules/keywords.ts";
import { SHORT_TOKEN_ANCHORS } from "../rules/vendors/index.ts";
import type { Detector } from "../types.ts";
import {
  CONNECT_KEYWORDS,
  CREDENTIAL_KEYWORDS,
  findConnectPassword,
  findCredentialPassword,
  findLogin,
  findSigningKey,
  LOGIN_KEYWORDS,
  SIGNING_KEYWORDS,
} from "./call.ts";
import { findPasswordFlag, PROGRAM_KEYWORDS } from "./command.ts";
import { findExpectPassword, findPipedPassword, findPositionalPassword } from "./command-input.ts";
import {
  findBasicCredentials,
  findIdentifiedBy,
  findPgpassPassword,
  findWifiPassword,
} from "./credential-formats.ts";
import { type DetectorBody, defineDetector } from "./detection-builder.ts";
import { findAttachment } from "./encoded.ts";
import { findKeyValue, findRecoveryCode } from "./key-value/detector.ts";
import { findValueBeforePhrase, TRAILING_KEY_PHRASES } from "./key-value/prose/trailing-key.ts";
import { findValueBeforeKey } from "./key-value/record/name-value.ts";
import { findSecretManifest } from "./kubernetes.ts";
import { findPemKey, findPuttyKey } from "./pem.ts";
import { findUrlPassword } from "./url.ts";
import { findAroundAnchor } from "./word.ts";

/** A prefilter keyword, and the detector that is called with its text. */
export interface KeywordTrigger extends Keyword {
  detect: Detector<string>;
}

const createTriggers = (
  texts: readonly string[],
  boundary: Keyword["boundary"],
  body: DetectorBody<string>,
  predicate?: KeywordPredicate,
): KeywordTrigger[] => texts.map((text) => ({ text, boundary, predicate, detect: defineDetector(body) }));

/** These keywords are common substrings of other words, so they need a word boundary on both sides. */
const WHOLE_WORDS = splitWords("pin otp totp cvv cvc pat pw mdp psk jwt cred clé passe phrase salt");
/** These keywords are common in prose and code, so they need a prefix word or a secret-like value. */
const WEAK_WORDS = splitWords("token auth authentication pass pat pw pin otp jwt cred credential bearer");

const PREDICATES: Record<string, KeywordPredicate> = {
  key: checkKeyContext,
  cookie: checkCookieContext,
  ...Object.fromEntries([...PLAIN_WORD_KEYWORDS, "auth"].map((keyword) => [keyword, checkPlainWordContext])),
  cred: checkLoginContext,
  credential: checkLoginContext,
};

function createKeyTriggers(keyword: string): KeywordTrigger[] {
  const boundary = /[\p{Lo}\p{Lm}]/u.test(keyword)
    ? "neither"
    : WHOLE_WORDS.includes(keyword)
      ? "both"
      : "end";
  const prefixWords = REQUIRED_PREFIX_WORDS.get(keyword);
  const predicate = prefixWords
    ? requirePrefixWord(prefixWords)
    : (PREDICATES[keyword] ?? (WEAK_WORDS.includes(keyword) ? checkShortValueContext : checkSentenceContext));
  return createTriggers(
    [keyword],
    boundary,
    findKeyValue,
    /^[a-z]{2,4}$/.test(keyword) ? rejectInRandomWord(predicate) : predicate,
  );
}

/** Lists every built-in keyword with its detector. */
const listTriggers = (): KeywordTrigger[] => [
  ...[...SENSITIVE_KEYWORDS.keys()].flatMap(createKeyTriggers),
  ...createTriggers(
    [...PARAMETER_KEYWORDS.keys()].map((word) => `${word}=`),
    "start",
    findKeyValue,
    checkRandomValueContext,
  ),
  ...createTriggers(
    [...RECOVERY_PREFIX_WORDS, ...ONE_TIME_CODE_PREFIX_WORDS],
    "start",
    findRecoveryCode,
    checkCodeContext,
  ),
  ...createTriggers(
    splitWords('honeycomb-team securestring" securestring\\ bundle_ bindpw rootpw requirepass'),
    "neither",
    findKeyValue,
  ),
  ...createTriggers(TRAILING_KEY_PHRASES, "both", findValueBeforePhrase),
  ...createTriggers(
    [...'":=(\\', " ="].map((next) => `value${next}`),
    "start",
    findValueBeforeKey,
    checkStringContext,
  ),
  ...createTriggers(["://"], "neither", findUrlPassword, checkUserinfoContext),
  ...createTriggers(SHORT_TOKEN_ANCHORS, "neither", findAroundAnchor, checkAnchorContext),
  ...createTriggers(["base64,"], "neither", findAttachment),
  ...createTriggers(["-begin", "- begin"], "neither", findPemKey),
  ...createTriggers(["private-lines"], "neither", findPuttyKey),
  ...createTriggers(["basic"], "both", findBasicCredentials, (_, end) => findSecretLikeWord(end, 8, 0)),
  ...createTriggers(["identified"], "both", findIdentifiedBy),
  ...createTriggers(splitWords(":5432: :5433: :5439: :6432: :6543: :*:*:"), "neither", findPgpassPassword),
  ...POSITIONAL_PASSWORD_RULES.flatMap((rule) =>
    createTriggers(rule.keywords, rule.boundary, findPositionalPassword),
  ),
  ...createTriggers(["kind: secret", "apiversion: v1"], "neither", findSecretManifest),
  ...createTriggers(['send "', "send \\", "send --", "sendline("], "start", findExpectPassword),
  ...createTriggers(["echo"], "both", findPipedPassword, checkShortValueContext),
  ...createTriggers(LOGIN_KEYWORDS, "both", findLogin, checkShortValueContext),
  ...createTriggers(CONNECT_KEYWORDS, "start", findConnectPassword, checkStringContext),
  ...createTriggers(CREDENTIAL_KEYWORDS, "neither", findCredentialPassword),
  ...createTriggers(SIGNING_KEYWORDS, "start", findSigningKey),
  ...createTriggers(["wifi:"], "start", findWifiPassword),
  ...createTriggers(PROGRAM_KEYWORDS, "start", findPasswordFlag, checkFlagContext),
];

export const listBuiltInKeywords = (): Keyword[] => [...listTriggers(), ...TRUNCATION_MARKERS];

/** Creates the triggers for the keywords of the option `names`. */
export const createCustomTriggers = (keywords: readonly string[]): KeywordTrigger[] =>
  createTriggers([...new Set(keywords)], "neither", findKeyValue);
