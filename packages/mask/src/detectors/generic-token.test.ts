import { expect, test } from "vitest";
import { createMasker } from "../index.ts";
import { createSeededRandom } from "../testing/random.ts";

const masker = createMasker({ env: false });
const { fill } = createSeededRandom(7);

test.each([
  "acme_sat_<u44>",
  "acme_<u43>",
  "zq_<u40>",
  "acme_live_<u32>",
  "acme_<l40>",
  "acme_key_<a12><b31>=",
  "acme_<a12>.<a32>",
])("of 1,000 tokens like %s, fewer than 40 are not masked completely", (template) => {
  const random = createSeededRandom(1);
  const outputs = Array.from({ length: 1000 }, () => masker.text(`a ${random.fill(template)} b`));
  expect(outputs.filter((output) => output !== "a [REDACTED:api-key] b").length).toBeLessThan(40);
});

test("a token in form-encoded text ends at the next `+`", () => {
  for (const template of ["acme_<a40>", "acme-api-<a20>-<a20>", "hx_secret_<h48>"])
    expect(masker.text(fill(`q=try+${template}+again+today`))).toBe("q=try+[REDACTED:api-key]+again+today");
});

test("a token is found directly after a known secret", () => {
  const secret = fill("<a20>");
  expect(createMasker({ env: false, secrets: [secret] }).text(fill(`${secret}zq_<a40>`))).toBe(
    "[REDACTED:known-secret][REDACTED:api-key]",
  );
});
