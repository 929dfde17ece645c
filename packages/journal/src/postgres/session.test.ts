import { expect, test } from "vitest";
import { isStatementRejected } from "./session.ts";

test.each([
  ["23505", "a repeated key", true],
  ["42501", "a missing right", true],
  ["57P01", "a shutdown", false],
  ["53100", "a full disk", false],
  ["58030", "a failed sync", false],
])("whether %s, %s, proves that nothing was committed: %s", (code, _cause, proves) => {
  expect(isStatementRejected(Object.assign(new Error(), { severity: "ERROR", code }))).toBe(proves);
});
