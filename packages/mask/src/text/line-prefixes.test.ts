import { expect, test } from "vitest";
import { createMasker } from "../index.ts";
import { createSeededRandom } from "../testing/random.ts";

const masker = createMasker({ env: false });
const { fill } = createSeededRandom(7);

const LINE_PREFIXES = {
  "cat -n": (line) => `${String(line).padStart(6)}\t`,
  "a file reader": (line) => `${String(line).padStart(6)}→`,
  "an editor": (line) => `${line} | `,
  "grep -n": (line) => `deploy/app.yml:${line}:`,
  "a diff": () => "+",
  "a quoted mail": () => "> ",
  "docker compose": () => "web-1  | ",
  "a build log": (line) => `2026-03-14T10:11:12.${line}Z `,
};
const addLinePrefixes = (text, createPrefix) =>
  text
    .split("\n")
    .map((line, index) => createPrefix(1098 + index) + line)
    .join("\n");
const hidden = (text) => text.replace(/\[REDACTED:[\w-]+\]/g, "█");

const FILES = [
  "env:\n  - name: DB_PASSWORD\n    value: «plainword»\n  - name: DB_HOST\n    value: db1",
  "client_secret: >-\n  «7<a31>»\nscope: read",
  "kind: Secret\ndata:\n  stripe: «7<a31>»\ntype: Opaque",
  "<key>APIToken</key>\n<string>«<h40>»</string>",
  "machine files.internal\n  login ann\n  password «thistledown»",
  "user,password\nann,«plainword»\nbob,«Tulip-59»",
  " id | password\n----+---------\n  1 | «Tulip-59»",
  "Use this password:\n\n«Tulip-59»",
  "names = [\npassword\nrelease\nremove\n]",
  '"required": [\n  "Secret"\n],\n"type": "object"',
  "for token in tokens:\n    yield token\nif password is None:\n    return",
];

test.each(Object.entries(LINE_PREFIXES))("a file shown by %s loses just its secrets", (_, createPrefix) => {
  for (const file of FILES) {
    const marked = addLinePrefixes(fill(file), createPrefix);
    const [text, masked] = [marked.replace(/[«»]/g, ""), marked.replace(/«.*?»/g, "█")];
    expect(hidden(masker.text(text))).toBe(masked);
    expect(hidden(masker.text(JSON.stringify({ text })))).toBe(JSON.stringify({ text: masked }));
    const { write, end } = masker.incremental();
    expect(hidden([...text].map(write).join("") + end())).toBe(masked);
  }
});

test.each([
  ...Object.entries(LINE_PREFIXES),
  ["a removed file", () => "-"],
  ["a comment", () => "// "],
  ["syslog", (line) => `Mar 14 10:11:12 web app[${line}]: `],
])("no line of a private key shown by %s is left", (_, createPrefix) => {
  const lines = ["<b64>", "<b64>", "<b64>", "Qx<a10>"].map(fill);
  const text = addLinePrefixes(
    `-----BEGIN PRIVATE KEY-----\n${lines.join("\n")}\n-----END PRIVATE KEY-----\nnext`,
    createPrefix,
  );
  for (const masked of [masker.text(text), JSON.parse(masker.text(JSON.stringify(text)))]) {
    for (const line of lines) expect(masked).not.toContain(line.slice(1, 9));
    expect(masked).toContain(
      addLinePrefixes("\n\n\n\n\n-----END PRIVATE KEY-----\nnext", createPrefix)
        .split("\n")
        .slice(5)
        .join("\n"),
    );
  }
});

test.each([
  "id\tpassword\n1\t«plainword»\n2\t«Tulip-59»",
  "curl https://api.internal \\\n-u ann:«plainword»",
  "passwords:\n- «Tulip-59»\n- «Maple-77»",
])("what only looks like a line prefix is read: %j", (marked) => {
  expect(hidden(masker.text(marked.replace(/[«»]/g, "")))).toBe(marked.replace(/«.*?»/g, "█"));
});

test("a known value is found though its lines begin like line prefixes", () => {
  const secret = fill("<a9>\n+<a9>\n12\t<a9>");
  const { text } = createMasker({ env: false, secrets: [secret] });
  expect(text(`a ${secret} b`)).toBe("a [REDACTED:known-secret] b");
  expect(text(JSON.stringify(secret))).toBe('"[REDACTED:known-secret]"');
});
