import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { createMasker } from "../index.ts";

const BODY_LENGTH = 4e6;

function measureRetainedBytes() {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  return process.memoryUsage().heapUsed;
}

test("a cached slice does not retain the string that it was sliced from", () => {
  const masker = createMasker({ env: false });
  const before = measureRetainedBytes();
  for (let index = 0; index < 32; index++)
    masker.text(`${index} password=hunter${index} `.padEnd(BODY_LENGTH, "some text ").slice(0, 2000));
  expect(measureRetainedBytes() - before).toBeLessThan(4 * BODY_LENGTH);
  expect(masker.text("password=hunter22")).toBe("password=[REDACTED:password]");
});
