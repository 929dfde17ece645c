import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createMasker } from "../index.ts";
import { WRAPPERS } from "../testing/corpus.ts";
import { createSeededRandom } from "../testing/random.ts";

const masker = createMasker({ env: false });
const wrappers = [(text) => text, WRAPPERS.plain, WRAPPERS.json, WRAPPERS["json-twice"]];
const PLACEHOLDER = /\[REDACTED:[\w-]+\]/g;
const SEEDS = [1, 2, 3];
const SEED_WORDS =
  "abandon ability able about above absent absorb abstract absurd abuse access accident".split(" ");
const formatResult = (rows) => ` id | name | api_token\n----+------+----------\n${rows}(2 rows)\n`;
const formatAccounts = (rows) => ` login | password | role\n-------+----------+-----\n${rows}`;

function maskInChunks(text) {
  const { write, end } = masker.incremental();
  return [...text.matchAll(/.{1,3}/gs)].map(([chunk]) => write(chunk)).join("") + end();
}

/** Expects exactly the ranges between `«` and `»` to be masked: in text, in JSON strings and in a stream. */
function expectMaskedRanges(template) {
  for (const seed of SEEDS) {
    const marked = createSeededRandom(seed).fill(template);
    for (const wrap of wrappers) {
      const text = wrap(marked.replace(/[«»]/g, ""));
      expect(masker.text(text).replace(PLACEHOLDER, "█")).toBe(wrap(marked.replace(/«[^»]*»/g, "█")));
      expect(maskInChunks(text)).toBe(masker.text(text));
    }
  }
}

describe.each(
  Object.entries({
    "a generated password that resembles code": [
      '{"password":"«$(<a6>@<a5>{b!<a3>?»"}',
      `jwtsecret: '«4<a4>"}/<a4>)8;<a6>»'`,
      "https://example.com/login?password=«<a5>!7Qz<a5>»&user=dana&v=2",
      "Server=db;Password=«<a5>!7Qz<a5>»;Uid=sa",
      '<a href="/login?password=«<a5>!7Qz<a5>»">sign in</a>',
    ],
    "words under a sensitive key": [
      "[database]\npassword = «amber_otter»\nhost = db",
      "password = «amber_otter»",
      "[mail]\nsmtp_password = «quiet_river_stone»",
      'password_for_backup = "«three plain words»"',
      'secret_for_signing: "«amber otter lantern»"',
      "ENV DB_PASSWORD «plainword»",
      "requirepass «plainword»",
      '"X-Api-Key":[]string{"«plainword»"}',
    ],
    "a token that resembles an id or a hash": [
      "MONITOR_TOKEN=«org_<h64>»",
      "api_key: «user_<a40>»",
      'KEY="«<h64>»" ./call.sh',
      "export KEY=«<h40>»",
    ],
    "a seed phrase": [
      `MNEMONIC=«${SEED_WORDS.join(" ")}»`,
      `WALLET_SEED_PHRASE=«${SEED_WORDS.join(" ")}»\nNETWORK=main`,
      `{"mnemonic":[${SEED_WORDS.map((word) => `"«${word}»"`)}]}`,
      "PASSPHRASE=«correct horse battery staple»\nUSER=dana",
    ],
    "a value that a sibling field marks as secret": [
      '{"name":"UPSTREAM","value":"«<a13>»","is_secret":true}',
      '{"key":"UPSTREAM","sensitive":true,"value":"«<a13>»"}',
      '{"value": "«<a13>»", "type": "string", "isSecret": true}',
      '{"name":"UPSTREAM","value":"<a13>","is_secret":false}',
      '[{"name":"A","value":"<a13>"},{"name":"B","secret":true}]',
    ],
    "a one-time code": [
      '{"verification_code":"«482913»"}',
      "mfaCode=«482913»",
      "Your verification code is «482913».",
      '{"sms_code":"«4829»","status_code":"4829"}',
      "2fa_code: «482913»",
    ],
    "a token in a path": [
      "GET /api/auth/reset/«<h40>»",
      "https://example.com/verify-email/«<a32>»?next=home",
      "https://example.com/invite/«<a24>»",
      "https://discord.com/api/v10/webhooks/<d18>/«<a68>»",
      "https://github.com/acme/reset/commit/<h40>",
    ],
    "a key that names only a vendor or a login": [
      'deepgram = "«<h40>»"',
      '{"cohere": "«<a40>»"}',
      "mvn verify -Dsonar.login=«<h40>»",
      'deepgram = "nova-2-general"',
      'openai = "chatcmpl-<a29>"',
    ],
    "an argument of a command or a call": [
      "curl --user dana:'«<a16>»' https://example.com",
      'curl -u dana:"«<a16>»" https://example.com',
      'curl -u ":«<a16>»" https://example.com',
      "psexec \\\\host -u deploy -p «<a10>» cmd",
      'new NetworkCredential("deploy", "«<a11>7»")',
      'new NetworkCredential("deploy", "«plainword»", "CORP")',
      'HTTPBasicAuth("deploy", "«plainword»")',
      'if (user.secret != "«two-words»")',
      'if password == "«opensesame»":',
      'if (typeof password === "string")',
      'if (token == "identifier")',
    ],
    "the layout of a private key": [
      '{"kty":"EC","d":"«<a43>=»"}',
      '{"kty": "EC",\n  "d":\n    "«<a43>»"}',
      '-----BEGIN PGP PRIVATE KEY BLOCK-----\nComment: "Dana" <dana@example.com>\nComment: for "backups", too\n\n«<b64>\n<b64>»\n-----END PGP PRIVATE KEY BLOCK-----',
    ],
    "a short key in a sentence": [
      "my key is «WXK447»",
      "the API key is '«80417265»'",
      "Our license key is «QX7-4471».",
      "the key is sorted",
      "the primary key is ID4471",
    ],
    "a table after a table": [
      `${formatAccounts(" ann   | «<a9>7» | admin\n bob   | «<a9>7» | user\n")}\n${formatResult("  1 | ci   | «<a19>7»\n  2 | cd   | «<a19>7»\n")}`,
      `${formatAccounts(" ann   | «<a9>7» | admin\n")}\n${formatAccounts(" bob   | «<a9>7» | user\n eve   | «<a9>7» | user\n")}`,
    ],
    "text that must be kept": [
      "Package      Version\n------------ -------\ngoogle-auth  2.29.0\nJinja2       3.1.4\ntiktoken     0.7.0\nJinja2       3.1.4",
      "Successfully installed google-auth Jinja2 tiktoken Jinja2",
      "google-auth\nJinja2\ntiktoken\nJinja2",
      "tiktoken                  0.7.0\nJinja2                    3.1.4\nMarkupSafe 2.1",
      '{"task_key":"<h32>","crew_key":"<h32>","agent_key":"<h32>"}',
      'account.set_password(form.data["new_password2"])',
      'check_password(request.POST.get("password1"))',
      'args: "--dir \\"$(pwd)\\",\n<uuid> started',
      'cwd \\"$(pwd)\\",\n<uuid> started',
      "name | method\n-----+---------\nann  | password\nbob  | sso\neve  | webauthn",
      " ann  | password | 1\n bob  | sso      | 2\n eve  | webauthn | 3",
      "user,method\nann,password\nbob,sso\neve,webauthn",
      "NAME   METHOD     AGE\nann    password   3d\nbob    sso        4d\neve    webauthn   5d",
      `echo "Removing the Access Token..."\nsed -i 's/«ghp_<a36>»/x/g' f`,
      "STRIPE_PUBLISHABLE_KEY=pk_live_<a40>",
      "def connect(config):\n    password = user_input\n    return password",
      "password = db_password",
    ],
    "a Langfuse media reference": [
      "<a19>_PW",
      "sk_<a19>",
      "<a18>-key",
      "hf_<a19>",
      "<a17>_pass",
      "sk-<a19>",
    ].map((id) => `@@@langfuseMedia:type=text/plain|id=${id}|source=base64_data_uri@@@`),
  }),
)("%s", (_, templates) => {
  test.each(templates)("%j", expectMaskedRanges);
});

