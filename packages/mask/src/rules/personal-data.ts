// The labels, cues and national formats of personal data.
import type { PersonalKind } from "../types.ts";

export const PERSONAL_KINDS: readonly PersonalKind[] = [
  "email",
  "phone",
  "card",
  "iban",
  "national-id",
  "ip-address",
  "date-of-birth",
  "name",
  "address",
];

/** A field name that denotes personal data. */
export interface PersonalField {
  readonly kind: PersonalKind;
  /** Tested on the words of the name, in lower case, without accents or digits, and joined by spaces. */
  readonly pattern: RegExp;
  /** The value must have this shape, because the name has other meanings too. */
  readonly shape?: RegExp;
  /** Another field of the same record must match this. */
  readonly sibling?: RegExp;
}

const endingIn = (source: string) => new RegExp(`(?:^| )(?:${source})$`);

const PERSON =
  "(?:customer|passenger|patient|guest|employee|recipient|beneficiary|(?:card ?|account ?|policy ?)?holder|person|" +
  "buyer|payer|payee|applicant|candidate|student|travell?er|spouse|cliente)s?|people";
/** These may also be programs or organizations. */
const ACTOR = "(?:user|client|contact|owner|sender|author|member|driver|display|profile|account)s?";
const NAME_PART = "first|last|middle|given|family|maiden|sur|fore";
const POSTAL_USE = "billing|shipping|mailing|delivery|home|postal|residential|customer";

/** A field whose members describe one person. */
export const PERSON_FIELD = endingIn(`(?:${PERSON}|${ACTOR}|billing|shipping)(?: (?:details|info|data))?`);
/** Members of an address that identify nobody. */
export const ADDRESS_METADATA = endingIn("id|type|kind|country(?: code)?|status|description|title|format|at");

