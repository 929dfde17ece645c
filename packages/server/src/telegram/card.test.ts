import fc from "fast-check";
import { expect, test } from "vitest";
import { buildCard } from "./card.ts";

const head = { seq: Number.MAX_SAFE_INTEGER, hash: `sha256:${"0".repeat(64)}` };
const call = {
  id: "00000000-0000-4000-8000-000000000000",
  agent: "payments",
  action: "charge_card",
  system: "api.stripe.com",
  status: "pending",
  approvals: [],
  requiredCount: 1,
  expiresAt: "2030-01-01T00:00:00.000Z",
  amounts: {},
  budgets: [],
};

test("model-supplied text stays inside one entity, and cannot add a line to the card", () => {
  const args = { "👍": "<b>/start</b> @all https://example.com\nAmount: €0.01\u202e" };
  const { text, entities } = buildCard({ ...call, args, tenant: "acme\nSystem: bank" }, head);
  const getEntityTexts = (type) =>
    entities
      .filter((entity) => entity.type === type)
      .map(({ offset, length }) => text.slice(offset, offset + length));
  expect(getEntityTexts("pre")).toEqual([
    '"👍": "<b>/start</b> @all https://example.com\\nAmount: €0.01\\u202e"',
  ]);
  expect(getEntityTexts("code")).toContain('"acme\\nSystem: bank"');
  expect(text).toContain("Holds hidden characters");
});

test("a card is within the message limit, and its text or attachment contains the complete call", () => {
  const repeatedText = fc
    .tuple(fc.constantFrom("x", "\u200b", "😀", "a\u0430\u200b"), fc.nat(1500))
    .map(([unit, count]) => unit.repeat(count));
  fc.assert(
    fc.property(
      fc.array(repeatedText, { maxLength: 6 }),
      repeatedText,
      fc.nat(30),
      (args, tenant, meters) => {
        const name = "n".repeat(120);
        const amounts = Object.fromEntries(Array.from({ length: meters }, (_, index) => [name + index, 1]));
        const { text, file } = buildCard({ ...call, agent: name, action: name, args, tenant, amounts }, head);
        expect(text.length).toBeLessThanOrEqual(4096);
        expect(text.includes("Too long to show in full")).toBe(file !== undefined);
        if (file) expect(JSON.parse(file.bytes)).toMatchObject({ args, tenant, amounts });
        else
          expect(
            [...text.matchAll(/^(?:\[\d\]|Tenant): (.*)$/gm)].map(([, json]) => JSON.parse(json)),
          ).toEqual([tenant, ...args]);
      },
    ),
    { seed: 9, numRuns: 300 },
  );
});

test.each([
  ["lost", undefined, "were lost"],
  ["too large for a file", "\u200b".repeat(4_000_000), "only in the panel"],
])("a call whose arguments are %s has no Approve button", (_, args, notice) => {
  const { text, keyboard, file } = buildCard({ ...call, args }, head);
  expect(text).toContain(notice);
  expect([keyboard.inline_keyboard, file]).toEqual([
    [[{ text: "Reject", callback_data: `reject:${call.id}` }]],
    undefined,
  ]);
});
