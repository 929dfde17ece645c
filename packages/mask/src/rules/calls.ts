// Functions that take a secret as a positional argument.
// Each rule has examples in `testing/examples/calls.ts`, under its `id`.
import { freezeTable } from "./freeze.ts";

interface CallRule {
  id: string;
  /** Prefilter keywords, in lower case. */
  keywords: readonly string[];
}

interface LoginRule extends CallRule {
  /** Whether a keyword is also a subcommand whose first argument may be a token, as in `vault login`. */
  isSubcommand?: boolean;
}

/** `keyword(…, "password")` with two or three arguments, and `keyword: user / password` in prose. */
export const LOGIN_RULES = freezeTable<LoginRule>([
  { id: "login", keywords: ["login"], isSubcommand: true },
  { id: "login-phrase", keywords: ["log in", "sign in"] },
  { id: "jdbc", keywords: ["getconnection"] },
]);

/** `keyword("host", "user", "password")`. Each keyword ends in the opening parenthesis. */
export const CONNECT_RULES = freezeTable<CallRule>([
  { id: "database-connect", keywords: ["connect("] },
  { id: "php-pdo", keywords: ["pdo(", "pdo->__construct("] },
]);

/** `keyword(user, "password", …)`. Each keyword may end a longer name, and ends in the opening parenthesis. */
export const CREDENTIAL_RULES = freezeTable<CallRule>([
  { id: "dotnet-credential", keywords: ["networkcredential("] },
  { id: "http-authentication", keywords: ["basicauth(", "basic_auth(", "digestauth(", "ntlmauth("] },
  {
    id: "java-credential",
    keywords: ["passwordauthentication(", "passwordcredentials(", "credentials.basic("],
  },
]);

/** Calls whose first secret-like string argument is a key. Each keyword ends in the opening parenthesis. */
export const SIGNING_RULES = freezeTable<CallRule>([
  { id: "jsonwebtoken", keywords: ["jwt.sign(", "jwt.verify("] },
  { id: "pyjwt", keywords: ["jwt.encode(", "jwt.decode("] },
  { id: "hmac", keywords: ["hmac(", "hmac.new("] },
]);

/** Constructors whose last string argument is an API key. A name that ends in `Client`, `API` or `SDK` needs no rule. */
interface ClientRule {
  id: string;
  /** Case-sensitive identifiers. */
  constructors: readonly string[];
  /** Matches the vendor's public ids. They are kept in every client call, because the class may be named `Client`. */
  publicId?: RegExp;
}

export const CLIENT_RULES = freezeTable<ClientRule>([
  {
    id: "model-clients",
    constructors: ["OpenAI", "Anthropic", "Mistral", "Cohere", "Together", "GoogleGenerativeAI"],
  },
  { id: "speech-clients", constructors: ["Deepgram", "AssemblyAI", "ElevenLabs"] },
  { id: "search-clients", constructors: ["Pinecone", "Exa", "algoliasearch"] },
  { id: "mail-clients", constructors: ["Mailgun", "Resend"] },
  { id: "stripe", constructors: ["Stripe"] },
  { id: "twilio", constructors: ["Twilio", "twilio"], publicId: /^[A-Z]{2}[\da-f]{32}$/ },
  { id: "mixpanel", constructors: ["Mixpanel"] },
  { id: "chat-bot", constructors: ["Bot"] },
  { id: "pygithub", constructors: ["Github"] },
]);