const PADDING = { a: 1, b: 2, c: 3, e: 4, f: 5, g: { h: [] } };

test.each([
  { password: ["«plainword»", "«otherword»"] },
  { password: [null, ["«plainword»"]] },
  { password: [{ value: "«plainword»" }] },
  { password: { ...PADDING, value: "«plainword»" } },
  { secrets: { production: { region: "eu-west-1", stripe: "«<a32>»" } } },
  { name: "API Key", ...PADDING, value: "«plainword»" },
  { value: "«plainword»", ...PADDING, name: "DB_PASSWORD" },
  { name: "UPSTREAM", value: "«<a13>»", is_secret: true },
  { token: "« <a12>7 »" },
  { mnemonic: ["«empty»", "«error»", "«this»"] },
  { deepgram: "«<h40>»" },
  [["user password", "«<a11>7»"]],
])("text and value mask the same leaves of %j", (template) => {
  const marked = createSeededRandom(1).fill(JSON.stringify(template));
  const value = JSON.parse(marked.replace(/[«»]/g, ""));
  const outputs = [0, 2].map((indent) => JSON.parse(masker.text(JSON.stringify(value, null, indent))));
  for (const output of [masker.value(value), ...outputs])
    expect(JSON.stringify(output).replace(PLACEHOLDER, "█")).toBe(marked.replace(/«[^»]*»/g, "█"));
});

test("a number under the name of a one-time code is masked in text and in objects", () => {
  const expected = { verification_code: "[REDACTED:pin]" };
  expect(masker.value({ verification_code: 482913 })).toEqual(expected);
  expect(JSON.parse(masker.text('{"verification_code":482913}'))).toEqual(expected);
});

test.each([
  ["amberotter", true],
  ["QuietLantern", true],
  ["velvet-harbor", true],
  ["development", false],
])("the variable value %s is a known secret: %s", (secret, isMasked) => {
  vi.stubEnv("REPORT_SERVICE_TOKEN", secret);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(createMasker().text(`rejected ${secret} twice`).includes(secret)).toBe(!isMasked);
});

test("200 KB of table headers that name a password are unchanged", () => {
  const text = "<th>password</th>".repeat(12_000);
  expect(masker.text(text) === text).toBe(true);
});
