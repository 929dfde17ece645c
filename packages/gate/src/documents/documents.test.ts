import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { verifyJournal } from "@spanward/journal";
import { createTempDirectory } from "@spanward/testing/directories";
import { createStripeKey } from "@spanward/testing/secrets";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { z } from "zod";
import { checkDocuments, createGate, mandateSchema, passportSchema, replayInspector } from "../index.ts";
import { baseMandate, captureRejection, passport, setUp } from "../testing/setup.ts";

const mandate = { ...baseMandate, operators: [`ed25519:${"ab".repeat(32)}`] };
const withAction = (changes, name = "extra") => ({
  actions: { ...mandate.actions, [name]: { system: "api.stripe.com", irreversible: false, ...changes } },
});
const withLimit = (changes) => ({ limits: [{ meter: "eur_cents", max: 1, per: "day", ...changes }] });

function writeDocument(content, name = "mandate.json") {
  const path = join(createTempDirectory(), name);
  writeFileSync(path, content);
  return path;
}

test.each([
  [{ limts: [] }, "limts: unknown field; the fields here are id, agent,"],
  [{ valid_until: undefined }, "valid_until: write a time with its zone"],
  [{ valid_until: "2030-01-01" }, "valid_until: write a time with its zone"],
  [{ valid_until: "2030-02-30T00:00:00Z" }, "valid_until: write a time with its zone"],
  [{ agent: "refunds" }, "agent: write the passport's agent, payments"],
  [{ systems: ["https://api.stripe.com"] }, "systems[0]: write a host"],
  [{ systems: ["api.stripe.com", "*"] }, "systems[1]: write a host"],
  [{ operators: [] }, "actions.charge_card.irreversible: nobody could approve this"],
  [{ operators: ["on-call"] }, "operators[0]: paste a public key"],
  [withAction({ irreversible: undefined }), "actions.extra.irreversible: missing; add true or false"],
  [withAction({ irreversible: "no" }), "actions.extra.irreversible: write true or false"],
  [withAction({ irreversable: true }), "actions.extra.irreversable: unknown field"],
  [withAction({ system: undefined }), "actions.extra: give exactly one of system and system_from"],
  [withAction({ system_from: "/url" }), "actions.extra: give exactly one of system and system_from"],
  [withAction({ system: "example.com" }), "actions.extra.system: add example.com to systems"],
  [withAction({ when: "args.currency = 'eur'" }), "actions.extra.when: not valid CEL"],
  [withAction({ when: "arg.currency == 'eur'" }), "Unknown variable: arg"],
  [withAction({ when: "" }), "actions.extra.when: not valid CEL"],
  [withAction({ when: "1 + 1" }), "actions.extra.when: the condition has type int"],
  [withAction({ when: () => false }), "actions.extra.when: write text"],
  [withAction({ spends: { eur_cents: "amount" } }), "actions.extra.spends.eur_cents: write a JSON Pointer"],
  [withAction({ spends: { calls: 0 } }), "actions.extra.spends.calls: calls is counted for you"],
  [
    withAction({}, "Delete_customer"),
    'actions.Delete_customer: the passport rules this action out ("Deletes nothing")',
  ],
  [withAction({}, "two words"), "actions.two words: use up to 128 ASCII letters"],
  [
    withLimit({ meter: "eur_cent" }),
    "limits[0].meter: no action spends eur_cent; the meters are calls, eur_cents",
  ],
  [withLimit({ per: "week" }), "limits[0].per: write one of call, minute"],
  ...["5,000", 1.5, null, Number.POSITIVE_INFINITY].map((max) => [
    withLimit({ max }),
    "limits[0].max: write a whole number",
  ]),
  [withLimit({ max: -1 }), "limits[0].max: write 0 or more"],
])("an invalid mandate is rejected at load: %j", async (changes, message) => {
  const error = await captureRejection(checkDocuments({ passport, mandate: { ...mandate, ...changes } }));
  expect(error.code).toBe("DOCUMENT_INVALID");
  expect(error.message).toContain(message);
});

