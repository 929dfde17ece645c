import { afterEach, expect, test, vi } from "vitest";
import { createMasker, holdsKnownSecret, rememberSecret } from "../index.ts";
import { WRAPPERS } from "../testing/corpus.ts";
import { createSeededRandom, encodeBase64, encodeBase64Url } from "../testing/random.ts";
import { countJsonDocuments, leaksSecret } from "../testing/score.ts";
import { MAX_RELEASED_COUNT } from "./secret-registry.ts";

const { fill } = createSeededRandom(2);
const { text } = createMasker({ env: false });
const PLACEHOLDER = "[REDACTED:known-secret]";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

const ENCODINGS = [
  ...Object.values(WRAPPERS),
  (secret) => JSON.stringify([JSON.stringify([JSON.stringify([JSON.stringify([secret])])])]),
  (secret) => encodeURIComponent(encodeURIComponent(secret)),
  (secret) => encodeURIComponent(JSON.stringify([JSON.stringify([secret])])),
  (secret) => [...Buffer.from(secret)].map((byte) => `%${byte.toString(16).padStart(2, "0")}`).join(""),
  (secret) => Buffer.from(secret).toString("hex"),
  (secret) => encodeBase64(encodeBase64(`the value is ${secret}`)),
  ...["", "\x01", "\x01\x02"].flatMap((prefix) => [
    (secret) => encodeBase64(prefix + secret),
    (secret) => encodeBase64Url(`${prefix}${secret}\x01`),
  ]),
  (secret) => `100%${secret}41`,
];

test.each([
  "<a20>",
  "<h32>",
  "<a3>7<a2>",
  "9<a6>",
  'p"<a2>\\ <a3>/&<ñ>🙂',
  "<a4>\n<a12>",
  "<s16>%",
  "lantern orbit <l4> meadow",
])("%j is found in every encoding", (template) => {
  const secret = fill(template);
  rememberSecret(secret);
  expect(text(`a ${secret} b`)).toBe(`a ${PLACEHOLDER} b`);
  for (const encode of ENCODINGS) {
    const [input, output] = [encode(secret), text(encode(secret))];
    expect(holdsKnownSecret(input), input).toBe(true);
    expect(output).not.toBe(input);
    expect(leaksSecret(output, secret.split("\n").at(-1)) || holdsKnownSecret(output), output).toBe(false);
    expect(countJsonDocuments(output)).toBe(countJsonDocuments(input));
  }
});

test("a value is found offset every offset, and by maskers that have cached the text", () => {
  const secret = fill("<a9>");
  const long = `${secret} ${"Nothing to see here. ".repeat(200)}`;
  expect([text(secret), text(long)]).toEqual([secret, long]);
  createMasker({ secrets: [undefined, `${secret}\n`] });
  expect(text(long)).toBe(long.replace(secret, PLACEHOLDER));
  for (let offset = 0; offset < 17; offset++)
    expect(text("-".repeat(offset) + secret)).toBe("-".repeat(offset) + PLACEHOLDER);
});

test("values that occur in ordinary text are not registered", () => {
  const ordinary = [
    "",
    "a",
    "true",
    "postgres",
    "development",
    "8080",
    "/var/run/secrets",
    "https://api.example.com/v1",
    "changeme",
  ];
  for (const value of ordinary) rememberSecret(value);
  for (const value of ordinary) expect(text(`a {fine} ${value} day`)).toBe(`a {fine} ${value} day`);
});

test("only the secret parts of a JSON document, a URL or a header are registered", () => {
  const [inJson, inUrl, inHeader, account] = ["<a20>", "<a12>", "<a24>", "<a20>"].map(fill);
  rememberSecret(
    JSON.stringify({ type: "service_account", account_id: account, nested: { value: inJson } }, null, 2),
  );
  rememberSecret(`postgres://app:${inUrl}@db.internal/orders`);
  rememberSecret(`Bearer ${inHeader}`);
  expect(text(`a {fine} day ${inJson} ${inUrl} ${inHeader} ${account} service_account db.internal`)).toBe(
    `a {fine} day ${PLACEHOLDER} ${PLACEHOLDER} ${PLACEHOLDER} ${account} service_account db.internal`,
  );
});

