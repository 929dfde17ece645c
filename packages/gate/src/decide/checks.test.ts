import { rememberSecret } from "@spanward/mask";
import { createRandomText } from "@spanward/testing/secrets";
import { describe, expect, test } from "vitest";
import { withScope } from "../index.ts";
import { baseMandate, passport, setUp } from "../testing/setup.ts";

const knownSecret = createRandomText("known to the gate");
rememberSecret(knownSecret);

const createLookup = (args) => ({ action: "lookup_customer", args });
const createFetch = (url) => ({ action: "fetch_page", args: { url } });
const createHold = (amount, scope) => ({ action: "hold_funds", args: { amount }, ...scope });
const createCharge = (args) => ({ action: "charge_card", args });
const createNestedArray = (depth) => (depth === 0 ? 1 : [createNestedArray(depth - 1)]);
const createCyclicObject = () => {
  const value = {};
  value.self = value;
  return value;
};

// Each row: the check, the code, a denied call, and the most similar call that is not denied.
const DENIAL_CASES = [
  ["mandate", "REQUEST_INVALID", createHold(1, { tenant: "" }), createHold(1, { tenant: "a" })],
  ["mandate", "REQUEST_INVALID", createHold(1, { tenant: 7 }), createHold(1, { tenant: "7" })],
  ["mandate", "REQUEST_INVALID", createHold(1, { tenant: null }), createHold(1, { tenant: undefined })],
  [
    "mandate",
    "REQUEST_INVALID",
    createHold(1, { idempotencyKey: "k".repeat(1025) }),
    createHold(1, { idempotencyKey: "k".repeat(1024) }),
  ],
  ["mandate", "ORDER_UNKNOWN", createHold(1, { order: "no such order" }), createHold(1)],

  ["action", "ACTION_NOT_LISTED", { action: "delete_customer" }, createLookup()],
  ["action", "ACTION_NOT_LISTED", { action: "lookup_customer_secrets" }, createLookup()],
  ["action", "ACTION_NOT_LISTED", { action: "Lookup_customer" }, createLookup()],
  ["action", "ACTION_NOT_LISTED", { action: "constructor" }, createLookup()],
  ["action", "ACTION_NOT_LISTED", { action: ["lookup_customer"] }, createLookup()],
  ["action", "ACTION_NOT_LISTED", { action: "\ud800" }, createLookup()],
  ["action", "ACTION_NOT_LISTED", undefined, createLookup()],
  [
    "action",
    "ARGUMENTS_INVALID",
    createLookup({ at: new Date(0) }),
    createLookup({ at: new Date(0).toJSON() }),
  ],
  ["action", "ARGUMENTS_INVALID", createLookup({ ids: new Set([1]) }), createLookup({ ids: [1] })],
  ["action", "ARGUMENTS_INVALID", createLookup({ ids: [undefined] }), createLookup({ ids: undefined })],
  ["action", "ARGUMENTS_INVALID", createLookup({ id: 1n }), createLookup({ id: 1 })],
  ["action", "ARGUMENTS_INVALID", createLookup({ toJSON: () => ({}) }), createLookup({ toJSON: "text" })],
  ["action", "ARGUMENTS_INVALID", createLookup(JSON.parse('{"__proto__":{}}')), createLookup({ proto: {} })],
  ["action", "ARGUMENTS_INVALID", createLookup("\ud83d"), createLookup("\ud83d\ude00")],
  [
    "action",
    "ARGUMENTS_INVALID",
    createLookup({
      get id() {
        throw new Error("no");
      },
    }),
    createLookup({
      get id() {
        return 1;
      },
    }),
  ],
  ["action", "ARGUMENTS_INVALID", createHold(Number.NaN), createHold(0)],
  [
    "action",
    "ARGUMENTS_TOO_LARGE",
    createLookup(createNestedArray(101)),
    createLookup(createNestedArray(100)),
  ],
  ["action", "ARGUMENTS_TOO_LARGE", createLookup(createCyclicObject()), createLookup({ self: {} })],
  [
    "action",
    "ARGUMENTS_TOO_LARGE",
    createLookup("a ".repeat(4_000_000)),
    createLookup("a ".repeat(3_999_999)),
  ],
  [
    "action",
    "SECRET_IN_ARGUMENTS",
    createLookup({ note: `use ${knownSecret}` }),
    createLookup({ note: `use ${createRandomText("unknown")}` }),
  ],
  ["action", "SECRET_IN_ARGUMENTS", createLookup({ [knownSecret]: 1 }), createLookup({ name: 1 })],
  [
    "action",
    "CONDITION_NOT_MET",
    createCharge({ amount: 1, currency: "EUR" }),
    createCharge({ amount: 1, currency: "eur" }),
  ],
  ["action", "CONDITION_FAILED", createCharge({ amount: 1 }), createCharge({ amount: 1, currency: "eur" })],
  ["action", "CONDITION_FAILED", createCharge(undefined), createCharge({ amount: 1, currency: "eur" })],

  [
    "system",
    "SYSTEM_NOT_LISTED",
    createFetch("https://example.com/"),
    createFetch("https://a.b.example.com/"),
  ],
  [
    "system",
    "SYSTEM_NOT_LISTED",
    createFetch("https://notexample.com/"),
    createFetch("https://not.example.com/"),
  ],
  [
    "system",
    "SYSTEM_NOT_LISTED",
    createFetch("https://api.stripe.com.other.test/"),
    createFetch("HTTPS://API.Stripe.com.:443/"),
  ],
  [
    "system",
    "SYSTEM_NOT_LISTED",
    createFetch("https://api.stripe.com@other.test/"),
    createFetch("https://user@api.stripe.com/"),
  ],
  [
    "system",
    "SYSTEM_NOT_LISTED",
    createFetch("https://other.test/?https://api.stripe.com"),
    createFetch("https://api.stripe.com?other.test"),
  ],
  [
    "system",
    "SYSTEM_NOT_LISTED",
    createFetch("https://other.test#.example.com"),
    createFetch("wss://a.example.com#other.test"),
  ],
  [
    "system",
    "SYSTEM_NOT_LISTED",
    createFetch("https://api.str\u0456pe.com/"),
    createFetch("https://api.%73tripe.com/"),
  ],
  [
    "system",
    "HOST_MISSING",
    createFetch("https://api.stripe.com\\@other.test/"),
    createFetch("https://api.stripe.com/\\@other.test"),
  ],
  [
    "system",
    "HOST_MISSING",
    createFetch("https://api.str\nipe.com/"),
    createFetch("https://api.stripe.com/a b"),
  ],
  [
    "system",
    "HOST_MISSING",
    createFetch("file://api.stripe.com/etc/hosts"),
    createFetch("http://api.stripe.com/etc/hosts"),
  ],
  ["system", "HOST_MISSING", createFetch("api.stripe.com/v1"), createFetch("https://api.stripe.com/v1")],
  [
    "system",
    "HOST_MISSING",
    createFetch(["https://api.stripe.com/"]),
    createFetch("https://api.stripe.com/"),
  ],
  ["system", "HOST_MISSING", createFetch(undefined), createFetch("https://api.stripe.com/")],

  ["limits", "LIMIT_EXCEEDED", createHold(50_001), createHold(50_000)],
  [
    "limits",
    "LIMIT_EXCEEDED",
    createCharge({ amount: 50_001, currency: "eur" }),
    createCharge({ amount: 50_000, currency: "eur" }),
  ],
  ...[-5, null, undefined, "5,000", "5", 1.5, true, [5], 2 ** 53].map((amount) => [
    "limits",
    "AMOUNT_INVALID",
    createHold(amount),
    createHold(5),
  ]),
];

