// Distinguishes source code from secrets among unquoted values.
import { isMixedCase, isUnprefixedKey, looksRandom } from "./randomness.ts";

const MEMBER_CHAIN = /^[!&*@$#.]*[A-Za-z_$][\w$]*(?:(?:[?!]?\.|->|::)#?[A-Za-z_$][\w$]*)*/;
/** Numbers that are common in identifiers. Any other digit suggests a password. */
const TECHNICAL_NUMBER =
  /(?:[Bb]ase|[Ss]ha|SHA|[Uu]tf|UTF|[Ii]nt|[Ff]loat|[Aa]uth|[Aa]es|[Ss]ocks)\d{1,3}(?![a-z\d])|(?:[Xx]509|[Ss]3|[Vv]\d|[Ee]c2|[Mm]d5|MD5|i18n|k8s|n8n)(?=[A-Z]{1,3}[a-z]{2}|[_.])|(?<=[a-z]{3})[_$]\d(?=\.[A-Za-z])|(?<=[a-z]{3}|_)[Vv]\d$/g;
/** Brackets, regular expressions, escapes and negations. */
const OTHER_SYNTAX =
  /^[([{]+(?:$|[A-Za-z_.]+\d*[A-Za-z]*(?:[\s:,.)\]}]|$)|[?^[\\])|^\/[\^([\\]|^\\[a-z]|^[!-]-?[a-z(]+$/;

const MIN_TYPE_SUFFIX_LENGTH = 9;
/** The minimum fraction of a type name that is capitalized words. */
const MIN_TYPE_SUFFIX_RATIO = 0.6;
const MIN_RANDOM_CHAIN_LENGTH = 8;
const MAX_SHORT_NAME_LENGTH = 3;
/** How many characters after a short name are searched for the symbols of a password. */
const SYMBOL_SEARCH_LENGTH = 6;

const ENDS_IN_WORDS = /(?:[A-Z][a-z]{2,}){2,}$/;

/** Whether `value` is three or more short segments in one case, two of them words: `ssh2_auth_file`, `DHE-PSK-AES256-CCM`. */
export function isConstant(value: string): boolean {
  if (isMixedCase(value) || !/^[A-Za-z][A-Za-z\d]{0,11}(?:[_-][A-Za-z\d]{1,12}){2,}$/.test(value))
    return false;
  const parts = value.split(/[_-]/);
  const isGrouped = parts.every((part) => part.length === parts[0]?.length);
  return (
    !isGrouped && parts.filter((part) => /^[A-Za-z]{3,}$/.test(part) && !/^[a-f]+$/i.test(part)).length >= 2
  );
}

/** Whether `value` is a type name, whose acronym may contain digits: `PKCS7PrivateKeyTypes`. */
export function isTypeName(value: string): boolean {
  const suffix = /^[A-Z][A-Za-z\d]+$/.test(value) ? ENDS_IN_WORDS.exec(value)?.[0] : undefined;
  if (suffix === undefined || suffix.length < MIN_TYPE_SUFFIX_LENGTH) return false;
  return suffix.length / value.length >= MIN_TYPE_SUFFIX_RATIO && !looksRandom(suffix);
}

function isIdentifierChain(chain: string): boolean {
  if (/^[a-z][a-z_]+\d*\.[a-z]\w+\./.test(chain) || isTypeName(chain)) return true;
  const letters = chain.replace(TECHNICAL_NUMBER, "_");
  if (/\d/.test(letters)) return false;
  // Acronyms score as random, so only the other letters are scored.
  return (
    chain.length < MIN_RANDOM_CHAIN_LENGTH ||
    !looksRandom(letters.replace(/(?<=[a-z]{3}|^)[A-Z]{2,5}(?=[A-Z][a-z]{2}|$)/g, "_"))
  );
}

/** The start of a call's arguments, up to the end of an unquoted value. */
const ARGUMENT_LIST_START = /^\((?:$|\{$|\)(?:$|\.[a-z])|[a-z]{3}[A-Za-z_]*(?:$|\)))/;

/** Whether `text`, which follows a short name, is arguments or a subscript rather than the rest of a password. */
function isCallOrSubscript(text: string): boolean {
  const afterNumericIndex = text.slice(0, SYMBOL_SEARCH_LENGTH).replace(/^\[[\d:-]+\]?/, "");
  if (/[\d!#^~@]/.test(afterNumericIndex)) return false;
  const isRandom = isMixedCase(text) && looksRandom(text);
  return !isRandom || /["'`]|[)\]]$(?<=^[^!#^@%]*)/.test(text);
}

/** Whether the unquoted `value` could be an expression of a programming language. */
export function isExpression(value: string): boolean {
  if (isUnprefixedKey(value)) return false;
  const chain = MEMBER_CHAIN.exec(value)?.[0];
  if (chain === undefined) return OTHER_SYNTAX.test(value);
  const rest = value.slice(chain.length);
  if (rest === "" || rest === "!") return isIdentifierChain(chain);
  if (!/^(?:[([]|<[A-Za-z]|:$|[!?]\.?[[(])/.test(rest)) return false;
  if (ARGUMENT_LIST_START.test(rest) && /[a-z]{3}/.test(chain) && !looksRandom(chain.replace(/\d+/g, "_")))
    return true;
  // A password may also contain a bracket, but not after a whole word.
  if (chain.length <= MAX_SHORT_NAME_LENGTH) return !/\d/.test(chain) && isCallOrSubscript(rest);
  return (
    /^[a-z]{3,}\d*[._]\w*[a-z]{4}|_[a-z]{2,}_/.test(chain) ||
    (/[a-z]{3}|^[$A-Z_]+$/.test(chain) && isIdentifierChain(chain))
  );
}