test("a truncated secret is masked but fails holdsKnownSecret, and a public prefix is not masked", () => {
  const secret = fill("acme_live_<a30>");
  rememberSecret(secret);
  expect(text(`got ${secret.slice(0, 20)}`)).toBe(`got ${PLACEHOLDER}`);
  expect(text(`got ${secret.slice(0, 20)}... and more`)).toBe(`got ${PLACEHOLDER}... and more`);
  expect(text("keys begin with acme_live_")).toBe("keys begin with acme_live_");
  expect([secret.slice(0, -1), `password=${fill("sk_live_<a24>")}`].map(holdsKnownSecret)).toEqual([
    false,
    false,
  ]);
});

test.each(["<a19>", "<a40>", "<a9>/<a30>"])(
  "%s is found in a longer word, with any character escaped, and truncated at any offset",
  (template) => {
    const secret = fill(`7Qx9Zk2W${template}`).slice(0, -8);
    rememberSecret(secret);
    for (let offset = 0; offset < secret.length; offset++) {
      const [prefix, suffix] = [`${"so it goes ".repeat(3)}${"-".repeat(offset)}`, " and on".repeat(9)];
      const escaped = `${secret.slice(0, offset)}%${secret.charCodeAt(offset).toString(16)}${secret.slice(offset + 1)}`;
      for (const variant of [secret, escaped])
        for (const tail of ["", "-".repeat(offset)])
          expect(text(prefix + variant + tail + suffix)).toBe(prefix + PLACEHOLDER + tail + suffix);
      const markers = ["...", " ...", "…", "\\u2026", "[truncated]", " [TRUNCATED]", "&lt;truncated&gt;"];
      for (const end of offset < 8 ? [] : ["", "\\", "%3", ...markers.map((marker) => marker + suffix)])
        expect(text(`${prefix} ${secret.slice(0, offset)}${end}`)).toBe(`${prefix} ${PLACEHOLDER}${end}`);
    }
  },
);

test("environment variables are registered by name and value, including those that are set later", () => {
  const [token, password, build, late] = ["<a20>", "<a12>", "<a20>", "<a20>"].map(fill);
  const variables = {
    ACME_TOKEN: token,
    DATABASE_URL: `postgres://app:${password}@db/x`,
    BUILD_ID: build,
    DB_PASSWORD: "postgres",
    KEY_FILE: "/etc/key1.pem",
  };
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  expect(createMasker({ env: false }).text(token)).toBe(token);
  vi.useFakeTimers();
  const masker = createMasker();
  expect(masker.text(`${token} ${password} ${build} postgres /etc/key1.pem`)).toBe(
    `${PLACEHOLDER} ${PLACEHOLDER} ${build} postgres /etc/key1.pem`,
  );
  vi.stubEnv("LATE_SECRET", late);
  vi.advanceTimersByTime(1000);
  expect(masker.text(late)).toBe(PLACEHOLDER);
});

test("retained values are never evicted, and released ones only above MAX_RELEASED_COUNT", () => {
  const [retained, retainedTwice, released] = ["<a20>", "<a20>", "<a20>"].map(fill);
  rememberSecret(retained);
  rememberSecret(retainedTwice);
  const releaseOnce = rememberSecret(retainedTwice);
  releaseOnce();
  releaseOnce();
  rememberSecret(released)();
  const tenants = Array.from({ length: MAX_RELEASED_COUNT }, () => fill("tenant_<a12>"));
  for (const secret of tenants.slice(0, 10_000)) rememberSecret(secret)();
  expect([released, ...tenants.slice(0, 10_000)].every(holdsKnownSecret)).toBe(true);
  for (const secret of tenants.slice(10_000)) rememberSecret(secret)();
  expect([retained, retainedTwice, released, tenants[0]].map(holdsKnownSecret)).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect(tenants.slice(-10_000).every(holdsKnownSecret)).toBe(true);
});
