import { expect, test } from "vitest";
import { createMasker } from "../index.ts";
import { createSeededRandom } from "../testing/random.ts";

const masker = createMasker({ env: false });
const SAMPLE_COUNT = 4000;
const PASSWORD_LENGTH = 20;
const LEAKED_LENGTH = 6;
const MAX_LEAK_RATE = 0.005;
const PRINTABLE = String.fromCharCode(...Array.from({ length: 94 }, (_, index) => 33 + index));

const maskInJson = (value) => JSON.parse(masker.text(JSON.stringify(value)));

test.each(
  Object.entries({
    "an environment file": (password) => masker.text(`DB_USER=app\nDB_PASSWORD=${password}\nDB_PORT=5432\n`),
    YAML: (password) => masker.text(`db:\n  password: ${password}\n  host: db`),
    "a quoted YAML string": (password) => masker.text(`jwtsecret: '${password.replaceAll("'", "''")}'`),
    "a flag": (password) => masker.text(`deploy --password ${password} --verbose`),
    "a sentence": (password) => masker.text(`my password is ${password} and it fails`),
    "a URL": (password) => masker.text(`postgres://app:${password}@db.example.com:5432/app`),
    "an encoded URL": (password) =>
      decodeURIComponent(masker.text(`postgres://app:${encodeURIComponent(password)}@db/app`)),
    "a JSON field": (password) => maskInJson({ password, user: "app" }).password,
    "a JSON string": (password) =>
      maskInJson({ output: `DB_PASSWORD=${password}\nDB_PORT=5432`, code: 0 }).output,
    "an object": (password) => masker.value({ password }).password,
  }),
)("at most 1 in 200 passwords of all printable characters leaks from %s", (_, mask) => {
  const { pick } = createSeededRandom(1);
  let leakCount = 0;
  for (let count = 0; count < SAMPLE_COUNT; count++) {
    const password = Array.from({ length: PASSWORD_LENGTH }, () => pick(PRINTABLE)).join("");
    const masked = mask(password);
    const parts = Array.from({ length: PASSWORD_LENGTH - LEAKED_LENGTH + 1 }, (_, index) =>
      password.slice(index, index + LEAKED_LENGTH),
    );
    if (parts.some((part) => masked.includes(part))) leakCount++;
  }
  expect(leakCount / SAMPLE_COUNT).toBeLessThanOrEqual(MAX_LEAK_RATE);
});
