// Model-labelled, synthetic credentials in the contexts that LLM spans contain, and similar texts without a secret.
// The templates follow the vendors' public formats, but their checksums (GitHub, npm) are not valid.
import { createSeededRandom, encodeBase64, type SeededRandom } from "./random.ts";
import type { Corpus } from "./score.ts";

/** Identified by format alone: carriers embed these under a neutral name. */
const VENDOR_TOKENS = {
  "stripe-live": "sk_live_<a99>",
  "stripe-test": "sk_test_<a24>",
  "stripe-restricted": "rk_live_<a99>",
  "stripe-webhook": "whsec_<a32>",
  "openai-project": "sk-proj-<u74>{openai}<u74>",
  "openai-service": "sk-svcacct-<u74>{openai}<u74>",
  "openai-legacy": "sk-<a20>{openai}<a20>",
  anthropic: "sk-ant-api03-<u93>AA",
  "anthropic-admin": "sk-ant-admin01-<u93>AA",
  openrouter: "sk-or-v1-<h64>",
  groq: "gsk_<a52>",
  xai: "xai-<a80>",
  perplexity: "pplx-<a48>",
  replicate: "r8_<a37>",
  huggingface: "hf_<L34>",
  pinecone: "pcsk_<a6>_<a63>",
  nvidia: "nvapi-<u64>",
  tavily: "tvly-<a32>",
  "langfuse-secret": "sk-lf-<uuid>",
  langsmith: "lsv2_pt_<h32>_<h10>",
  "aws-key-id": "AKIA<B16>",
  "aws-temporary-id": "ASIA<B16>",
  "google-api-key": "AIzaSy<u33>",
  "google-oauth-access": "ya29.a0<u160>",
  "google-client-secret": "GOCSPX-<u28>",
  "azure-client-secret": "<a3>8Q~<a34>",
  "github-classic": "ghp_<a36>",
  "github-oauth": "gho_<a36>",
  "github-app": "ghs_<a36>",
  "github-fine-grained": "github_pat_11<U20>_<a59>",
  "gitlab-pat": "glpat-<u20>",
  "gitlab-runner": "glrt-<u20>",
  "gitlab-trigger": "glptt-<h40>",
  "slack-bot": "xoxb-<d12>-<d13>-<a24>",
  "slack-user": "xoxp-<d12>-<d12>-<d13>-<h32>",
  "slack-app": "xapp-1-A<U10>-<d13>-<h64>",
  "twilio-api-key": "SK<h32>",
  sendgrid: "SG.<u22>.<u43>",
  mailchimp: "<h32>-us14",
  brevo: "xkeysib-<h64>-<a16>",
  resend: "re_<a8>_<a24>",
  npm: "npm_<a36>",
  pypi: "pypi-{pypi}<u150>",
  rubygems: "rubygems_<h48>",
  docker: "dckr_pat_<u27>",
  telegram: "<d10>:AA<u33>",
  shopify: "shpat_<h32>",
  square: "sq0atp-<u22>",
  digitalocean: "dop_v1_<h64>",
  databricks: "dapi<h32>",
  doppler: "dp.pt.<a43>",
  vault: "hvs.<u95>",
  pulumi: "pul-<h40>",
  terraform: "<a14>.atlasv1.<a67>",
  planetscale: "pscale_tkn_<u43>",
  "supabase-pat": "sbp_<h40>",
  "supabase-secret": "sb_secret_<a22>_<a8>",
  netlify: "nfp_<a36>",
  tailscale: "tskey-auth-<a12>-<a32>",
  grafana: "glsa_<a32>_<h8>",
  "new-relic": "NRAK-<U27>",
  sentry: "sntryu_<h64>",
  posthog: "phx_<a43>",
  linear: "lin_api_<a40>",
  notion: "ntn_<d11><a35>",
  figma: "figd_<u40>",
  postman: "PMAK-<h24>-<h34>",
  atlassian: "ATATT3<u177>=<U8>",
  airtable: "pat<a14>.<h64>",
  hubspot: "pat-na1-<uuid>",
  "mercado-pago": "APP_USR-<d16>-<d6>-<h32>-<d9>",
  jwt: "{jwt}.<u43>",
};

