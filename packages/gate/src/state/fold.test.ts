import { expect, test } from "vitest";
import { gateFold } from "./fold.ts";
import { DAY, formatIsoTime, HOUR, MINUTE } from "./time.ts";

function setUpFold() {
  const state = gateFold.initial("journal");
  const applyAllow = (key, time) =>
    gateFold.apply(state, {
      v: 1,
      type: "decision",
      decision: "allow",
      id: `${key} ${time}`,
      key,
      facts: {},
      ts: formatIsoTime(time),
    });
  return { state, applyAllow };
}

test("a key that is used again each day does not keep older ones in memory", () => {
  const { state, applyAllow } = setUpFold();
  applyAllow("daily", 0);
  applyAllow("once", MINUTE);
  applyAllow("daily", DAY);
  applyAllow("later", DAY + 2 * MINUTE);
  expect([...state.keys.keys()]).toEqual(["daily", "later"]);
});

test("version 1 retains keys for at least an hour under load, and bounds unsettled calls", () => {
  const { state, applyAllow } = setUpFold();
  for (let index = 0; index < 100_010; index++) applyAllow(`${index}`, 0);
  applyAllow("within the hour", HOUR - MINUTE);
  expect(state.keys.has("0")).toBe(true);
  applyAllow("after it", HOUR);
  expect([state.keys.size, state.keys.has("0")]).toEqual([100_000, false]);
  expect(state.unsettled.size).toBeLessThan(62_500);
});
