import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { NAME } from "./fields.ts";
import { envelope, recordBody } from "./index.ts";

// After a change to the records, regenerate the file with `vitest run -u`.
test("schemas/record.schema.json is current", async () => {
  const types = recordBody.options.map((body) =>
    body.extend(envelope.shape).meta({ title: body.shape.type.value }),
  );
  const schema = z.toJSONSchema(
    z.xor(types).meta({ title: "A record of a Spanward journal, version 1 or 2" }),
  );
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(
    "../../../../schemas/record.schema.json",
  );
});

// A record's own strings are written between quotes as they are.
test("no field admits a string that JSON would escape", () => {
  const patterns = new Set<string>();
  JSON.stringify(z.toJSONSchema(z.tuple([recordBody, envelope])), (_key, node) => {
    if (node?.type === "string")
      patterns.add(node.pattern ?? `^(${node.const ?? node.enum?.join("|") ?? ".*"})$`);
    return node;
  });
  expect(patterns).toContain(NAME.source);
  for (const pattern of Array.from(patterns, (source) => new RegExp(source))) {
    const spoilt = fc
      .sample(fc.stringMatching(pattern), { seed: 1, numRuns: 10 })
      .flatMap((text) =>
        ['"', "\\", "\n", "\0", "\ud800"].flatMap((unit) => [
          text + unit,
          ...Array.from(text, (_, offset) => text.slice(0, offset) + unit + text.slice(offset + 1)),
        ]),
      );
    expect(spoilt.filter((text) => pattern.test(text))).toEqual([]);
  }
});
