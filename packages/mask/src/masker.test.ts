import { createHmac } from "node:crypto";
import { describe, expect, test } from "vitest";
import { createMasker, MaskOptionError, maskSecrets } from "./index.ts";
import { WRAPPERS } from "./testing/corpus.ts";
import { createSeededRandom } from "./testing/random.ts";

const { fill } = createSeededRandom(1);
const key = fill("sk_live_<a24>");
const fingerprintKey = "sixteen characters";

function createObservedMasker(options = {}) {
  const notifications = [];
  const masker = createMasker(options).observe({
    onSecret: (secret) => notifications.push(secret),
    onFailure: (reason) => notifications.push(reason),
  });
  return { masker, notifications };
}

test("only the secret is replaced, and methods do not depend on `this`", () => {
  expect([`key ${key}.`, "fine"].map(createMasker().text)).toEqual([
    "key [REDACTED:stripe-secret-key].",
    "fine",
  ]);
  expect([key, { key }].map(maskSecrets)).toEqual([
    "[REDACTED:stripe-secret-key]",
    { key: "[REDACTED:stripe-secret-key]" },
  ]);
});

test("find returns kinds and ranges, but not the secret's text", () => {
  expect(createMasker().find(`🙂 ${key} password=hunter2`)).toEqual([
    { kind: "stripe-secret-key", start: 3, end: 35 },
    { kind: "password", start: 45, end: 52 },
  ]);
});

test.each([
  [{ secret: [] }, "secret"],
  [{ secrets: key }, "secrets"],
  [{ secrets: [7] }, "secrets"],
  [{ rules: [{ id: "My Rule", pattern: /a/ }] }, "rules"],
  [{ rules: [{ id: "all", pattern: /a*/ }] }, "rules"],
  [{ rules: [/a/] }, "rules"],
  [{ names: ["42"] }, "names"],
  [{ allow: [7] }, "allow"],
  [{ pii: ["ssn"] }, "pii"],
  [{ placeholder: 'a "b"' }, "placeholder"],
  [{ placeholder: "" }, "placeholder"],
  [{ placeholder: "<{fingerprint}>" }, "placeholder"],
  [{ fingerprintKey: "short" }, "fingerprintKey"],
  [{ maxLength: 0 }, "maxLength"],
  [{ maxDepth: 1.5 }, "maxDepth"],
  [{ env: "no" }, "env"],
  [null, "options"],
])("%j throws at construction, and the error names the option", (options, option) => {
  const message = expect.stringMatching(new RegExp(`^(?!.*sk_live).*"${option}"`));
  expect(() => createMasker(options)).toThrow(
    expect.objectContaining({ code: "MASK_OPTION_INVALID", option, message }),
  );
  expect(() => createMasker(options)).toThrow(MaskOptionError);
});

test("custom rules match escaped text, keep JSON valid, and do not disable the built-in rules", () => {
  const { text } = createMasker({
    rules: [
      { id: "badge", pattern: /BDG\/\S+/ },
      { id: "desk", pattern: /desk (?<secret>\d+)/i },
    ],
  });
  expect(text(`{"a":"BDG\\/77","b":"Desk%20101","c":"${key}"}`)).toBe(
    '{"a":"[REDACTED:badge]","b":"Desk%20[REDACTED:desk]","c":"[REDACTED:stripe-secret-key]"}',
  );
});

test("custom names match in any case style, for that masker only", () => {
  const { text, value } = createMasker({ names: ["doorCode", "ssn"] });
  expect(text('DOOR_CODE=maple {"user_ssn":"078-05-1120"} the door code is 77a1b2')).toBe(
    'DOOR_CODE=[REDACTED:secret] {"user_ssn":"[REDACTED:secret]"} the door code is [REDACTED:secret]',
  );
  expect(value({ "door-code": 4821 })).toEqual({ "door-code": "[REDACTED:secret]" });
  expect(createMasker().text("DOOR_CODE=maple")).toBe("DOOR_CODE=maple");
});

test("`allow` exempts only values that it matches in full", () => {
  const testKey = fill("sk_test_<a24>");
  const { text } = createMasker({ allow: ["hunter2", /sk_test_\w+/] });
  expect(text(`password=hunter2 api_key=${testKey} pwd=hunter22`)).toBe(
    `password=hunter2 api_key=${testKey} pwd=[REDACTED:password]`,
  );
});

test.each(["***", "HIDDEN", "<secret:{kind}>", "$&"])(
  "masking is idempotent with the placeholder %s",
  (placeholder) => {
    const { text } = createMasker({ placeholder });
    const formatPlaceholder = (kind) => placeholder.split("{kind}").join(kind);
    const masked = text(`password=hunter2 and ${key} is a1b2c3d4`);
    expect(masked).toBe(
      `password=${formatPlaceholder("password")} and ${formatPlaceholder("stripe-secret-key")} is a1b2c3d4`,
    );
    expect(text(masked)).toBe(masked);
  },
);

test("policy.placeholderPattern matches the default placeholders and those of the masker's template", () => {
  const masker = createMasker({ placeholder: "<formatPlaceholder {kind} {fingerprint}>", fingerprintKey });
  const placeholder = masker.text(key);
  const text = `a ${placeholder} b [REDACTED:too-large] c <formatPlaceholder> d`;
  expect(text.match(masker.policy.placeholderPattern)).toEqual([placeholder, "[REDACTED:too-large]"]);
  expect(text.match(createMasker().policy.placeholderPattern)).toEqual(["[REDACTED:too-large]"]);
});