/** Random strings that only their key name identifies. */
const NAMED_SECRETS: Record<string, [name: string, template: string]> = {
  "aws-secret": ["aws_secret_access_key", "<b40>"],
  "aws-session": ["aws_session_token", "<b356>"],
  "datadog-api": ["dd_api_key", "<h32>"],
  "datadog-app": ["dd_app_key", "<h40>"],
  "azure-openai": ["azure_openai_api_key", "<h32>"],
  "twilio-auth": ["twilio_auth_token", "<h32>"],
  cloudflare: ["cloudflare_api_token", "<u40>"],
  mistral: ["mistral_api_key", "<a32>"],
  cohere: ["cohere_api_key", "<a40>"],
  heroku: ["heroku_api_key", "<uuid>"],
  "client-secret": ["client_secret", "<u43>"],
  "access-token": ["access_token", "<a48>"],
  "refresh-token": ["refreshToken", "<u64>"],
  "api-key": ["apiKey", "<a32>"],
  password: ["password", "<a16>"],
  "password-symbols": ["db_password", "<a2><p14><a2>"],
  "password-short": ["password", "<L6><d2>"],
  "signing-secret": ["jwt_secret", "<b43>="],
};

/** Identified by the surrounding syntax, in which `@@` marks the position of the secret. */
const EMBEDDED_SECRETS: Record<string, [syntax: string, template: string]> = {
  "postgres-url": ["postgresql://app:@@@db.internal:5432/orders", "<a20>"],
  "mysql-url": ["mysql://root:@@@db.internal:3306/shop", "<a14>"],
  "mongodb-url": ["mongodb+srv://svc:@@@cluster0.shop.internal/app?retryWrites=true", "<a16>"],
  "redis-url": ["rediss://:@@@cache.internal:6380/0", "<a32>"],
  "amqp-url": ["amqps://worker:@@@mq.internal/jobs", "<u32>"],
  "https-userinfo": ["https://deploy:@@@git.internal/acme/app.git", "<a24>"],
  "jdbc-url": ["jdbc:postgresql://db.internal/app?user=app&password=@@&ssl=true", "<a18>"],
  "ado-string": ["Server=db.internal;Database=app;User Id=sa;Password=@@;Encrypt=true", "<a18>"],
  "azure-storage": [
    "DefaultEndpointsProtocol=https;AccountName=acme;AccountKey=@@;EndpointSuffix=core.windows.net",
    "<b86>==",
  ],
  "azure-service-bus": [
    "Endpoint=sb://acme.servicebus.windows.net/;SharedAccessKeyName=send;SharedAccessKey=@@",
    "<b43>=",
  ],
  "azure-sas": ["https://acme.blob.core.windows.net/c/a.pdf?sv=2024-11-04&sp=r&sig=@@%3D", "<a43>"],
  "s3-presigned": ["https://acme.s3.amazonaws.com/a.pdf?X-Amz-Expires=900&X-Amz-Signature=@@", "<h64>"],
  "gcs-signed": [
    "https://storage.googleapis.com/acme/a.pdf?X-Goog-Expires=900&X-Goog-Signature=@@",
    "<h512>",
  ],
  "query-token": ["https://api.acme.internal/v1/items?limit=5&access_token=@@", "<a40>"],
  "slack-webhook": ["https://hooks.slack.com/services/T<U10>/B<U10>/@@", "<a24>"],
  "discord-webhook": ["https://discord.com/api/webhooks/<d19>/@@", "<u68>"],
  bearer: ["Authorization: Bearer @@", "<u48>"],
  basic: ["Authorization: Basic @@", "{basic}"],
  cookie: ["Cookie: theme=dark; sessionid=@@", "<l32>"],
  "set-cookie": ["Set-Cookie: connect.sid=@@; Path=/; HttpOnly", "<a48>"],
  "curl-user": ["curl -" + "u admin:@@ https://api.acme.internal/", "<a18>"], // Split, so that secret scanners do not report this file.
  "cli-flag": ["redis-tool --host cache.internal --password @@", "<a18>"],
  "pem-rsa": createPrivateKeyCase("RSA ", "MIIE", 24),
  "pem-pkcs8": createPrivateKeyCase("", "MIIE", 25),
  "pem-ec": createPrivateKeyCase("EC ", "MHcC", 2),
  "pem-openssh": createPrivateKeyCase("OPENSSH ", encodeBase64("openssh-key-v1\0"), 5),
};

function createPrivateKeyCase(type: string, magic: string, lineCount: number): [string, string] {
  const secretTemplate = `<b${64 - magic.length}>${"\n<b64>".repeat(lineCount)}`;
  return [formatPem(`${type}PRIVATE KEY`, `${magic}@@`), secretTemplate];
}

function formatPem(label: string, body: string) {
  return `-----BEGIN ${label}-----\n${body}\n-----END ${label}-----`;
}

const toJson = JSON.stringify;
const formatToolCall = (toolArguments: object) =>
  toJson({
    role: "assistant",
    tool_calls: [{ function: { name: "http", arguments: toJson(toolArguments) } }],
  });