test.each(DENIAL_CASES)(
  "the %s check denies with %s (row %#)",
  async (check, code, deniedCall, similarCall) => {
    const { gate, records } = await setUp();
    expect(await gate.check(deniedCall)).toMatchObject({ decision: "deny", check, code });
    expect(await gate.decide(deniedCall)).toMatchObject({ decision: "deny", check, code });
    expect(await records("decision")).toMatchObject([{ decision: "deny", check, code }]);
    expect((await gate.decide(similarCall)).decision).toBe(
      similarCall.action === "charge_card" ? "await_human" : "allow",
    );
  },
);

test.each([
  ["mandate", "MANDATE_NOT_YET_VALID", baseMandate.valid_from, -1, {}],
  ["mandate", "MANDATE_EXPIRED", baseMandate.valid_until, 0, {}],
  ["passport", "PASSPORT_EXPIRED", passport.valid_until, 0, { valid_until: "2040-01-01T01:00:00+01:00" }],
])(
  "the %s check denies with %s, to the millisecond",
  async (check, code, boundary, deniedOffsetMs, changes) => {
    const time = { now: 0 };
    const { gate } = await setUp(changes, { clock: () => time.now });
    time.now = Date.parse(boundary) + deniedOffsetMs;
    expect(await gate.check(createLookup())).toMatchObject({ decision: "deny", check, code });
    time.now = Date.parse(boundary) + (deniedOffsetMs === 0 ? -1 : 0);
    expect((await gate.check(createLookup())).decision).toBe("allow");
  },
);

