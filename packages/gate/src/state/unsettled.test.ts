import { expect, test } from "vitest";
import { packCalls, unpackCalls } from "./unsettled.ts";

test("packCalls and unpackCalls round-trip through JSON, in order", () => {
  const minimalCall = { seq: 1, ts: "noon", agent: "a", mandate: "m", facts: {} };
  const fullCall = { ...minimalCall, action: "a", tenant: "t", order: "o", key: "k", trace_id: "r" };
  const calls = [
    { ...fullCall, id: "3", facts: { amounts: { cents: 5, other: null } } },
    { ...minimalCall, id: "1", seq: 2 },
    { ...fullCall, id: "2", seq: 3, ts: "night", tenant: "u" },
  ].map((call) => [call.id, call]);
  expect([...unpackCalls(JSON.parse(JSON.stringify(packCalls(new Map(calls)))))]).toEqual(calls);
});
