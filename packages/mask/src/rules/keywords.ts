// The words by which a key name is classified. A key is read as prefix words, a keyword and suffix words.

import type { KeywordClass, ValueThreshold } from "../types.ts";
import { ANY, LIKELY, OPAQUE, RANDOM } from "./thresholds.ts";

/** Splits `list` at white space. */
export const splitWords = (list: string): readonly string[] => Object.freeze(list.trim().split(/\s+/));
export const createWordSet = (list: string): ReadonlySet<string> => new Set(splitWords(list));
const defineKeywords = (kind: string, threshold: ValueThreshold, list: string) =>
  splitWords(list).map((word): [string, KeywordClass] => [word, Object.freeze({ kind, threshold })]);

/** The words that mark a key as sensitive. */
export const SENSITIVE_KEYWORDS: ReadonlyMap<string, KeywordClass> = new Map([
  ...defineKeywords(
    "password",
    ANY,
    `password passwd passphrase passcode pwd pswd passe contraseña contrasena contrasenia senha passwort kennwort
     wachtwoord hasło hasłem haslo lösenord passord adgangskode salasana heslo jelszó şifre sifre parola пароль
     密码 密碼 口令 パスワード 비밀번호`,
  ),
  ...defineKeywords("password", LIKELY, "pass pw mdp clave"),
  ...defineKeywords("pin", LIKELY, "pin otp totp cvv cvc"),
  ...defineKeywords("secret", ANY, "secret psk mnemonic phrase"),
  ...defineKeywords(
    "secret",
    LIKELY,
    "secreto secreta secrète segredo segreto segreta geheimnis sekret секрет pepper",
  ),
  ...defineKeywords("token", LIKELY, "token authtok jeton токен 令牌 トークン 토큰 bearer jwt"),
  ...defineKeywords("secret", RANDOM, "salt"),
  ...defineKeywords("token", RANDOM, "pat"),
  ...defineKeywords("api-key", OPAQUE, "key"),
  ...defineKeywords(
    "api-key",
    RANDOM,
    "clé llave chave chiave schlüssel schluessel sleutel klucz ключ 密钥 秘钥 密鑰 apiキー",
  ),
  ...defineKeywords(
    "credential",
    LIKELY,
    "credential cred credencial credenciales credenziali zugangsdaten auth",
  ),
  ...defineKeywords("authorization", ANY, "authorization authorisation"),
  ...defineKeywords("authorization", LIKELY, "authentication"),
  ...defineKeywords("cookie", LIKELY, "cookie"),
  ...defineKeywords("cookie", RANDOM, "jsessionid phpsessid"),
]);

/** Keywords that are ambiguous in prose and code, but whose value in a field may be a plain word. */
export const PLAIN_WORD_KEYWORDS = splitWords("token pass credential");

/** Keywords that are sensitive only before `=`, as in `?sig=`. A model's `"signature"` must reach its provider intact. */
export const PARAMETER_KEYWORDS: ReadonlyMap<string, KeywordClass> = new Map([
  ...defineKeywords("signature", RANDOM, "signature sig hmac response"),
  ...defineKeywords("session", OPAQUE, "session sessionid sid"),
  ...defineKeywords("token", RANDOM, "code verifier assertion ticket appid"),
]);

/** Before `key`, `token` or `pass`, these words lower the threshold to `ANY`. */
export const STRONG_PREFIX_WORDS = createWordSet(`
  api secret private priv access auth oauth refresh bearer signing sign encryption encrypt decryption master admin
  application consumer license licence subscription shared security bot personal deploy webhook hmac jwt aes ssh
  tls crypto root write ingest integration functions vault preshared basic recovery unseal pragma isakmp wlan wpa wep`);

/** These words make `pass` a password. Before `key` and `token`, they often denote an identifier. */
export const WEAK_PREFIX_WORDS = createWordSet(`
  app client account service storage session server user db database mysql pg redis smtp mail ftp sql store key
  require proxy ldap bind new old wifi`);

/** Keywords that are sensitive only after one of the listed words. */
export const REQUIRED_PREFIX_WORDS: ReadonlyMap<string, readonly string[]> = new Map([
  ["passe", splitWords("de palavra motde")],
  ["phrase", splitWords("seed recovery secret pass backup mnemonic")],
]);

/** Before `code`, these words denote a password. */
export const RECOVERY_PREFIX_WORDS = splitWords("recovery backup wiederherstellungs herstel");

/** Before `code`, these words denote a one-time code. */
export const ONE_TIME_CODE_PREFIX_WORDS = splitWords("verification verify sms mfa 2fa factor security login");

/** Before `key` or `token`, these words make the key not sensitive. */
export const EXCLUDED_PREFIX_WORDS = createWordSet(`
  public pub publishable site cache sort partition hash range foreign unique composite row column index lookup
  search object s3 file blob bucket map item entry field property attribute dedup dedupe deduplication
  idempotency idempotence request correlation group grouping shard message event issue project translation i18n
  label tag meta metadata config state query react node resource record document doc lock queue topic kms host
  gpg pgp page pagination paging next prev previous continuation continue cursor sync delta resume start end
  last first change cancellation cancel eos bos pad unk sep cls mask stop special input output prompt completion
  total max min num count cached reasoning design socket starting progress scroll skip marker
  recv forward backward resumption öffentliche öffentlicher öffentlichen openbare publieke`);

/** The same for `key` only: a `customer_key` column is an identifier, but a customer's token is a secret. */
export const COLUMN_PREFIX_WORDS = createWordSet("surrogate natural order customer");

/** The same for other keywords: a boarding pass, a return authorization, a map's pin. */
export const EXCLUDED_PREFIX_WORDS_BY_KEYWORD: ReadonlyMap<string, ReadonlySet<string>> = new Map([
  [
    "pass",
    createWordSet(
      "boarding season day week annual bus rail transit travel gym ski parking festival render first second",
    ),
  ],
  [
    "authorization",
    createWordSet("return merchandise work employment payment card travel prior pre medical marketing"),
  ],
  ["pin", createWordSet("map gpio led input output data clock")],
]);

/** As the first word of a key, these denote metadata about a secret. */
export const METADATA_PREFIX_WORDS = createWordSet("checksum fingerprint has");

/** After the keyword, these words do not change the classification. Any other word raises the threshold. */
export const NEUTRAL_SUFFIXES = createWordSet(`
  value val data string str text plain plaintext raw base b hex encoded prod production dev development staging
  stage test live local new old current confirm confirmation repeat again primary secondary backup default v
  header base64 secret api de d di da do du acceso acesso accès accesso`);

/** After the keyword, these words denote metadata about a secret. */
export const METADATA_SUFFIXES = createWordSet(`
  id ids name names type types kind count counts length len size limit limits usage used budget cost url uri
  endpoint path file filename dir directory location ref reference arn env var variable field param label
  title hint placeholder description message error errors help prompt policy regex pattern format prefix suffix
  last version expiry expires expiration expired ttl lifetime timeout age at time date enabled required status
  state mode method methods provider scheme source store manager backend scope scopes issuer audience domain
  host port user username email hash digest fingerprint thumbprint checksum sha algorithm alg index address
  symbol details strength reset changed template class selector alias owner handle sid uuid serial vault hashers hasher
  validators validator alphabet charset rules use producto primaria foránea pública publique pubblica`);
