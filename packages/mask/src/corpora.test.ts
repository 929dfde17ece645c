import { expect, test } from "vitest";
import { createMasker } from "./index.ts";
import { WRAPPERS } from "./testing/corpus.ts";
import { everyday } from "./testing/everyday.ts";
import { fieldNotes } from "./testing/field-notes.ts";
import { operations } from "./testing/operations.ts";
import { scoreCorpus } from "./testing/score.ts";
import { supportChats } from "./testing/support-chats.ts";
import { varied } from "./testing/syntaxes.ts";

const masker = createMasker({ env: false });
const CORPORA = { everyday, varied, fieldNotes, supportChats, operations };
const SEEDS = [1, 2];
const ALL_CARRIERS = Object.keys(WRAPPERS);

// Every known failure, by corpus. An entry applies to all carriers and seeds unless it lists some.
// A new failure fails the test, and so does a fixed one until its entry is deleted.
const EXPECTED_MISSES = {
  varied: [
    // Form encoding joins the value and the words after it with `+`.
    { template: "Use «<a32>» as the API key.", carriers: ["form"] },
  ],
  fieldNotes: [
    // The Turkish keyword has a possessive suffix.
    { template: "Şifrem «<L4><d2><a6>» ama giremiyorum" },
    // This seed generates a password that contains `=`.
    { template: "await page.fill('#smtp_password', '«<L2><d1><s9><L2>»');", carriers: ["json"], seeds: [2] },
  ],
  operations: [
    { template: "Use «<a32>» as your API key.", carriers: ["form"] },
    { template: 'client = Client("AC<h32>", "«<h32>»")', carriers: ["form"] },
    // These passwords start with two hexadecimal digits, so the `%` before them is decoded as an escape.
    { template: "smbclient //files/share -U ann%«<a12>»", carriers: ["percent"], seeds: [1] },
    { template: "smbclient //files/share -U ann%«<a12>»", carriers: ["form"], seeds: [2] },
  ],
};

const EXPECTED_FALSE_POSITIVES = {
  fieldNotes: [
    // `secretKey` names an entry of a Kubernetes secret here.
    {
      template: "existingSecret: postgres-auth\nsecretKey: postgres-password",
      carriers: ALL_CARRIERS.filter((carrier) => carrier !== "html"),
    },
  ],
};

const formatCases = (cases) => cases.map(({ kind, carrier }) => `${carrier}: ${kind}`).sort();

function formatExpectedCases(entries = [], seed) {
  return formatCases(
    entries
      .filter(({ seeds = SEEDS }) => seeds.includes(seed))
      .flatMap(({ template, carriers = ALL_CARRIERS }) =>
        carriers.map((carrier) => ({ kind: template, carrier })),
      ),
  );
}

test.each(Object.keys(CORPORA).flatMap((name) => SEEDS.map((seed) => [name, seed])))(
  "the %s corpus with seed %i has exactly the expected misses and false positives",
  (name, seed) => {
    const { misses, falsePositives, brokenJson, lostContext } = scoreCorpus(masker.text, CORPORA[name], seed);
    expect(formatCases(misses)).toEqual(formatExpectedCases(EXPECTED_MISSES[name], seed));
    expect(formatCases(falsePositives)).toEqual(formatExpectedCases(EXPECTED_FALSE_POSITIVES[name], seed));
    expect(brokenJson).toEqual([]);
    expect(lostContext).toEqual([]);
  },
);
