import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createMasker } from "./index.ts";

// Other projects' agent traffic, which contains no secret. `.ci/shared` says where it is.
const directory = join(process.env.SHARED, "traffic");
const masker = createMasker({ env: false });

function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

test.each(["tau-bench", "langfuse-traces", "swe-agent-demonstrations"])(
  "%s has no false positive",
  (name) => {
    const messages = readFileSync(join(directory, `${name}.jsonl`), "utf8")
      .trimEnd()
      .split("\n")
      .map(parseJson);
    const isAltered = (message) => {
      const value = parseJson(message);
      return (
        masker.text(message) !== message || JSON.stringify(masker.value(value)) !== JSON.stringify(value)
      );
    };
    expect(messages.length).toBeGreaterThan(100);
    expect(messages.flatMap((message, index) => (isAltered(message) ? [index] : []))).toEqual([]);
  },
);
