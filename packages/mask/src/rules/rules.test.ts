import { describe, expect, test } from "vitest";
import { createMasker } from "../index.ts";
import { WRAPPERS } from "../testing/corpus.ts";
import { CALL_EXAMPLES } from "../testing/examples/calls.ts";
import { COMMAND_EXAMPLES } from "../testing/examples/commands.ts";
import { COOKIE_EXAMPLES } from "../testing/examples/cookies.ts";
import { fillExample } from "../testing/examples/examples.ts";
import {
  CONTEXT_OVERRIDE_EXAMPLES,
  KEY_OVERRIDE_EXAMPLES,
  SYNTAX_EXAMPLES,
} from "../testing/examples/key-value.ts";
import { PAIRED_SECRET_EXAMPLES } from "../testing/examples/paired-secrets.ts";
import { URL_EXAMPLES } from "../testing/examples/urls.ts";
import { createSeededRandom } from "../testing/random.ts";
import * as callTables from "./calls.ts";
import * as commandTables from "./commands.ts";
import * as contextOverrideTables from "./context-overrides.ts";
import * as cookieTables from "./cookies.ts";
import * as keyOverrideTables from "./key-overrides.ts";
import * as syntaxTables from "./key-value-syntax.ts";
import * as urlTables from "./urls.ts";
import * as pairedSecretTables from "./vendors/paired-secrets.ts";

const masker = createMasker({ env: false });
const wrappers = [WRAPPERS.plain, WRAPPERS.json, WRAPPERS["json-twice"]];
const PLACEHOLDER = /\[REDACTED:[\w-]+\]/g;

describe.each([
  { file: "calls", tables: callTables, examples: CALL_EXAMPLES },
  { file: "commands", tables: commandTables, examples: COMMAND_EXAMPLES },
  { file: "cookies", tables: cookieTables, examples: COOKIE_EXAMPLES },
  { file: "context-overrides", tables: contextOverrideTables, examples: CONTEXT_OVERRIDE_EXAMPLES },
  { file: "key-overrides", tables: keyOverrideTables, examples: KEY_OVERRIDE_EXAMPLES },
  { file: "key-value-syntax", tables: syntaxTables, examples: SYNTAX_EXAMPLES },
  { file: "urls", tables: urlTables, examples: URL_EXAMPLES },
  { file: "paired-secrets", tables: pairedSecretTables, examples: PAIRED_SECRET_EXAMPLES },
])("the rules in $file", ({ tables, examples }) => {
  const rules = Object.values(tables).flat();

  test("have unique ids, with positive and negative examples", () => {
    const idsWithExamples = Object.entries(examples)
      .filter(([, { positive, negative }]) => positive.length > 0 && negative.length > 0)
      .map(([id]) => id);
    expect(rules.map((rule) => rule.id).sort()).toEqual(idsWithExamples.sort());
  });

  test("are frozen", () => {
    const arrays = rules.flatMap(Object.values).filter(Array.isArray);
    const objects = [...Object.values(tables), ...rules, ...arrays];
    expect(objects.filter((object) => !Object.isFrozen(object))).toEqual([]);
  });

  test.each(Object.keys(examples))("%s masks exactly the secrets of its examples", (id) => {
    const random = createSeededRandom(1);
    const keyIdKind = rules.find((rule) => rule.id === id)?.keyIdKind;
    const { text: mask } = masker.except(({ kind }) => kind === keyIdKind);
    for (const wrap of wrappers) {
      for (const template of examples[id].positive) {
        const { before, after, text } = fillExample(template, random);
        expect(mask(wrap(text)).replace(PLACEHOLDER, "█")).toBe(wrap(`${before}█${after}`));
      }
      for (const template of examples[id].negative) {
        const text = wrap(random.fill(template));
        expect(mask(text)).toBe(text);
      }
    }
  });
});

test("each program has one password flag rule, and starts with one of its keywords", () => {
  const { PASSWORD_FLAG_RULES } = commandTables;
  const allPrograms = PASSWORD_FLAG_RULES.flatMap((rule) => rule.programs);
  expect(allPrograms).toEqual([...new Set(allPrograms)]);
  const unreachablePrograms = PASSWORD_FLAG_RULES.flatMap(({ programs, keywords = programs }) =>
    programs.filter(
      (program) => !keywords.some((keyword) => `${program.toLowerCase()} `.startsWith(keyword)),
    ),
  );
  expect(unreachablePrograms).toEqual([]);
});
