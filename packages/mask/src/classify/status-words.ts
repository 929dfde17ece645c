// Words that describe the status of a secret in the position of its value, as in `Password: expired`.
import { createWordSet } from "../rules/keywords.ts";

/** Type names, literals and status words, which are not secrets even in quotes. */
const KEYWORDS = createWordSet(`
  true false null nil none undefined nan void yes no on off ok n/a na tbd todo string str text number int integer
  bool boolean bytes object any unknown never array list dict map varchar char secretstr securestring optional
  required mandatory missing empty blank unset set present absent valid invalid incorrect correct wrong expired
  revoked denied granted failed failure success error enabled disabled function string_value hidden masked redacted
  removed omitted filtered scrubbed sensitive censored encrypted hashed changed unchanged updated reset provided
  configured default auto inherit include omit same-origin read write bearer basic digest oauth oauth2 negotiate
  example dummy sample change-me change_me placeholder xxx weak strong pending active inactive forgotten locked
  nullable approved rejected rotated generated saved
  obligatorio obligatoria requerido requerida incorrecto incorrecta inválido inválida caducada olvidada
  requis obligatoire invalide oublié expiré erforderlich pflichtfeld falsch ungültig abgelaufen vergessen gesperrt geändert
  obrigatória obrigatório incorreta expirada obbligatoria errata sbagliata scaduta dimenticata
  verplicht onjuist verlopen vergeten wymagane nieprawidłowe wygasło обязательно неверный истёк`);

const MAX_KEYWORD_LENGTH = 16;
const FIRST_VALIDATION_RULE = /^[a-z]+(?=\|[a-z]| \| [A-Za-z])/;

/** Whether `value` is a keyword, or a list of validation rules that starts with one, as in `required|min:8`. */
export function isKeyword(value: string): boolean {
  const mayBeList = value.length > MAX_KEYWORD_LENGTH || value.includes("|");
  const word = mayBeList ? FIRST_VALIDATION_RULE.exec(value)?.[0] : value;
  return word !== undefined && KEYWORDS.has(word.toLowerCase());
}

const STATUS_ADJECTIVES =
  createWordSet(`short still long safe fine good gone lost same different broken stolen simple easy hard there what private
  complex unique secret random right okay ready public plain fresh stale nueva débil corta larga court faible
  sicher schwach leider nicht immer siempre toujours sempre troppo muito demasiado`);
/** Participles and adjectives. */
const ADJECTIVE_SUFFIX =
  /(?:ed|ing|ble|ive|ly|ory|ent|ant|al|ous|less|ure|[aiu][dt][ao]|ct[ao]|ria|iert|lich|ig|ée?|[ao]ne)$|^(?:ab|ein|zurück)?ge.{3,}(?:t|en)$/;

/** Whether `word`, after `password is`, is more likely a description than the password. */
export const describesState = (word: string): boolean =>
  STATUS_ADJECTIVES.has(word) || ADJECTIVE_SUFFIX.test(word);
