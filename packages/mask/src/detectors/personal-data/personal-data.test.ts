import { describe, expect, test } from "vitest";
import { createMasker } from "../../index.ts";
import { createSeededRandom } from "../../testing/random.ts";
import { maskInChunks } from "../../testing/stream.ts";

const masker = createMasker({ env: false, pii: true });

/** Each expected value is between « and ». */
const POSITIVES = {
  email: [
    "Write to «sean.o'neil@example.com».",
    "to='«ana@example.com»'",
    "b'«ana@example.com»'",
    "?to=«ana%40example.com»&x=1",
  ],
  phone: [
    "Mi teléfono es «612 345 678»",
    "phone: «415 555 0132»",
    '{"phone":"«612345678»"}',
    "«+1-415-555-0142x318»",
    "Can someone call me on «0490 75 40 81»?",
    "They are not answering at «467 3395».",
    "«(08) 8747 6301» office",
    "«60-56-85-91»-Fax",
    "«+46 (0)8 928 571 38» and «001-518-640-0854» and «(579)888-3058»",
    "Desk: «345.899.3560 ext. 45»",
    "Telefon: «030 / 1234567»",
    "«(+34) 612 345 678»",
    "tel=«%2B34%20612%20345%20678»",
  ],
  iban: [
    "«de89370400440532013000»",
    "«DE89-3704-0044-0532-0130-00»",
    "Pay «es91 2100 0418 4502 0005 1332» now",
    "«GB82WEST12345698765432»",
  ],
  card: [
    "«501800000009»",
    "«378282246310005» and «180000000000002»",
    "«3782 822463 10005»",
    "«4111.1111.1111.1111»",
    "«4111\u00a01111\u00a01111\u00a01111»",
  ],
  "national-id": [
    '{"ssn":"«078051120»"}',
    "It is «536-22-8174».",
    "My social security number is «536 22 8174»",
    "DNI «12345678Z», NIE «X1234567L»",
    "«1 84 12 76 451 089 46»",
    "«RSSMRA85T10A562S»",
    "«86 095 742 719»",
    "«AB123456C»; national insurance number: «AB 12 34 56 C»",
    "«811218-9876» «85.07.30-033.28»",
  ],
  "ip-address": [
    "from «81.2.69.142»:443.",
    "ping «8.8.8.8»",
    "http://«93.184.216.34»/a",
    "[«2a02:c7f:1::9»]:80",
    "«6e40:4041:c617:e898:c11:40d2:c669:2eb4»",
  ],
  "date-of-birth": [
    "date of birth: «4 May 1988»",
    '{"dob":"«1988-05-04»"}',
    "I was born on «May 4th, 1988» in Leeds",
    "Fecha de nacimiento: «4 de mayo de 1988»",
    "DOB «04/05/1988»",
    "My date of birth is «04.05.88».",
  ],
  name: [
    '{"customer_name":"«Ana Quiroga»"}',
    "{'firstName': '«José»', 'lastName': \"«O'Neil»\"}",
    '{"name":{"first":"«Ana»","last":"«Quiroga»"}}',
    '{"customer":{"id":7,"name":"«Ana Quiroga»"}}',
    '{"name":"«Ana Quiroga»","age":37}',
    '{"passenger":"«Ana Quiroga»"}',
    "Hello, my name is «Ana de la Cruz» and I need help",
    "my name is «ana quiroga»",
    "Ask Dr. «Lee» or Mrs «Ana Quiroga».",
    "Me llamo «Ana Quiroga». I'm «Mia Li».",
    "customer_name=«Ana Quiroga» status=ok",
    "?first_name=«ana»&x=1",
    "<surname>«Quiroga»</surname>",
    "Name: «Ana Quiroga»\nPlan: Pro",
  ],
  address: [
    '{"address":{"street":"«Calle Mayor 14»","city":"«Madrid»","geo":{"line":"«4B»"},"country":"ES"}}',
    '{"address1":"«975 Sunset Drive»","city":"«Austin»","zip":"«78750»"}',
    "Shipping address: «12 High St., Leeds LS1 4AB»\nThanks",
    "I live at «221B Baker Street» and work there.",
    "My zip code is «19122».",
  ],
};

const NEGATIVES = [
  "invoice 100-200-3000, order 415-555-0132",
  "version 10.2.3.4, version 4.21.3.17, Chrome/120.1.6099.10, see 2.1.3.4",
  "192.168.1.20 127.0.0.1 fe80::1 abc::def 00:1a:2b:3c:4d:5e",
  '{"name":"get_weather","arguments":{"city":"Paris"}}',
  '{"name":"Web Search","description":"Searches"}',
  '{"full_name":"acme/site","file_name":"Annual Report","server_address":"Main Host 2"}',
  '{"first_name":{"type":"string","description":"The first name"},"address":{"type":"object"}}',
  "2026-03-14T09:26:53Z, 1767225600000, 20260314092653, 2026-03-14 09:26:53, 14.03.2026",
  "call the API on 2026-03-14, or call 12345678.5",
  "612 345 678 and 12345678A",
  "first_name: str, last_name = user.last_name, save(first_name=first)",
  "The last name is required. My name is not listed. I am Sorry. Dear Customer,",
  "https://user@example.com/a icon@2x.png",
];