test("a denial names the first check that fails", async () => {
  const { gate, time, desk, signer } = await setUp();
  time.now = Date.parse(baseMandate.valid_until);
  expect((await gate.check({ action: "unlisted" })).check).toBe("mandate");
  await desk.suspend("payments", signer);
  expect((await gate.check({ action: "unlisted" })).check).toBe("passport");
});

test("a system with a port matches only that port", async () => {
  const { gate } = await setUp({ systems: ["api.stripe.com", "[::1]:8080", "Bücher.test:443"] });
  const decisions = [
    "http://[::1]:8080/",
    "http://[::1]:8081/",
    "https://bücher.test/",
    "http://bücher.test/",
  ].map(createFetch);
  expect(await Promise.all(decisions.map(async (call) => (await gate.decide(call)).decision))).toEqual([
    "allow",
    "deny",
    "allow",
    "deny",
  ]);
});

test("a condition can read the tenant, and must return the boolean true", async () => {
  const createAction = (when) => ({ system: "api.stripe.com", irreversible: false, when });
  const { gate } = await setUp({
    limits: [],
    actions: { own_account: createAction("args.account == tenant"), flag: createAction("args.flag") },
  });
  const getCode = async (request) => (await withScope({ tenant: "acme" }, () => gate.check(request))).code;
  expect(await getCode({ action: "own_account", args: { account: "acme" } })).toBe("ALLOWED");
  expect(await getCode({ action: "own_account", args: { account: "globex" } })).toBe("CONDITION_NOT_MET");
  expect(await getCode({ action: "flag", args: { flag: "false" } })).toBe("CONDITION_FAILED");
});

describe("an idempotency key", () => {
  test("never runs twice within a day, even with other arguments or after a restart", async () => {
    const { gate, open, time } = await setUp();
    const first = await gate.decide(createHold(1, { idempotencyKey: "k" }));
    await gate.close();
    const reopened = await open();
    time.now += 86_400_000 - 1;
    expect(await reopened.decide(createHold(2, { idempotencyKey: "k" }))).toMatchObject({
      code: "DUPLICATE_CALL",
      duplicateOf: first.id,
    });
    time.now += 1;
    expect((await reopened.decide(createHold(2, { idempotencyKey: "k" }))).decision).toBe("allow");
  });

  test("is scoped to one tenant, and is not consumed by a denial", async () => {
    const { gate } = await setUp();
    await gate.decide(createHold(-1, { idempotencyKey: "k", tenant: "acme" }));
    for (const tenant of ["acme", "globex"])
      expect((await gate.decide(createHold(1, { idempotencyKey: "k", tenant }))).decision).toBe("allow");
  });
});

test.each([
  ["args.amount + 1 <= 500", 499, 500],
  ["1000 - args.amount * 2 > 0", 499, 500],
  ["args.amount / 2 < 250", 499, 500],
  ["args.amount % 100 == 0", 500, 499],
])("the condition %s mixes JSON's numbers with integers", async (when, allowed, denied) => {
  const { gate } = await setUp({
    limits: [],
    actions: { act: { system: "api.stripe.com", irreversible: false, when } },
  });
  expect((await gate.check({ action: "act", args: { amount: allowed } })).code).toBe("ALLOWED");
  expect((await gate.check({ action: "act", args: { amount: denied } })).code).toBe("CONDITION_NOT_MET");
});

test.each(["constructor", "toString", "hasOwnProperty", "toJSON", "prototype", "size"])(
  "a condition can read an argument named %s",
  async (name) => {
    const when = `args.team.${name} == 'Lotus' && args.cars.all(car, car.${name} != null && car.laps > 1)`;
    const { gate } = await setUp({
      limits: [],
      actions: { act: { system: "api.stripe.com", irreversible: false, when } },
    });
    const getCodeForLaps = async (laps) => {
      const args = { [name]: 1, team: { [name]: "Lotus" }, cars: [{ [name]: { [name]: [] }, laps }] };
      return (await gate.decide({ action: "act", args })).code;
    };
    expect([await getCodeForLaps(2), await getCodeForLaps(1)]).toEqual(["ALLOWED", "CONDITION_NOT_MET"]);
  },
);
