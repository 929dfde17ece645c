// Field names that determine how a sibling or a member is classified, in JSON text and in objects alike.

/** A field whose value is an identifier, however random it is. */
export const IDENTIFIER_FIELD =
  /(?:id|ids|identifier|uuid|name|user|login|email|host|region|url|uri|endpoint|arn|hash|sha\d*|digest|checksum|etag|fingerprint|nonce|cursor|after|before|next|commit|version|revision|request|trace|order|ref|reference|verification|public\w*|page\w*|idempotency\w*)\W*$/i;

/** The field that contains the key in a name-value record, such as `{ name: "DB_PASSWORD", value: "…" }`. */
export const NAME_FIELD =
  /^(?:name|key|id|field|label|header|variable|var|env|property|param(?:eter)?|type|k|question|attribute|setting|\w+(?:name|key|field))$/i;

/** The field that contains the value in a name-value record. */
export const VALUE_FIELD =
  /^(?:value|val|v|default|content|answer|(?:string|default|parameter|option|header|current|new|old|secret)_?value)$/i;

/** A sibling of `token` which shows that the token is a model's or a lexer's unit of text. */
export const LEXEME_SIBLING_FIELD =
  /^(?:log_?prob\w*|prob\w*|bytes|special|score|pos|lemma|start_offset|token_?id)$/i;

/** The member that identifies a JSON Web Key (RFC 7517). */
export const JWK_TYPE_FIELD = "kty";
/** The private members of a JSON Web Key (RFC 7518, section 6). */
export const JWK_PRIVATE_FIELD = /^(?:d|p|q|dp|dq|qi|k)$/;

/** A Boolean sibling of `value` that marks it as a secret. */
export const SECRET_FLAG_FIELD = /^(?:is[-_]?)?(?:secret|sensitive|secured|masked|password|confidential)$/i;

/** A field whose value may be the list of a seed phrase's words. */
export const SEED_PHRASE_FIELD = /(?:mnemonic|(?:seed|recovery|secret|backup)[-_ ]?phrase)(?:[-_]?words)?$/i;