const unmark = (template) => template.replace(/[«»]/g, "");
const POSITIVE_CASES = Object.entries(POSITIVES).flatMap(([kind, templates]) =>
  templates.map((template) => [unmark(template), template.replace(/«.*?»/g, `[REDACTED:${kind}]`)]),
);

test.each([...POSITIVE_CASES, ...NEGATIVES.map((text) => [text, text])])(
  "masks %s as %s",
  (input, expected) => {
    expect(masker.text(input)).toBe(expected);
    expect(masker.text(expected)).toBe(expected);
    expect(maskInChunks(masker, input, () => 1)).toBe(expected);
    expect(masker.text(JSON.stringify({ content: input }))).toBe(JSON.stringify({ content: expected }));
    if (input.startsWith('{"')) expect(masker.value(JSON.parse(input))).toEqual(JSON.parse(expected));
    expect(createMasker({ env: false }).text(input)).toBe(input);
  },
);

test("for mixed texts, a stream equals the whole text, masking is idempotent and JSON stays valid", () => {
  const inputs = [...POSITIVE_CASES.map(([input]) => input), ...NEGATIVES];
  for (let seed = 0; seed < Number(process.env.MASK_RUNS ?? 400); seed++) {
    const random = createSeededRandom(seed);
    const text = Array.from(
      { length: 6 },
      () => random.pick(inputs) + random.pick([" ", "\n", ", ", ". "]),
    ).join("");
    const input = seed % 2 ? JSON.stringify([text]) : text;
    const masked = masker.text(input);
    expect(maskInChunks(masker, input, () => 1 + random.int(12))).toBe(masked);
    expect(masker.text(masked)).toBe(masked);
    if (seed % 2) expect(JSON.parse(masked)).toHaveLength(1);
  }
});

test("a number under a personal field becomes a string", () => {
  const expected = { phone: "[REDACTED:phone]", zip: "[REDACTED:address]", count: 612345678 };
  const input = { phone: 612345678, zip: 28013, count: 612345678 };
  expect(JSON.parse(masker.text(JSON.stringify(input)))).toEqual(expected);
  expect(masker.field("zip", 28013)).toBe("[REDACTED:address]");
});

test("phoneRegions masks national numbers without a label, and is part of the policy's hash", () => {
  const regional = createMasker({ phoneRegions: ["ES"] });
  expect(regional.text("Es el 612 345 678, pedido 612345678")).toBe(
    "Es el [REDACTED:phone], pedido 612345678",
  );
  expect(regional.policy.hash).not.toBe(createMasker({ pii: ["phone"] }).policy.hash);
  expect(() => createMasker({ phoneRegions: ["Spain"] })).toThrow("phoneRegions");
});

test("the option names masks every word of a name, without pii", () => {
  const custom = createMasker({ env: false, names: ["customer_name"] });
  const input = "customer_name=Ana Quiroga Status=ok";
  expect(custom.text(input)).toBe("customer_name=[REDACTED:secret] Status=ok");
  expect(maskInChunks(custom, input, () => 1)).toBe(custom.text(input));
});

test("keepFields exempts a personal field", () => {
  const keeping = createMasker({ pii: true, keepFields: ["zip"] });
  expect(keeping.value({ zip: "28013", json: '{"zip":"28014"}' })).toEqual({
    zip: "28013",
    json: '{"zip":"28014"}',
  });
});

describe("a value that a field identifies", () => {
  test("is masked in the rest of the object, and counted once", () => {
    const kinds: string[] = [];
    const masked = masker.observe({ onSecret: ({ kind }) => kinds.push(kind) }).value({
      note: 'ANA QUIROGA wrote {"text":"\\nQuiroga, Calle Mayor 14"} in Anaheim',
      customer_name: "Ana Quiroga",
      address: { street: "Calle Mayor 14" },
    });
    expect(masked.note).toBe(
      '[REDACTED:name] wrote {"text":"\\n[REDACTED:name], [REDACTED:address]"} in Anaheim',
    );
    expect(kinds).toHaveLength(5);
  });

  test("is not remembered for the next call", () => {
    masker.value({ customer_name: "Ana Quiroga" });
    expect(masker.value({ note: "Ana Quiroga" })).toEqual({ note: "Ana Quiroga" });
  });
});

test.each(["user.id", "session.id", "langfuse.user.id", "userId"])(
  "%s stays distinct when it is masked",
  (name) => {
    const [first, second] = ["ana@example.com", "bob@example.com"].map((id) => masker.field(name, id));
    expect(first).toMatch(/^\[REDACTED:email:[\da-f]{12}\]$/);
    expect(second).not.toBe(first);
    expect(masker.field(name, first)).toBe(first);
    expect(masker.field(name, "user-17")).toBe("user-17");
    expect(createMasker({ pii: true, placeholder: "***" }).field(name, "ana@example.com")).toBe(first);
    const keyed = createMasker({ pii: true, fingerprintKey: "sixteen characters" });
    expect(keyed.field(name, "ana@example.com")).toBe(keyed.text("ana@example.com"));
    expect(keyed.field(name, "ana@example.com")).not.toBe(first);
  },
);
