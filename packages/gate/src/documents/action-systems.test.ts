import { verifyJournal } from "@spanward/journal";
import { expect, test } from "vitest";
import { checkSystem } from "../decide/system-check.ts";
import { checkDocuments, replayInspector } from "../index.ts";
import { baseMandate, passport, setUp } from "../testing/setup.ts";
import { loadPolicy } from "./policy.ts";

const SYSTEMS = ["api.stripe.com", "*.example.com", "eu.billing.example.com"];

const createChanges = (action, systems = SYSTEMS) => ({
  systems,
  actions: { call_api: { system_from: "/url", credential: "billing", irreversible: false, ...action } },
  limits: [],
});
const checkMandate = (changes) => checkDocuments({ passport, mandate: { ...baseMandate, ...changes } });

test("a credential goes only to its action's systems, and the decisions replay", async () => {
  const systems = ["*.billing.example.com", "api.example.com:8443"];
  const { gate, journal } = await setUp(createChanges({ systems }));
  const reachedUrls = [];
  const callApi = gate.tool("call_api", ({ url }) => void reachedUrls.push(url));
  const allowedUrls = ["https://us.billing.example.com/", "https://API.example.com:8443/v1"];
  for (const url of allowedUrls) await callApi({ url });
  for (const url of ["https://api.stripe.com/", "https://blog.example.com/", "https://api.example.com/"])
    await expect(callApi({ url })).rejects.toMatchObject({ code: "SYSTEM_NOT_LISTED" });
  expect(reachedUrls).toEqual(allowedUrls);
  expect((await verifyJournal({ journal, inspector: replayInspector() })).ok).toBe(true);
});

test("an order may name a mandate entry within the action's systems", async () => {
  const { gate } = await setUp(createChanges({ systems: ["*.billing.example.com"] }));
  const { id: order } = await gate.orders.create({ systems: ["eu.billing.example.com"] });
  const checkUrl = async (url) => (await gate.check({ action: "call_api", args: { url }, order })).code;
  expect(await checkUrl("https://eu.billing.example.com")).toBe("ALLOWED");
  expect(await checkUrl("https://us.billing.example.com")).toBe("SYSTEM_NOT_IN_ORDER");
});

test("without systems, a credential and several systems deny every call, with the cause", async () => {
  const changes = createChanges({});
  const { gate } = await setUp(changes);
  expect(await gate.decide({ action: "call_api", args: { url: "https://api.stripe.com" } })).toMatchObject({
    code: "SYSTEM_NOT_LISTED",
    reason: expect.stringContaining("adds `systems`"),
  });
  expect((await checkMandate(changes)).warnings).toEqual([
    expect.stringMatching(/actions.call_api: every call is denied, .* the credential .* add systems/),
  ]);
});

test("the facts of a call that a version 1 journal allowed without systems still pass", async () => {
  const { actions } = await loadPolicy({ passport, mandate: { ...baseMandate, ...createChanges({}) } });
  const checkFacts = (facts) => checkSystem({ action: actions.get("call_api"), call: { facts } });
  expect(checkFacts({ system: "*.example.com" })).toBeUndefined();
  expect(checkFacts({ system: "other.example" }).code).toBe("SYSTEM_NOT_LISTED");
});

test.each([
  ["one system", createChanges({}, ["api.stripe.com", "API.stripe.com"])],
  ["no credential", createChanges({ credential: undefined })],
])("with %s, systems is optional", async (_, changes) => {
  const { gate } = await setUp(changes);
  const verdict = await gate.check({ action: "call_api", args: { url: "https://api.stripe.com" } });
  expect(verdict.code).toBe("ALLOWED");
  expect((await checkMandate(changes)).warnings).toEqual([]);
});

test.each([
  [{ systems: [] }, "list at least one system"],
  [{ systems: ["*.stripe.com"] }, "add *.stripe.com to the mandate's systems"],
  [
    { systems: ["api.stripe.com"], system: "api.stripe.com", system_from: undefined },
    "restricts system_from",
  ],
])("%j is rejected at load", async (action, message) => {
  await expect(checkMandate(createChanges(action))).rejects.toThrow(message);
});
