// Values that are not secrets under any key: placeholders, references and descriptions.
import { isJoinedWords, isMixedCase, isRandomWord, looksRandom } from "./randomness.ts";
import { isKeyword } from "./status-words.ts";

export const COMMAND_FLAG = /^--?[a-z][a-z-]*(?:=|$)/;

/** Variables and parameters of shells, templates, formats and prepared statements. */
const TEMPLATE_VARIABLE =
  /^(?:\$\{|\$\(|\{\{|\{%|#\{|<%|%\w*\([\w:]+\)|%\{|\$env[:{[]|\{!\$|@[a-z]+\(['"]|\*\|\w+\|\*|\(?\.[*+]|(?:base64|b64|btoa|encode)\w*\(|ENC\[|!(?:Ref|Sub|GetAtt|vault|secret|env)\b)|\$\{\{?[\w .:-]+\}|\{\{[\w .$-]+\}\}|^(?:%[sdvqr](?::%s)?|%~?[a-z]{0,4}\d|\$\d{1,2}|\{\d?\}|\?)$/i;
/** A debugger's representation of a value: a pointer, a type, or a Java object. */
const DEBUGGER_VALUE =
  /^0x(?:0|(?:[57][\da-f]|c0[\da-f]?)[\da-f]{8,10})$|\(0xc0|^\[\d*\][a-z]+\d*$|^[a-z]+\.[\w.$]+@[\da-f]{6,8}$/;
const BRACKETED =
  /^(?:<[^<>]*>?|\[[^[\]]*\]|\{[\w .:!()[\]'-]*\}|\([\w ]+\)|%\w+%|__\w+__|@\w+@|[$@:][A-Za-z_][A-Za-z_.:>-]*\d?)$/;
const REDACTED_VALUE = /\*{3}|•{2}|●{2}|x{4}|X{4}|#{4}|_{4}|^[\W_0]*$|\.{3}|…/;
const REDACTION_MARKS = /[*•●xX#_]{3,}|\.{3}|…/g;
const INSTRUCTION =
  /(?:^|[^a-z\d])(?:your|here|placeholder|replace|change[-_ ]?(?:me|this|it)|insert|enter|paste|redacted|example|goes|aqu[ií]|votre|deine?)(?:[^a-z]|$)|^your|^(?:tu[ao]?|seu|sua|ihre?)[-_ ]|[-_ ](?:ici|hier)$/i;

const PLACEHOLDER_NOUN =
  /key|token|secre|pass|pwd|value|name|cred|string|clave|senha|contrase|your|votre|dein|change|replace|placeholder|redacted|example|goes/;
/** These resemble instructions, but are the working default passwords of some servers. */
const DEFAULT_PASSWORD = /^[Cc]hange(?:me|it)\d*$/;
/** `sk-...` after its trailing dots were trimmed. */
const TOKEN_PREFIX_ONLY = /^[a-z]{2,5}[-_](?:[a-z]{2,5}[-_])?$/;

/** Part of a regular expression that matches keys. */
const REGEX_SOURCE = /(?:a-[fz]|A-[FZ]|0-9)[\w\\+/=.@-]{0,24}\][{+*]|\[0-9a-z|\\[wd]\{\d/;

/** Minified code, or an alternation of words. */
const MINIFIED_CODE =
  /\w[!=]==[\w(]|[=(,]this\.|(?:&&|\|\|)[\w(]+[.(=][A-Za-z]{2}|\)\{(?:let|const|var|return)\b|^(?:[A-Za-z_]{3,}\d{0,2}\|){3}/;

/** Alphanumeric segments without template syntax or redaction marks. */
const ALPHANUMERIC_SEGMENTS = /^(?!0|.*(?:xxxx|XXXX))[A-Za-z\d]+(?:[-_][A-Za-z\d]+)*$/;

/** A longer value is a placeholder only if it starts with a template variable. */
const MAX_PLACEHOLDER_LENGTH = 256;
const MAX_TEMPLATE_OPENER_LENGTH = 8;
const MAX_TOKEN_PREFIX_LENGTH = 12;
/** The most characters of a secret that a redacted value may show in one segment. */
const MAX_VISIBLE_LENGTH = 8;
const MAX_DESCRIPTION_LENGTH = 400;

/** Whether `value` is a keyword, a placeholder for a secret, or a secret that is already redacted. */
export function isPlaceholderOrKeyword(value: string): boolean {
  if (isKeyword(value)) return true;
  if (isRandomWord(value) || DEFAULT_PASSWORD.test(value)) return false;
  if (value.length > MAX_PLACEHOLDER_LENGTH)
    return TEMPLATE_VARIABLE.test(value.slice(0, MAX_TEMPLATE_OPENER_LENGTH));
  if (ALPHANUMERIC_SEGMENTS.test(value)) return isInstruction(value);
  if (TEMPLATE_VARIABLE.test(value) || DEBUGGER_VALUE.test(value)) return true;
  if (REGEX_SOURCE.test(value) || MINIFIED_CODE.test(value)) return true;
  if (value.length <= MAX_TOKEN_PREFIX_LENGTH && TOKEN_PREFIX_ONLY.test(value)) return true;
  if (BRACKETED.test(value)) return isBracketedPlaceholder(value);
  return isRedacted(value) || isInstruction(value);
}

function isBracketedPlaceholder(value: string): boolean {
  if (/^\[REDACTED/i.test(value)) return true;
  const hasSeveralDigits = /\d.*\d/.test(value);
  return !hasSeveralDigits && !(value.length > MAX_VISIBLE_LENGTH && looksRandom(value));
}

/** Whether `value` contains redaction marks, and no segment that could still be a secret. */
function isRedacted(value: string): boolean {
  if (!REDACTED_VALUE.test(value)) return false;
  const isOnlyMarks = !/[^\p{P}\p{S}\s0]/u.test(value);
  if (isOnlyMarks) return true;
  const segments = value.split(REDACTION_MARKS).flatMap((part) => part.split(/[-_ ]/));
  return !segments.some(
    (segment) => segment.length > MAX_VISIBLE_LENGTH && (looksRandom(segment) || /\d/.test(segment)),
  );
}

/** Whether `value` is an instruction such as `your-key-here`. */
function isInstruction(value: string): boolean {
  const spaced = /[a-z][A-Z]/.test(value) ? value.replace(/(?<=[a-z])(?=[A-Z])/g, " ") : value;
  if (!INSTRUCTION.test(spaced) || looksRandom(value)) return false;
  if (!/^[\p{L}\d _.:<>-]+$/u.test(value)) return false;
  // A passphrase may also contain `here` or `enter`, but does not name what to enter.
  return !/^[a-z]+(?:[- ][a-z\d]+){2,}$/.test(value) || PLACEHOLDER_NOUN.test(value);
}

const RESOURCE_LOCATOR =
  /^(?:[a-z][a-z\d+.:-]{1,24}:\/\/|(?:data:)?(?:image|audio|video|font)\/[\w+.-]+;base64|arn:|urn:|(?:vault|env|file|ref|secret|ssm|keychain):[A-Za-z/]|projects\/[\w-]+\/|@Microsoft\.KeyVault)/;
const PATH =
  /^(?:~|\.{1,2}|\$\w+)?\/[\w.@ -]|^@[a-z][a-z\d-]+(?:\/[a-z][a-z.-]+)+$|^[A-Za-z]:[\\/\t\n\r\b\f]|^[a-z][\w.-]*(?:\/[\w.-]+)+\.[a-z]{2,4}$|^[\w.@/-]+\.(?:pem|key|crt|cer|p12|pfx|jks|json|ya?ml|toml|txt|env|[cm]?[jt]sx?|py|md|html?|pdf|png|jpe?g|csv|gz|zip)$/;
const ENVIRONMENT_VARIABLE = /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/;
const CONFIG_LOOKUP =
  /^(?:(?:id|name|type)=[a-z][\w-]*(?:,|$)|[a-z]+(?:\.[a-z_]+)+\.[A-Z][a-z]\w+$|process\.env|import\.meta|os\.(?:environ|getenv)|(?:var|local|data|module|env|secrets|settings|config|self|this)\.[A-Za-z_][\w.]*$)/;

/** Whether `value` is the location of a secret: a URI, a path or a variable. */
export function isReference(value: string): boolean {
  if (ENVIRONMENT_VARIABLE.test(value))
    return /KEY|TOKEN|SECRET|PASS|PWD|CRED|AUTH/.test(value) && !/\d{3}/.test(value) && isJoinedWords(value);
  if (!/[.:/=]/.test(value)) return false;
  if (RESOURCE_LOCATOR.test(value) || CONFIG_LOOKUP.test(value)) return true;
  // Base64 may begin with a slash too.
  return PATH.test(value) && (!/^[A-Za-z\d+/=]+$/.test(value) || !isMixedCase(value) || !looksRandom(value));
}

const FUNCTION_WORDS =
  /(?:^| )(?:the|a|an|is|are|was|be|to|of|for|in|on|or|and|not|no|with|from|that|this|if|it|at|as|by|el|la|de|del|es|que|le|les|du|est|der|die|das|ist|nicht|o|não|di|il|non)(?: |$)/i;
const VALIDATION_MESSAGE_WORD =
  /\b(?:must|should|cannot|required|invalid|incorrect|missing|expired|please|enter|your|at least|too (?:short|long|weak)|not (?:set|found|provided)|characters|caract[eè]res|caratteri|zeichen|tekens|znaków|minimum|see|debe|doit|muss|deve)\b|\b(?:passwords?|api keys?|tokens?|contraseña|passwort|senha|passe)\b/i;

export const hasFunctionWord = (text: string): boolean => FUNCTION_WORDS.test(text);

/** Whether `value` is a label or a message, as opposed to a passphrase. */
export function isDescription(value: string): boolean {
  if (!/\S \S/.test(value)) return /^[^\0-ɏ]+$/.test(value) && /密码|パスワード|비밀번호|пароль/i.test(value);
  if (value.length > MAX_DESCRIPTION_LENGTH || /^my /i.test(value)) return false;
  if (VALIDATION_MESSAGE_WORD.test(value)) return true;
  return hasFunctionWord(value) && (/^\p{Lu}\p{Ll}* [^\d]*$/u.test(value) || /[.?:]$/.test(value));
}
