// A sensitive key in the text, and the classification of a candidate value under it.
import { createClassification } from "../../classify/key.ts";
import { isLongEnough, isSecretValue } from "../../classify/value.ts";
import { ANY, LIKELY } from "../../rules/thresholds.ts";
import { BLANK, createCharset } from "../../text/charsets.ts";
import type { KeyClassification, ValueThreshold } from "../../types.ts";
import { findCookies } from "../cookie.ts";
import type { DetectionBuilder } from "../detection-builder.ts";
import { PRIORITY } from "../match.ts";
import { isExcludedValue } from "./overrides.ts";
import { type ParsedValue, readUnquotedValue, trimValueSuffix } from "./value-reader.ts";

/** The key under which a value is classified. */
export interface KeyContext {
  detection: DetectionBuilder;
  classification: KeyClassification;
  key: string;
}

/** An occurrence of a sensitive key in the text. */
export interface KeyMatch extends KeyContext {
  start: number;
  end: number;
  /** The offset after the quotes, brackets and emphasis that close the key. */
  delimiterEnd: number;
  isQuoted: boolean;
  /** Whether a double quote closes the key, as in JSON. */
  isDoubleQuoted: boolean;
}

/** Returns the code units per character of the key: six or more if non-ASCII characters are escaped. */
export const getEscapeWidth = ({ start, end, key }: KeyMatch): number =>
  Math.max(1, Math.floor((end - start) / key.length));

const COMMON_SCHEME = /^(?:bearer|basic)(?=[ +]|$)/i;
const SCHEME =
  /^(?:bearer|basic|token|bot|api-?key|key|ssws|oauth|negotiate|ntlm|splunk|jwt|dpop|digest|sharedkey|hmac|[\w-]+-(?:key|token|oauthtoken)(?= )|[\w-]+-sha\d+)(?=[ +]|$)/i;
const OTHER_SCHEME = /^[A-Z][A-Za-z-]+(?= \S+$|$)/;
const SCHEME_NAME = createCharset(/[A-Za-z\d-]/);
const PARAMETER = /^(?:Credential|[a-z_]{2,24})=(?:[^=]|$)/;
const CREDENTIAL_PLACEHOLDER =
  /^[A-Z_]+$|^(?:tokens?|auth[a-z]*|key|credentials|scheme|header)$|[a-z]Token$|^(?:access|refresh|id|api|auth)_token$/;

/** Adds a match if `value` is a secret under the key. Returns true if it is one, or is a placeholder already. */
export function addMatchIfSecret(
  context: KeyContext,
  value: ParsedValue | undefined,
  minThreshold: ValueThreshold,
): boolean {
  if (!value) return false;
  const { detection, classification } = context;
  const { cursor } = detection;
  if (detection.settings.placeholder.startsAt(cursor, value.start)) {
    detection.matchCount++;
    return true;
  }
  // The cursor decodes the start of a Windows variable such as `%DEPLOY_TOKEN%` as a percent escape.
  if (value.text.endsWith("%") && /^%[A-Za-z_]+%$/.test(detection.text.slice(value.start, value.end)))
    return false;
  const isHeader = classification.kind === "authorization" || classification.kind === "cookie";
  if (
    !isHeader &&
    classification.threshold > LIKELY &&
    !isLongEnough(value.text.length, classification, minThreshold)
  )
    return false;
  const { offset: savedOffset } = cursor;
  const found =
    matchHeaderValue(context, value) ??
    (isSecretValue(value.text, classification, minThreshold, context.key) &&
      !isExcludedValue(cursor, context.key, value) &&
      addValueMatch(detection, value, classification.kind));
  cursor.seek(savedOffset);
  return found;
}

function addValueMatch(detection: DetectionBuilder, value: ParsedValue, kind: string): true {
  detection.setSkipRange(detection.addMatch(value.start, value.end, kind, PRIORITY.keyValue));
  return true;
}

/** Masks the secret part of a cookie list or of `Bearer …`. Returns `undefined` if `value` has neither form. */
function matchHeaderValue(
  { detection, classification }: KeyContext,
  value: ParsedValue,
): boolean | undefined {
  if (classification.kind === "cookie" && /^[^\s=]+=[^=]/.test(value.text))
    return findCookies(detection, value);
  if (classification.kind === "password") return undefined;
  const isHeader = classification.kind === "authorization";
  const knownScheme = (isHeader || value.isQuoted ? SCHEME : COMMON_SCHEME).exec(value.text)?.[0];
  if (!knownScheme && !(isHeader && OTHER_SCHEME.test(value.text))) return undefined;

  const { cursor } = detection;
  cursor.seek(value.start).skip(SCHEME_NAME);
  if (!cursor.skip(BLANK) && !cursor.accept("+")) return knownScheme ? false : undefined;
  if (detection.settings.placeholder.startsAt(cursor, cursor.offset)) return true;
  const credential = trimValueSuffix(cursor, readUnquotedValue(cursor), /\.+$/);
  // Parameters, such as those of Digest, are detected by their own keys.
  if (PARAMETER.test(credential.text)) return false;
  const isLast = value.isQuoted ? credential.end >= value.end : !cursor.isIn(BLANK);
  const minThreshold = knownScheme && isLast && !CREDENTIAL_PLACEHOLDER.test(credential.text) ? ANY : LIKELY;
  const kind = knownScheme?.toLowerCase() === "bearer" ? "bearer-token" : classification.kind;
  if (
    !isSecretValue(
      credential.text,
      createClassification({ kind: classification.kind, threshold: ANY }),
      minThreshold,
    )
  )
    return false;
  // `Bearer` is also a keyword, and must not be parsed again.
  detection.keyEnd = credential.start;
  return addValueMatch(detection, credential, kind);
}
