import { text as readText } from "node:stream/consumers";
import { expect, test } from "vitest";
import { createMasker } from "../index.ts";
import { createSeededRandom } from "../testing/random.ts";

const { fill } = createSeededRandom(5);
const [secret, phrase] = [fill("<a20>"), "lantern orbit 7 meadow"];
const masker = createMasker({ env: false, secrets: [secret, phrase] });

test.each([
  `a ${secret} b`,
  `a ${phrase} b`,
  fill("a sk_live_<a24> b"),
  'a {"password":"two words"} b',
  fill("a postgres://app:<a4>(<a4>,<a4>@db/x b"),
  fill("a\n-----BEGIN PRIVATE KEY-----\n<b64>\n<b64>\n<b8>\n-----END PRIVATE KEY-----\nb"),
  fill("我的密码是<a12>7，谢谢🙂"),
  fill(`api_key)<h15>7"${phrase}`),
  fill('secret Q4<a6>"oko 7<a15>'),
])("%j, split offset every offset, equals masker.text of the whole", (text) => {
  const expected = masker.text(text);
  expect(expected).toContain("[REDACTED");
  const { write, end } = masker.incremental();
  for (let offset = 0; offset <= text.length; offset++)
    expect(write(text.slice(0, offset)) + write(text.slice(offset)) + end()).toBe(expected);
  expect([...text].map(write).join("") + end()).toBe(expected);
});

test.each([
  "Hello there, how can I help you today? ",
  "Your password is incorrect, so reset it and try again. ",
  "The key is to keep the token safe and the secret short ",
  "Send a token, and then wait for the server to answer ",
  "今天天气很好我们去公园散步吧",
])("ordinary words are not held back: %j", (text) => {
  const { write } = masker.incremental();
  let released = "";
  let written = "";
  for (const word of text.match(/\S+ |\S/g)) {
    released += write(word);
    written += word;
    expect(written.slice(released.length).trim().split(" ").length, written).toBeLessThanOrEqual(1);
  }
  expect(released).toBe(text);
});

test("stream() is a TransformStream of strings", async () => {
  const chunks = ReadableStream.from(["a ", secret.slice(0, 7), secret.slice(7), " b"]).pipeThrough(
    masker.stream(),
  );
  expect(await readText(chunks)).toBe("a [REDACTED:known-secret] b");
});

test("a long held-back range is masked, and one that exceeds maxLength ends the output", () => {
  const { write, end } = masker.incremental();
  let output = write('password="');
  for (let count = 0; count < 100_000; count++) output += write("zq zq zq ");
  expect(output + write('" b') + end()).toBe('password="[REDACTED:password]" b');

  const limitedStream = createMasker({ maxLength: 100 }).incremental();
  expect(
    ["ok ", "x".repeat(200), "y", " more "].map(limitedStream.write).join("") + limitedStream.end(),
  ).toBe("ok [REDACTED:too-large]");
});
