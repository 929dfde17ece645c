import { expect, test } from "vitest";
import { createMasker } from "../index.ts";

test("a greedy rule masks each string of compact JSON", () => {
  const { text } = createMasker({ env: false, rules: [{ id: "badge", pattern: /BDG-\S+/ }] });
  const toJson = (...badges) => JSON.stringify({ a: badges[0], b: [badges[1]], c: "kept" });
  const masked = toJson("[REDACTED:badge]", "[REDACTED:badge]");
  expect(text(toJson("BDG-1", "BDG-2"))).toBe(masked);
  expect(text(JSON.stringify([toJson("BDG-1", "BDG-2")]))).toBe(JSON.stringify([masked]));
});

test.each(["4111 1111 1111 1111", "+44 20 7946 0958", "DE89 3704 0044 0532 0130 00"])(
  "a stream holds back %s if a known secret follows it directly",
  (number) => {
    const secret = "tr1cky pass phrase";
    const masker = createMasker({ env: false, pii: true, secrets: [secret] });
    const { write, end } = masker.incremental();
    const output = [...`${number}${secret}`].map((character) => write(character)).join("") + end();
    expect(output).toBe(masker.text(`${number}${secret}`));
    expect(output).not.toContain(number);
  },
);

test("a card or an IBAN is found directly after another, and after an unrelated number", () => {
  const { text } = createMasker({ env: false, pii: true });
  const card = "4111 1111 1111 1111";
  const iban = "ES91 2100 0418 4502 0005 1332";
  expect(text(`${card} ${card}`)).toBe("[REDACTED:card] [REDACTED:card]");
  expect(text(`Paid in 2026 ${card}`)).toBe("Paid in 2026 [REDACTED:card]");
  expect(text(`${iban} ${iban}`)).toBe("[REDACTED:iban] [REDACTED:iban]");
});

test("a rule that can match the empty string terminates on surrogate pairs", () => {
  const { text } = createMasker({ env: false, rules: [{ id: "badge", pattern: /(?<=🙂)Q*/u }] });
  expect(text("🙂🙂QQ and 🙂")).toBe("🙂🙂[REDACTED:badge] and 🙂");
});
