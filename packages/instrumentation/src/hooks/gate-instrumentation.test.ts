import * as tools from "@langchain/core/tools";
import { setUp } from "@spanward/gate/testing/setup";
import { expect, onTestFinished, test, vi } from "vitest";
import { GateInstrumentation } from "./gate-instrumentation.ts";

const drop = tools.tool(() => "dropped", { name: "drop" });
const isGated = async () => (await drop.invoke("x")) !== "dropped";

function instrument(config) {
  const instrumentation = new GateInstrumentation({ frameworks: ["langchain"], ...config });
  onTestFinished(() => instrumentation.disable());
  return instrumentation;
}

test("gates only configured or manually instrumented frameworks, and only while it is enabled", async () => {
  const { gate } = await setUp();
  const instrumentation = instrument({ gate, frameworks: [] });
  expect([await isGated(), instrumentation.instrumented]).toEqual([false, []]);
  instrumentation.manuallyInstrument(tools);
  expect([await isGated(), instrumentation.instrumented]).toEqual([true, ["langchain"]]);
  instrumentation.disable();
  expect([await isGated(), instrumentation.getConfig().enabled]).toEqual([false, false]);
  instrumentation.enable();
  expect(await isGated()).toBe(true);
});

test("a new config takes effect, and a bad one leaves the tools gated", async () => {
  const { gate } = await setUp();
  const instrumentation = instrument({ gate });
  expect(() => instrumentation.setConfig({ approval: "never" })).toThrow(/"wait" or "defer"/);
  expect(await isGated()).toBe(true);
  instrumentation.setConfig({ ungated: ["drop"] });
  expect(await isGated()).toBe(false);
});

test("of two gates the later decides, with a warning", async () => {
  const warnings = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  onTestFinished(() => warnings.mockRestore());
  const fixtures = [await setUp(), await setUp()];
  for (const { gate } of fixtures) instrument({ gate });
  await isGated();
  expect(warnings).toHaveBeenCalledExactlyOnceWith(expect.any(String), { code: "SPANWARD_GATE_REPLACED" });
  expect(await Promise.all(fixtures.map(async ({ records }) => (await records("decision")).length))).toEqual([
    0, 1,
  ]);
});

test("refuses a missing gate, an unknown framework and an unknown module", async () => {
  const { gate } = await setUp();
  expect(() => new GateInstrumentation()).toThrow(/needs a gate/);
  expect(() => instrument({ gate, frameworks: ["mastra"] })).toThrow(/some of ai, langchain/);
  expect(() => instrument({ gate }).manuallyInstrument({ tools })).toThrow(/takes the modules/);
  expect(() => instrument({ gate }).manuallyInstrument({ generateText() {} })).toThrow(/spanward\/ai/);
});
