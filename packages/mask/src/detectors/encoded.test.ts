import { describe, expect, test } from "vitest";
import { createMasker } from "../index.ts";
import { createSeededRandom, encodeBase64 } from "../testing/random.ts";

const masker = createMasker({ env: false });
const { fill } = createSeededRandom(7);

describe("encoded text", () => {
  const file = `# settings ñ\n${"PORT=8080\n".repeat(9)}STRIPE=${fill("sk_live_<a40>")}\nDEBUG=1\n`;
  const masked = masker.text(file);
  const wrapLines = (digits) => digits.replace(/.{76}(?!$)/g, "$&\r\n");

  test.each([
    ["an attachment", (text) => `data:text/plain;base64,${encodeBase64(text)}`],
    [
      "a Latin-1 attachment",
      (text) => `data:text/csv;base64,${Buffer.from(text, "latin1").toString("base64")}`,
    ],
    ["UTF-16", (text) => `-EncodedCommand ${Buffer.from(text, "utf16le").toString("base64")}`],
    ["MIME lines", (text) => `Body:\r\n${wrapLines(encodeBase64(text))}\r\n--end`],
    ["base64 twice", (text) => encodeBase64(`kubeconfig: ${encodeBase64(text)}`)],
    ["a path", (text) => `https://app.internal/open/${encodeBase64(text)}`],
    ["hexadecimal", (text) => Buffer.from(text).toString("hex")],
  ])("is masked and encoded again: %s", (_, encode) => {
    expect(masked).toContain("[REDACTED");
    expect(masker.text(encode(file))).toBe(encode(masked));
  });

  test("is searched in a short attachment with a non-text media type, in ASCII and Latin-1", () => {
    for (const prefix of ["", "Müller;"]) {
      const toDataUri = (password) =>
        `data:application/vnd.ms-excel;base64,${btoa(`${prefix}pwd=${password}`)}`;
      expect(masker.text(toDataUri("hunter2"))).toBe(toDataUri("[REDACTED:password]"));
    }
  });

  test("becomes a placeholder if it contains only a secret, except in an attachment", () => {
    const digits = encodeBase64(fill("ghp_<a36>"));
    expect(masker.text(`got ${digits}`)).toBe("got [REDACTED:github-token]");
    expect(masker.text(`data:text/plain;base64,${digits}`)).toBe(
      `data:text/plain;base64,${encodeBase64("[REDACTED:github-token]")}`,
    );
  });
});

test("megabytes of random base64 are unchanged", () => {
  for (const blob of [fill("data:image/png;base64,iVBORw0KGgo<b1000000>"), fill("<u1000000>")])
    expect(masker.find(blob)).toEqual([]);
});
