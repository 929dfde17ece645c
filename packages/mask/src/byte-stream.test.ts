import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { maskByteStream } from "./byte-stream.ts";
import { createMasker } from "./index.ts";
import { createSeededRandom } from "./testing/random.ts";

const secret = createSeededRandom(5).fill("<a20>");
const masker = createMasker({ env: false, secrets: [secret] });

test.each([
  ["UTF-8", (text) => Buffer.from(`\ufeff${text}🙂`)],
  ["Latin-1", (text) => Buffer.from(text, "latin1")],
  ["UTF-16LE", (text) => Buffer.from(`\ufeff${text}🙂`, "utf16le")],
  ["UTF-16BE", (text) => Buffer.from(text, "utf16le").swap16()],
  [
    "broken UTF-8",
    (text) => Buffer.concat([Buffer.of(0xed, 0xa0, 0x80, 32), Buffer.from(text), Buffer.of(0xf0, 0x9f)]),
  ],
])("bytes in %s are unchanged except for the secret", async (_, encode) => {
  const bytes = encode(`año ${secret} é\r\n`);
  for (const size of [1, 3, 1000]) {
    const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) =>
      bytes.subarray(index * size, (index + 1) * size),
    );
    expect(await buffer(maskByteStream(masker, chunks))).toEqual(encode("año [REDACTED:known-secret] é\r\n"));
  }
});