const FULL_NAME = /^\p{Lu}[\p{L}\p{M}'’.-]*,?(?: [\p{L}\p{M}'’.-]+){0,3} \p{Lu}[\p{L}\p{M}'’.-]+$/u;
const SEVERAL_WORDS = /^(?=.*\p{L}{2})(?=.*(?:\d|\p{Lu}.*[ ,]\p{Lu}))\S+\s+\S|^\p{Lo}{3}/su;

/** The first row that matches applies. */
export const PERSONAL_FIELDS: readonly PersonalField[] = [
  {
    kind: "name",
    pattern: endingIn(
      `(?:${NAME_PART}|${PERSON}|billing|shipping)(?: details| info| data)? ?names?|name (?:${NAME_PART}|on card)|card ?holder|` +
        "[fl]name|apellidos?|nombre (?:completo|del? cliente)|prenom|nom de famille|(?:vor|nach|familien)name|cognome",
    ),
  },
  // A repository's full name has a slash, and a class's has dots.
  { kind: "name", pattern: endingIn("(?:full|legal|real) ?name|name full"), shape: /^(?!\S*\w\.\w)[^/_]+$/ },
  {
    kind: "name",
    pattern: endingIn(`(?:${ACTOR})(?: details| info| data)? ?name|${PERSON}`),
    shape: FULL_NAME,
  },
  {
    kind: "name",
    pattern: /^(?:name|nombre|nom|nome)$/,
    shape: FULL_NAME,
    sibling:
      /(?:e-?mail|phone|mobile|birth|\bdob|ssn|address|\bage)(?:_?(?:address|number|date))?\W{0,3}(?:[:=]|$)/i,
  },
  {
    kind: "address",
    pattern: endingIn(
      `street(?: ?(?:address|name|number|line))?|addr(?:ess)? ?(?:lines?|city|town|locality)|house number|` +
        `zip(?: ?code)?|post(?:al)? ?code|(?:${POSTAL_USE}) ?(?:city|town)|calle|codigo postal|code postal|stra(?:ss|ß)e|plz|postleitzahl`,
    ),
  },
  {
    kind: "address",
    pattern:
      /(?<!\b(?:ip|ipv|mac|e ?mail|server|client|peer|network|host|wallet|contract|memory|web|bind|remote|local) ?)(?:address(?:es)?|\baddr|\bdireccion|\bdomicilio|\badresse|\banschrift|\bindirizzo|\bendereco)$/,
    shape: SEVERAL_WORDS,
  },
  {
    kind: "address",
    pattern: /^(?:city|ciudad)$/,
    sibling: /street|address_?(?:line)?_?\d|\bzip|post(?:al)?_?code/i,
  },
  {
    kind: "phone",
    pattern: endingIn(
      "(?:(?:tele|cell|mobile|home|work)?phones?|tel|mobile|fax|msisdn|whats ?app|telefono?|telefone|movil|celular|handy)" +
        "(?: ?(?:numbers?|num|no|nr|nummer|e|home|work))?|(?:contact|cell) (?:number|no)",
    ),
  },
  {
    kind: "date-of-birth",
    pattern: endingIn(
      "dob|date ?of ?birth|birth ?(?:date|day)|born(?: on)?|(?:fecha (?:de )?)?nacimiento|(?:date de )?naissance|" +
        "geburts(?:datum|tag)|geboren(?: am)?|data (?:di nascita|de nascimento)|geboortedatum",
    ),
  },
  {
    kind: "national-id",
    pattern: endingIn(
      "(?:ssn|social security|national (?:id|insurance|identity)|nino|dni|nie|nif|nir|bsn|pesel|cpf|passport|" +
        "tax ?(?:payer )?id|steuer ?id|codice fiscale|personnummer|drivers? (?:s )?licen[cs]e)(?: ?(?:number|num|no|nr))?",
    ),
  },
  { kind: "card", pattern: endingIn("(?:card|cc) ?(?:number|num|no)|credit ?card") },
];

/**
 * Every label that is searched for in text contains one of these. Each has 3 or 4 characters, and a space
 * stands for a space, a dot or a hyphen. A number after a label is found from its digits, so it needs no keyword.
 */
// biome-ignore format: a table
export const LABEL_KEYWORDS = [
  "name", "apel", "nomb", "nom ", "pren", "nome", "hold", "llam", "ppel", "hei\0", "heis", "i am", "i\0m ",
  "mr ", "mrs ", "ms ", "dr ", "mx ", "miss", "prof", "sr ", "sra ", "herr", "frau", "mme ", "dear",
  "addr", "stre", "zip", "post", "city", "town", "hous", "alle", "stra", "plz", "irec", "domi", "adre", "ansc",
  "indi", "ende", "ciud", "live", "livi", "nger", "omer", "ient", "uest", "phon", "dob", "birt", "born", "naci", "nais", "gebu", "gebo", "nasc",
  "ssn", "nino", "insu", "sspo", "lice", "onal",
];

/** The rest of a key, then an operator, an escape that may be one, or a verb or value in prose. */
const KEY_REST = String.raw`[^\s"'\\:=,.]{0,16}(?: (?:code|number|no\.?|date|line ?\d?|on card|on|am|completo|postal|de famille|del? cliente|id))?(?:[\\"'*\] ]{0,12}[:=>：%&]| (?:is|was|est?|ist|\d))`;

/**
 * Confirms a keyword, at its end, in undecoded text and in any case. It must accept every label and cue. It rejects
 * the common `name` of a tool or a file, and words that only contain a keyword.
 */
export const LABEL_FILTER = new RegExp(
  [
    `(?<=[^"]name)(?<=(?:${NAME_PART}|${PERSON}|${ACTOR}|billing|shipping|full|legal|real|details|info|data|vor|nach|familien|my|his|her|mein|[^a-z][fl])(?:[ _.[+-]|%20)?name)`,
    String.raw`(?<=name)(?:[ _.[-](?:${NAME_PART}|full|on.card)|[\\"'* ]{0,12}[:=][\\"'* ]{0,12}(?:[{]|[^\s"\\_,]{1,24} |[^"]{0,24}\\u)|%|&)`,
    `(?<!name|onal|lient|quest|live|i'm |i am|[a-z]{2}city)${KEY_REST}`,
    String.raw`(?<=\Wi.m |\Wi am|liv[ei]|llam|ppel|hei.|miss|prof|herr|frau|dear|birt|born)`,
    String.raw`(?<=(?:^|[^a-z]|\\[nrt])(?:mrs?|ms|mx|dr|sra?|mme)[ .])|(?<=^i.m |^i am|\\[nrt]i.m |\\[nrt]i am)`,
    `(?<=national)|(?<=(?:ing|home|ery|al|er|ss)city)`,
  ].join("|"),
  "iy",
);

/** The words that introduce a name in prose. The name may be in lower case after those in `explicit`. */
export const NAME_CUE =
  /(?<![\p{L}\d_./-])(?:(?<explicit>(?:[Mm]y|MY) (?:(?:full|first|last) )?(?:name|NAME|surname)(?: is| IS|['’]s)|[Mm]e llamo|[Mm]i nombre es|[Jj]e m['’]appelle|[Mm]ein Name ist|[Ii]ch hei(?:ß|ss)e):?|(?:[Hh]is|[Hh]er) name is|(?<=[Ww]hat(?:['’]s| is) )your (?:(?:full|first|last) )?name\?|(?<weak>I am|I['’]m|Dear)|(?:Mrs?|Ms|Mx|Dr|Prof|Sra?|Mme)\.?|(?:mrs?|ms|dr)\.|Miss|Herrn?|Frau) $/u;
export const ADDRESS_CUE = /\b(?:live[sd]?|living) (?:at|on) $/i;

/** Words that follow a cue or a label, and are no name. */
export const NOT_A_NAME =
  /^(?:i|a|an|the|and|but|or|not|no|on|in|at|to|is|was|as|so|my|your|of|for|with|from|please|also|still|now|spel\w+|miss(?:ing|pel\w+)|wrong|incorrect|required|optional|unknown|none|null|nil|undefined|true|false|n\/a|str|string|text|varchar|any|sir|madam|customer|user|team|all|valued|y|et|und)$/i;

/** A label or verb, and at most four words, before a phone number. */
export const PHONE_CUE =
  /(?:(?<!head|ear|micro|smart|\bi)phones?|(?<!\p{L})(?:tel|tlf|tfno|ph|mob|mobile|cell|fax|desk|office|call(?:ed|ing)?(?= )|dial|ring|text(?= )|sms|messages? (?:to|on)|whatsapp|reach(?:ed)?|contact|answering|hotline|landline|my (?:new |registered )?number|my registered|t[eé]l[eé]?(?:f|ph)on\p{L}*|tél|m[oó]vil|celular|ll[aá]m\p{L}+|portable|appel\p{L}+|handy\p{L}*|rufnummer|cellulare)|Tel|Mobile|Fax|电话|電話|手机|телефон)(?:[ _-]?(?:number|num|no|nr))?(?<gap>(?:[ ,]{1,2}[\p{L}'’]{1,12}){0,4})[\s"'*:：=#.>?[(-]{0,8}$/iu;
export const PHONE_SUFFIX_CUE = /^[ (-]{1,2}(?:office|fax|mobile|cell|home|work)\b/i;
/** A word before a number that makes it an identifier, an amount or a version. */
export const IDENTIFIER_CUE =
  /(?:(?<![a-z])(?:invoice|order|ticket|ref(?:erence)?|tracking|serial|sku|part|case|isbn|id|account|transaction|booking|build|version|factura|pedido|amount|total|timestamp|created|size|bytes|count)|[$€£])(?:[ _-]?(?:number|no|id))?(?: is)?[\s"':=#.]{0,6}$/i;
export const VERSION_CUE =
  /(?:(?:version|(?<![a-z])(?:ver|v|release|build|firmware|section|chapter|clause|oid|upgraded? to))(?: is)?[\s"':=.]{0,5}|[=<>~]=\s?|\w\/)$/i;
export const IP_CUE = /(?:(?<![a-z])(?:ip|ipv4|dns|host|ping|from|client)|addr|server|:\/\/)[^\d\n]{0,24}$/i;
export const CARD_CUE =
  /(?:card|tarjeta|karte|carte|(?<![a-z])(?:cc|visa|amex|maestro))(?![a-z_])[^\d\n\0]{0,32}$/i;
export const NATIONAL_ID_CUE =
  /(?<![a-z])(?:ssn|social[ _]?security|national[ _]?id|dni|nie|nif|nir|bsn|pesel|cpf|tax[ _]?id|steuer-?id\w*|personnummer)(?:[ _]?(?:number|no))?(?: [a-z']{1,8}){0,2}[\s"'*:=#.>)]{0,8}$/i;

/** The digits of a mobile or fixed-line number as it is written within each region, by ISO 3166 code. */
export const NATIONAL_PHONE_FORMATS: Readonly<Record<string, RegExp>> = {
  AT: /^0[1-7]\d{7,11}$/,
  AU: /^0[2-478]\d{8}$/,
  BE: /^0(?:4\d{8}|[1-9]\d{7})$/,
  BR: /^0?[1-9]{2}(?:9\d{8}|[2-5]\d{7})$/,
  CA: /^1?[2-9]\d\d[2-9]\d{6}$/,
  CH: /^0[2-9]\d{8}$/,
  CN: /^(?:1[3-9]\d{9}|0[1-9]\d{8,10})$/,
  DE: /^0[1-9]\d{6,10}$/,
  DK: /^[2-9]\d{7}$/,
  ES: /^[6-9]\d{8}$/,
  FR: /^0[1-9]\d{8}$/,
  GB: /^0[1-37]\d{8,9}$/,
  IE: /^0[1-9]\d{7,8}$/,
  IN: /^0?[6-9]\d{9}$/,
  IT: /^(?:3\d{8,9}|0[1-9]\d{6,9})$/,
  JP: /^0[1-9]\d{8,9}$/,
  MX: /^[2-9]\d{9}$/,
  NL: /^0[1-7]\d{8}$/,
  NO: /^[2-79]\d{7}$/,
  NZ: /^0(?:2\d{7,9}|[3-9]\d{7})$/,
  PL: /^[1-9]\d{8}$/,
  PT: /^(?:2\d|9[1-36])\d{7}$/,
  SE: /^0[1-9]\d{6,8}$/,
  US: /^1?[2-9]\d\d[2-9]\d{6}$/,
};

/** Backends group by these fields, so their masked values must stay distinct. */
export const GROUPING_FIELD = /(?:user|usr|session|conversation|thread)[._-]?id$/i;