describe("fingerprints", () => {
  test("are HMAC-SHA-256, for keys and secrets of any length", () => {
    for (const length of [16, 55, 56, 64, 65, 200]) {
      const [hmacKey, secret] = [fill(`ñ<a${length}>`), fill(`ghp_<a${length + 20}>`)];
      const digest = createHmac("sha256", hmacKey).update(secret).digest("hex").slice(0, 12);
      expect(createMasker({ fingerprintKey: hmacKey }).text(secret)).toBe(
        `[REDACTED:github-token:${digest}]`,
      );
    }
  });

  test("are equal for secret secret however it is escaped, encoded or named", () => {
    const { masker, notifications } = createObservedMasker({ fingerprintKey });
    const secret = fill("<a8>/<a8>+<a8>");
    const wrappers = Object.values(WRAPPERS);
    for (const wrap of wrappers) masker.text(wrap(`password=${secret}`));
    masker.field("apiKey", secret);
    masker.field("authorization", `Bearer ${secret}`);
    expect(notifications).toHaveLength(wrappers.length + 2);
    expect(new Set(notifications.map((secret) => secret.fingerprint)).size).toBe(1);
    masker.field("apiKey", `${secret}x`);
    expect(notifications.at(-1).fingerprint).not.toBe(notifications[0].fingerprint);
  });
});

test("an observer is notified of every secret, including those in a cached prefix", () => {
  const { masker, notifications } = createObservedMasker();
  const history = `${key} ${"Nothing to see here. ".repeat(400)}`;
  for (const turn of ["one", "two", "three"]) masker.field("input", history + turn);
  expect(notifications).toEqual(Array(3).fill({ kind: "stripe-secret-key" }));
});

test("an observer's error does not affect the output", () => {
  const onSecret = () => {
    throw new Error("faulty");
  };
  expect(createMasker().observe({ onSecret }).text(key)).toBe("[REDACTED:stripe-secret-key]");
});

test("a value that exceeds maxLength or maxDepth is replaced entirely", () => {
  const { masker, notifications } = createObservedMasker({ maxLength: 10, maxDepth: 2 });
  expect(masker.value({ long: "12345678901", deep: { deeper: { key } } })).toEqual({
    long: "[REDACTED:too-large]",
    deep: { deeper: "[REDACTED:too-deep]" },
  });
  expect(notifications).toEqual(["too-large", "too-deep"]);
  expect(masker.find("12345678901")).toEqual([{ kind: "too-large", start: 0, end: 11 }]);
});

test("a text of 16 MiB is within the default maxLength", () => {
  // Each line differs, or the text would be skipped as periodic.
  const filler = Array.from({ length: 2 ** 20 }, (_, line) => `Line ${line}`.padEnd(16)).join("");
  expect(createMasker().text(filler + key) === `${filler}[REDACTED:stripe-secret-key]`).toBe(true);
});

test.each([
  "A",
  "a.",
  " ",
  "\\",
  "%25",
  "&amp;",
  "@",
  "://",
  "a:b@",
  "key ",
  "token,",
  "password ",
  '"token":',
  "password=\n",
  "password,a\n",
  "-----BEGIN PRIVATE KEY-----",
  "sk_live_",
  "eyJ",
  "<secret>",
  "curl -s ",
])("repeating %j terminates and leaves the text unchanged", (unit) => {
  const text = unit.repeat(2 ** 14 / unit.length);
  const output = createMasker().text(text);
  expect(output === text, output.slice(0, 80)).toBe(true);
});

describe("personal data", () => {
  const text =
    "ann.lee+x@mail.example.com, +44 20 7946 0958, (415) 555-0132, 4111 1111 1111 1111 12/29, DE89 3704 0044 0532 0130 00";

  test("is masked only on request", () => {
    expect(createMasker().text(text)).toBe(text);
    expect(createMasker({ pii: ["card"] }).text(text)).toBe(
      text.replace("4111 1111 1111 1111", "[REDACTED:card]"),
    );
    expect(createMasker({ pii: true }).text(text)).toBe(
      "[REDACTED:email], [REDACTED:phone], [REDACTED:phone], [REDACTED:card] 12/29, [REDACTED:iban]",
    );
  });

  test("requires valid check digits, so other numbers are not masked", () => {
    const harmless =
      "4111 1111 1111 1112 DE88370400440532013000 at 1767225600000, 2026-03-14, +0.123456789, 10.0.0.1, icon@2x.png git@github.com:a/b";
    expect(createMasker({ pii: true }).text(harmless)).toBe(harmless);
  });

  test("in a JSON number is replaced by a string, so the JSON stays valid", () => {
    const json = JSON.stringify({ card: 4111111111111111, inner: JSON.stringify([1, 4111111111111111]) });
    const masked = JSON.parse(createMasker({ pii: true }).text(json));
    expect([masked.card, JSON.parse(masked.inner)]).toEqual(["[REDACTED:card]", [1, "[REDACTED:card]"]]);
  });
});