const toEnvName = (name: string) => name.replace(/([a-z])([A-Z])/g, "$1_$2").toUpperCase();
const toHeaderName = (name: string) => `x-${toEnvName(name).toLowerCase().replaceAll("_", "-")}`;

/** Each embeds `value` in a text. If `needsName` is true, the text must include `name`, which identifies the secret. */
export const CARRIERS: Record<string, (value: string, name: string, needsName: boolean) => string> = {
  "prose-en": (value, name, needsName) =>
    `Hi, my ${needsName ? name : "value"} is ${value} and the call still fails. Can you check?`,
  "prose-es": (value, name, needsName) =>
    `Hola, mi ${needsName ? name.replace(/^password$/, "contraseña") : "valor"} es ${value} y sigue fallando. ¿Podés revisarlo?`,
  json: (value, name) => toJson({ id: 7, [name]: value, ok: true }),
  "json-in-json": (value, name) => formatToolCall({ [name]: value, retries: 2 }),
  "json-in-json-twice": (value, name) => toJson({ input: formatToolCall({ [name]: value, retries: 2 }) }),
  "after-escaped-newline": (value, name, needsName) =>
    toJson({ content: `Here it is:\n${needsName ? `${name}=` : ""}${value}\nThanks` }),
  headers: (value, name) =>
    `GET /v1/items HTTP/1.1\r\nHost: api.acme.internal\r\n${toHeaderName(name)}: ${value}\r\nAccept: */*\r\n`,
  curl: (value, name) =>
    `curl -s https://api.acme.internal/v1/items -H '${toHeaderName(name)}: ${value}' -d 'limit=5'`,
  dotenv: (value, name) => `NODE_ENV=production\n${toEnvName(name)}=${value}\nPORT=8080\n`,
  yaml: (value, name) => `service:\n  replicas: 2\n  ${name}: "${value}"\n  region: eu-west-1\n`,
  "stack-trace": (value, name) =>
    `Error: request failed with { ${name}: '${value}' }\n    at send (/app/src/client.js:41:11)\n    at async run (/app/src/agent.js:88:5)`,
  "url-encoded": (value, name) =>
    `https://app.acme.internal/cb?state=${encodeURIComponent(`step=2&${name}=${value}`)}&lang=en`,
  base64: (value, name) => `The file holds: ${encodeBase64(`# settings\n${toEnvName(name)}=${value}\n`)}`,
};

/** Returns one credential of each kind. `value` is the text that a user pastes, and `secret` its random part. */
export function createCredentials({ fill }: SeededRandom) {
  const tokens = Object.entries(VENDOR_TOKENS).map(([kind, template]) => {
    const prefixLength = template.indexOf("<");
    const secret = fill(template.slice(prefixLength));
    return {
      kind,
      needsName: false,
      name: "value",
      value: fill(template.slice(0, prefixLength)) + secret,
      secret,
    };
  });
  const namedSecrets = Object.entries(NAMED_SECRETS).map(([kind, [name, template]]) => {
    const secret = fill(template);
    return { kind, needsName: true, name, value: secret, secret };
  });
  const embeddedSecrets = Object.entries(EMBEDDED_SECRETS).map(([kind, [syntax, template]]) => {
    const secret = fill(template);
    return { kind, needsName: false, name: "value", value: fill(syntax).replace("@@", () => secret), secret };
  });
  return [...tokens, ...namedSecrets, ...embeddedSecrets];
}

function createPositives(seed: number) {
  const random = createSeededRandom(seed);
  return Object.entries(CARRIERS).flatMap(([carrier, embed]) =>
    createCredentials(random).map(({ kind, needsName, name, value, secret }) => ({
      kind,
      carrier,
      text: embed(value, name, needsName),
      secret,
    })),
  );
}

