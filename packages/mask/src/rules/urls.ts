// Exceptions and additions to the syntax `user:password@host`.
// Each rule has examples in `testing/examples/urls.ts`, under its `id`.
import { freezeTable } from "./freeze.ts";

/** A database driver's connection string without a scheme. Its password is masked even if it is a plain word. */
export interface ConnectionStringRule {
  id: string;
  /** The character between the user and the password. */
  separator: ":" | "/";
  /** Matches text that may be joined to the start of the user. It must have no capture group. */
  userPrefix?: RegExp;
  /** If set, it must match in the text before the `@`. */
  precededBy?: RegExp;
  /** If set, one of these names and a `(` must follow the `@`. */
  networks?: readonly string[];
}

export const CONNECTION_STRING_RULES = freezeTable<ConnectionStringRule>([
  {
    id: "oracle",
    separator: "/",
    userPrefix: /jdbc:oracle:\w+:/,
    precededBy: /jdbc:oracle|sqlplus|sqlldr|(?:exp|imp)dp|connect /i,
  },
  { id: "go-mysql", separator: ":", networks: ["tcp", "unix"] },
]);

/** In `prefix:name@host`, `name` is no password. */
interface AddressPrefixRule {
  id: string;
  /** Case-sensitive, without the colon. */
  prefixes: readonly string[];
}

export const ADDRESS_PREFIX_RULES = freezeTable<AddressPrefixRule>([
  { id: "address-uri", prefixes: ["mailto", "sip", "sips", "xmpp", "acct"] },
  { id: "npm-alias", prefixes: ["npm"] },
  { id: "google-iam-principal", prefixes: ["serviceAccount", "group"] },
]);

/** Path segments after which a random last segment is a token that grants access. */
interface TokenPathRule {
  id: string;
  /** Matches a whole segment. It must have no capture group. */
  segment: RegExp;
}

export const TOKEN_PATH_RULES = freezeTable<TokenPathRule>([
  { id: "reset-link", segment: /reset|recover|unlock/ },
  {
    id: "verification-link",
    segment: /(?:email[-_])?(?:verify|verification|confirm|confirmation|activate)(?:[-_](?:email|account))?/,
  },
  { id: "invitation-link", segment: /(?:accept[-_])?(?:invite|invitation)/ },
  { id: "login-link", segment: /magic(?:[-_]?(?:link|login))?|(?:auto[-_]?)?login|unsubscribe/ },
]);

/** Constants in the position of the password. The user is then checked for being a token. */
interface DummyPasswordRule {
  id: string;
  /** In lower case. */
  passwords: readonly string[];
}

export const DUMMY_PASSWORD_RULES = freezeTable<DummyPasswordRule>([
  { id: "documentation-password", passwords: ["password", "passwd", "pass", "pwd", "pw", "token"] },
  { id: "token-as-user", passwords: ["x-oauth-basic", "x"] },
]);
