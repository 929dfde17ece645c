import { expect, test } from "vitest";
import { createMasker } from "../index.ts";
import { TOKEN_EXAMPLES } from "../testing/examples/vendors.ts";
import { createSeededRandom } from "../testing/random.ts";

const { fill } = createSeededRandom(13);
const known = fill("acme_key_<a12>");
const masker = createMasker({ env: false, secrets: [known] });
const hidden = (text) => text.replace(/\[REDACTED:[\w-]+\]/g, "█");
const repr = (text) => `'${text.replace(/[\\']/g, "\\$&").replaceAll("\n", "\\n")}'`;
const outsideMarks = (change) => (text) => text.replace(/[^«»]+(?=«|$)/g, change);

const SPELLINGS = {
  "grep's colours": outsideMarks((text) =>
    text.replace(/pass|key|token/gi, "\x1b[01;31m\x1b[K$&\x1b[m\x1b[K"),
  ),
  "coloured lines": (text) => text.replace(/.+/g, "\x1b[32m$&\x1b[m"),
  "coloured strings": (text) => text.replace(/"[^"\n]*"/g, "\x1b[0;32m$&\x1b[0m"),
  Markdown: (text) => text.replaceAll("_", "\\_"),
  "a shell's quotes": (text) => `bash -c '${text.replaceAll("'", "'\\''")}'`,
  "Python's quotes for a shell": (text) => `bash -c '${text.replaceAll("'", `'"'"'`)}'`,
  "JSON in a repr": (text) => `ToolMessage(content=${repr(JSON.stringify({ out: text }))})`,
  "Python's bytes": (text) =>
    `b${repr(text).replace(/[ñü]/g, (letter) => encodeURIComponent(letter).toLowerCase().replaceAll("%", "\\x"))}`,
};

const TEXTS = [
  "db_password=«plainword»\nport=1",
  "api_key: «<h32>»\nnext_page_token: <a32>",
  "{'user': 'bob', 'auth_token': '«<a31>7»'}",
  '{"name": "DB_PASSWORD", "value": "«plainword»"}',
  'sqlcmd -U sa -P "«Tulip-59»" -Q x',
  'export API_KEY="$API_KEY" && run',
  "mi contraseña es «Girasol2024» desde ayer",
  "a «AKIA<B16>» and a «sk_live_<a24>» b",
  `the value «${known}» b`,
];

test.each(Object.entries(SPELLINGS))("text in %s loses just its secrets", (_, spell) => {
  for (const template of TEXTS)
    for (const marked of [spell(fill(template)), JSON.stringify({ output: spell(fill(template)) })]) {
      const [text, masked] = [marked.replace(/[«»]/g, ""), marked.replace(/«.*?»/g, "█")];
      expect(hidden(masker.text(text))).toBe(masked);
      expect(masker.text(masker.text(text))).toBe(masker.text(text));
      const { write, end } = masker.incremental();
      expect(hidden([...text].map(write).join("") + end())).toBe(masked);
    }
});

test("every format is found with its start highlighted, and with its underscores escaped", () => {
  for (const [kind, { positive }] of Object.entries(TOKEN_EXAMPLES)) {
    const marked = fill(positive[0]);
    const key = marked.replace(/[«»]/g, "");
    const tail = marked.split("»")[0].slice(-7);
    for (const spelled of [`\x1b[31m${key.slice(0, 5)}\x1b[0m${key.slice(5)}`, key.replaceAll("_", "\\_")])
      expect(masker.text(`see ${spelled} here`).replaceAll("\\", ""), kind).not.toContain(tail);
  }
});

test("a string of JSON may still end in a backslash", () => {
  const text = JSON.stringify({ password: "a: \\", path: "C:\\", user: "ann" });
  expect(JSON.parse(masker.text(text))).toEqual({
    password: "[REDACTED:password]",
    path: "C:\\",
    user: "ann",
  });
});

test.each(["<br>", "<br />\n", "</div><div>"])(
  "a private key in lines that end in %j is masked whole",
  (end) => {
    const lines = [
      "-----BEGIN PRIVATE KEY-----",
      ...["<b64>", "<b64>", "Qx<a10>"].map(fill),
      "-----END PRIVATE KEY-----",
    ];
    expect(hidden(masker.text(lines.join(end)))).toBe([lines[0], "█", lines[4]].join(end));
  },
);

test("a known value is found after a colour and a backslash that would escape its first letter", () => {
  const { text } = createMasker({ env: false, secrets: ["tulip 59 maple"] });
  expect(text("\x1b[31m\\tulip 59 maple")).toBe("\x1b[31m[REDACTED:known-secret]");
});