/** These contain no personal data either, so a match of a PII rule is a false positive too. */
const NEGATIVES = {
  "token-usage": [
    '{"max_tokens":4096,"usage":{"input_tokens":1<d3>,"output_tokens":2<d2>,"total_tokens":3<d3>}}',
    "gen_ai.usage.input_tokens=1<d4> max_completion_tokens: 16384",
    '{"tokenizer":"cl100k_base","token_count":812}',
    '{"logprobs":[{"token":"Hello","logprob":-0.02}],"eos_token":"<|endoftext|>"}',
  ],
  "trace-id": [
    "traceparent: 00-<h32>-<h16>-01",
    '{"traceId":"<h32>","spanId":"<h16>"}',
    "x-request-id: req_<h32>",
  ],
  uuid: [
    "Order <uuid> has shipped.",
    '{"session_id":"<uuid>","user_id":"<uuid>"}',
    '{"idempotency_key":"<uuid>"}',
  ],
  hash: [
    "commit <h40>\nFix the token refresh race",
    "image: app@sha256:<h64>",
    '{"integrity":"sha512-<b86>=="}',
    'ETag: "<h32>"',
  ],
  "llm-id": [
    '{"tool_call_id":"call_<a24>"}',
    '{"type":"tool_use","id":"toolu_01<a22>"}',
    '{"id":"chatcmpl-<a29>","system_fingerprint":"fp_<h10>"}',
    '{"id":"msg_01<a22>","model":"claude-sonnet-4-5"}',
  ],
  "stripe-object": [
    "Refund pi_<a24> for cus_<a14>.",
    '{"id":"re_3<a23>","charge":"ch_3<a23>"}',
    "price_1<a23> on sub_1<a23>",
  ],
  "public-key": [
    "Stripe.js takes pk_live_<a99> in the page.",
    "LANGFUSE_PUBLIC_KEY=pk-lf-<uuid>",
    "ssh-ed25519 AAAA<b64> deploy",
    formatPem("PUBLIC KEY", "<b64>\n<b56>"),
    formatPem("CERTIFICATE", "<b64>\n<b64>\n<b64>"),
  ],
  "base64-media": [
    '{"image_url":{"url":"data:image/png;base64,iVBORw0KGgo<b8001>"}}',
    '{"type":"base64","media_type":"image/jpeg","data":"/9j/<b60000>"}',
  ],
  code: [
    "const apiKey = process.env.API_KEY;",
    'client = OpenAI(api_key=os.environ["OPENAI_API_KEY"])',
    "interface Login { password: string; token?: string }",
    "const token = await getAccessToken(credentials);",
    "headers: { Authorization: `Bearer ${accessToken}` }",
    "connect({ password: config.database.password })",
    "def login(user, password=None, api_key=default_api_key):",
    "if (password === confirmPassword) submit();",
  ],
  schema: [
    '{"properties":{"password":{"type":"string","minLength":8},"api_key":{"type":"string","description":"Key of the account"}},"required":["password"]}',
    '{"token_type":"Bearer","expires_in":3600}',
    '{"has_password":true,"password":null,"secret":false}',
  ],
  placeholder: [
    "OPENAI_API_KEY=your-api-key-here",
    "Authorization: Bearer <YOUR_TOKEN>",
    "password: ${DB_PASSWORD}",
    '{"api_key":"[REDACTED]","password":"********"}',
    "postgres://user:${PASSWORD}@localhost/db",
    "token: ${{ secrets.GITHUB_TOKEN }}",
    "API_KEY=\nPORT=3000",
  ],
  prose: [
    "Your password is incorrect, so reset it and try again.",
    "The secret is patience; the key is consistency.",
    "Use Bearer authentication or Basic authentication for this endpoint.",
    "Stripe secret keys start with sk_live_ and GitHub tokens with ghp_.",
    "Olvidé mi contraseña y el token es inválido. La clave es practicar.",
    "Password: must contain twelve characters.",
  ],
  "key-ish-name": [
    '{"key":"reports/2026/q3-summary.pdf","sort_key":"created_at"}',
    '{"cache_key":"<h32>"}',
    '{"next_page_token":"<a40>"}',
    "secretName: payments-tls-certificate",
    '{"author":"documentation-team","auth_method":"oauth2"}',
    "token_endpoint: https://login.acme.internal/oauth2/token",
    "PWD=/home/runner/work/checkout",
  ],
  "slug-or-url": [
    "See task-management-and-risk-assessment-overview-2026 and sk-learn-pipeline-tutorial-for-beginners.",
    "https://docs.google.com/document/d/1<u43>/edit",
    "postgresql://db.internal:5432/orders?sslmode=require",
    "npm_config_registry and hf_hub_download_with_progress_callback",
    "ASIAPACIFICHEADQUARTERS SKU-<U10>",
  ],
  numbers: [
    '{"created":17<d8>,"embedding":[0.01<d6>7,-0.02<d6>3,0.03<d6>1]}',
    "Released 2026-03-14T09:26:53Z as v2.14.3",
  ],
};

/** Returns each negative template twice: alone and inside a JSON message. */
function createNegatives(seed: number) {
  const { fill } = createSeededRandom(seed);
  return Object.entries(NEGATIVES).flatMap(([kind, templates]) =>
    templates.flatMap((template) => [
      { kind, carrier: "plain", text: fill(template) },
      { kind, carrier: "json", text: toJson({ role: "tool", content: fill(template) }) },
    ]),
  );
}

export const everyday: Corpus = { positives: createPositives, negatives: createNegatives };
