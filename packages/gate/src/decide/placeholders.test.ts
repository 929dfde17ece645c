import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { verifyJournal } from "@spanward/journal";
import { createRandomText, createStripeKey } from "@spanward/testing/secrets";
import { expect, test } from "vitest";
import { replayInspector } from "../index.ts";
import { setUp } from "../testing/setup.ts";

const action = { system: "files", irreversible: false };
const mandateOverrides = {
  systems: ["files"],
  actions: { read: action, write: action, reply: { ...action, allow_placeholders: true } },
  limits: [],
};
const PLACEHOLDER = "[REDACTED:url-password]";
const encode = (text, encoding = "base64") => Buffer.from(text).toString(encoding);

test.each([
  {},
  { fingerprintKey: createRandomText("fingerprint key") },
  { placeholder: "<hidden {kind}>" },
  { placeholder: "(({fingerprint}|{kind}))", fingerprintKey: createRandomText("fingerprint key") },
  { placeholder: "***" },
])("a file that was read masked is not written back (options %#)", async (mask) => {
  const { gate, directory, journal } = await setUp(mandateOverrides, { mask });
  const path = join(directory, "app.env");
  const read = gate.tool("read", ({ encoding }) => readFileSync(path, encoding));
  const write = gate.tool("write", ({ content, encoding }) => writeFileSync(path, content, encoding));
  const original = `PORT=80\nSTRIPE_KEY=${createStripeKey("file")}\nDEBUG=false\n`;
  writeFileSync(path, original);
  for (const encoding of ["utf8", "base64", "hex"]) {
    await expect(write({ content: await read({ encoding }), encoding })).rejects.toMatchObject({
      code: "PLACEHOLDER_IN_ARGUMENTS",
      message: expect.stringContaining("Edit around it"),
    });
  }
  expect(readFileSync(path, "utf8")).toBe(original);
  await write({ content: "PORT=81\n", encoding: "utf8" });
  expect((await verifyJournal({ journal, inspector: replayInspector() })).ok).toBe(true);
});

test.each([
  PLACEHOLDER,
  { edits: [{ text: `a ${PLACEHOLDER} b` }] },
  { [PLACEHOLDER]: 1 },
  { text: "[REDACTED:too-large]" },
  { url: `https://a.example/?q=100%&dsn=${encodeURIComponent(PLACEHOLDER)}` },
  { json: String.raw`"\u005bREDACTED:pin\u005d"` },
  { uri: `data:text/plain;base64,${encode(`pw=${PLACEHOLDER}`)}` },
  { wrapped: encode(`${"x".repeat(35)}${PLACEHOLDER}`).replace(/.{60}/g, "$&\n") },
  { nested: encode(`data: ${encode(`pw=${PLACEHOLDER}`)}`) },
  { utf16: Buffer.from(`pw=${PLACEHOLDER}`, "utf16le").toString("base64") },
])("%j is denied unless the action allows placeholders", async (args) => {
  const { gate } = await setUp(mandateOverrides, { mask: { placeholder: "<hidden>" } });
  expect((await gate.check({ action: "write", args })).code).toBe("PLACEHOLDER_IN_ARGUMENTS");
  expect((await gate.check({ action: "reply", args })).code).toBe("ALLOWED");
});

test.each([
  "The name was REDACTED.",
  "[REDACTED by the court]",
  "**bold** and <hidden>",
  "100% \\u12",
  encode("an ordinary attachment"),
  "A".repeat(7_000_000),
  `${"A".repeat(76)}\n`.repeat(100_000),
  `${"\\".repeat(1_000_000)}u`,
])("other text is allowed (row %#)", async (text) => {
  const { gate } = await setUp(mandateOverrides);
  expect((await gate.check({ action: "write", args: { text } })).code).toBe("ALLOWED");
});
