import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { canonicalJson, verifyJournal } from "./index.ts";
import { sha256, verifyText, ZERO } from "./testing/journals.ts";

// Other projects' files. `.ci/shared` says where they are.
const vectors = join(process.env.SHARED, "vectors");
const ANCHOR = "sha256:f8fe52c8bd5e04ecf2279268edeafe6266f7a9905b44bdada4c57c2d5bd13079";

test.each(readdirSync(join(vectors, "rfc8785/input")))(
  "RFC 8785: %s, from a value and from bytes",
  async (name) => {
    const [input, output] = ["input", "output"].map((side) =>
      readFileSync(join(vectors, "rfc8785", side, name), "utf8").trimEnd(),
    );
    expect(canonicalJson(JSON.parse(input))).toBe(output);
    const links = `"prev_hash":"${ZERO}","seq":0`;
    const hash = sha256(`{"data":${output},${links}}`);
    expect(
      (await verifyText(`{"data":${input.replaceAll("\n", " ")},${links},"hash":"${hash}"}`)).problem,
    ).toBeNull();
  },
);

const expectValid = (records) => ({ ok: true, records });
const expectInvalid = (verdict, problem) => ({ verdict, problem });

test.each([
  ["journal-valid", [], expectValid(3)],
  ["journal-tampered", [], expectInvalid("broken", { code: "RECORD_ALTERED", seq: 1 })],
  ["journal-live-agent", [], expectValid(8)],
  [
    "journal-live-agent",
    [ANCHOR],
    { ok: true, proved: expect.arrayContaining([expect.stringContaining("0 records after")]) },
  ],
  ["journal-live-bom", [ANCHOR], expectValid(8)],
  ["journal-live-rebuilt", [], expectValid(8)],
  ["journal-live-rebuilt", [ANCHOR], expectInvalid("broken", { code: "ANCHOR_MISSING" })],
  ["journal-live-truncated", [], expectValid(5)],
  ["journal-live-truncated", [ANCHOR], expectInvalid("broken", { code: "ANCHOR_MISSING" })],
  ["journal-empty", [], expectInvalid("broken", { code: "EMPTY" })],
  ["gateway-valid", [], expectInvalid("unchecked", { code: "OTHER_HASH_RULE" })],
  ["gateway-tampered", [], expectInvalid("unchecked", { code: "OTHER_HASH_RULE" })],
])("agent-trace: %s with anchors %j", async (name, anchors, expected) => {
  expect(
    await verifyJournal({ journal: join(vectors, "agent-trace", `${name}.jsonl`), anchors }),
  ).toMatchObject(expected);
});