describe("a file", () => {
  const json = JSON.stringify(mandate, null, 2);

  test.each([
    [
      "JSON with a BOM, CRLF and tabs",
      `\ufeff${JSON.stringify(mandate, null, "\t").replaceAll("\n", "\r\n")}`,
    ],
    ["JSON on one line, with $schema", JSON.stringify({ $schema: "mandate.schema.json", ...mandate })],
    ["YAML with CR line ends", `# Reviewed each quarter\n${stringify(mandate)}`.replaceAll("\n", "\r")],
    ["JSON with a time in another zone", json.replace("2030-01-01T00:00:00Z", "2030-01-01 05:30:00+0530")],
    ["YAML with a comment", `# Reviewed each quarter\n---\n${stringify(mandate)}`],
  ])("saved as %s is the same document", async (_, content) => {
    const expected = await checkDocuments({ passport, mandate });
    expect(await checkDocuments({ passport, mandate: pathToFileURL(writeDocument(content)) })).toEqual(
      expected,
    );
  });

  test("is named, with the line number, in each issue", async () => {
    const path = writeDocument(
      "agent: payments\nversion: 1.10\npurpose: Pays\nrisk: severe\nvalid_until: 2030-01-01T00:00:00Z\n",
      "passport.yaml",
    );
    expect((await captureRejection(checkDocuments({ passport: path, mandate }))).message).toBe(
      `${path}:2: version: write text, in quotes\n${path}:4: risk: write one of minimal, limited, high`,
    );
  });

  test.each([
    [json.replace('"agent"', '"limits": [],\n  "agent"'), /:\d+: not valid JSON or YAML .*duplicate key/],
    [json.slice(0, -40), /:\d+: not valid JSON or YAML/],
    [`${stringify(mandate)}---\nlimits: []\n`, /multiple docs/],
    ["systems:\n  - *.example.com\n", /quote a value that starts with \*/],
    [stringify(mandate).replace("when: ", "when: ! "), /quote a value that starts with !/],
    [
      stringify(mandate).replace("when: args.currency ==", "when: !args.currency"),
      /quote a value that starts with !/,
    ],
    [`// Reviewed\n${json}`, /a \/\/ comment/],
    [stringify(mandate).replace("id: ", "id:\u00a0"), /a no-break space/],
    ["\n", /the mandate is empty/],
    [Buffer.from(`\ufeff${json}`, "utf16le"), /save it as UTF-8/],
    [" ".repeat(4 * 2 ** 20 + 1), /larger than 4 MiB/],
  ])("that cannot be read is reported with the cause (row %#)", async (content, message) => {
    await expect(checkDocuments({ passport, mandate: writeDocument(content) })).rejects.toThrow(message);
  });

  test("never has its secrets quoted", async () => {
    const secret = createStripeKey("in a document");
    for (const content of [
      `a: "${secret}" b`,
      JSON.stringify({ ...mandate, [secret]: 1, operators: [secret] }),
    ]) {
      expect(
        (await captureRejection(checkDocuments({ passport, mandate: writeDocument(content) }))).message,
      ).not.toContain(secret);
    }
  });
});

test("an unknown or missing option is named in the error", async () => {
  await expect(
    createGate({ passport, mandate, journal: createTempDirectory(), credential: {} }),
  ).rejects.toThrow(/credential: unknown field/);
  await expect(createGate({ passport, mandate })).rejects.toThrow(/journal: missing/);
});

test("an expired mandate loads, and denies", async () => {
  const { gate } = await setUp({ valid_until: "2020-01-01T00:00:00Z" });
  expect((await gate.check({ action: "lookup_customer" })).code).toBe("MANDATE_EXPIRED");
});

describe("the archive", () => {
  test("finds a passport by version and by date, also after a rollback", async () => {
    const { publish, desk, time } = await setUp();
    for (const next of [{ ...passport, version: "1.5.0", risk: "limited" }, passport]) {
      time.now += 86_400_000;
      await publish({ passport: next });
    }
    const listVersionsAt = async (at) =>
      (await desk.passports({ at: new Date(at) })).map(({ version }) => version);
    expect(
      await Promise.all(
        ["2027-06-15T11:00Z", "2027-06-15T12:00Z", "2027-06-16T12:00Z", "2028-01-01"].map(listVersionsAt),
      ),
    ).toEqual([[], ["1.4.0"], ["1.5.0"], ["1.4.0"]]);
    expect(await desk.passports({ version: "1.5.0" })).toMatchObject([{ passport: { risk: "limited" } }]);
  });

  test("records each pair that comes into force, and a desk's gate follows it", async () => {
    const { open, publish, desk, mandate, journal } = await setUp();
    const getCode = async () =>
      (await (await desk.gate("payments", mandate.id)).decide({ action: "lookup_customer" })).code;
    expect(await getCode()).toBe("ALLOWED");
    const expired = { ...passport, version: "2", valid_until: "2020-01-01T00:00:00Z" };
    await open({ passport: expired, mandate: { ...mandate, id: "other" } });
    await publish({ passport: expired });
    expect(await getCode()).toBe("PASSPORT_EXPIRED");
    expect((await verifyJournal({ journal, inspector: replayInspector() })).ok).toBe(true);
    await expect(desk.gate("payments", "none")).rejects.toMatchObject({ code: "AGENT_UNKNOWN" });
  });

  test("rejects the same version with different content, and records identical content once", async () => {
    const { open, records } = await setUp();
    await expect(open({ passport: { ...passport, never: [] } })).rejects.toMatchObject({
      code: "PASSPORT_VERSION_REUSED",
    });
    await open({ passport: Object.fromEntries(Object.entries(passport).reverse()) });
    expect(await records("documents")).toHaveLength(1);
  });
});

test.each([
  ["passport", passportSchema],
  ["mandate", mandateSchema],
])("the published JSON Schema of a %s is current", async (kind, schema) => {
  const text = `${JSON.stringify(z.toJSONSchema(schema, { target: "draft-7", io: "input" }), null, 2)}\n`;
  await expect(text).toMatchFileSnapshot(`../../../../schemas/${kind}.schema.json`);
});
