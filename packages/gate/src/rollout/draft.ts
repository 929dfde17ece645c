import { isObject } from "@spanward/common/objects";
import { escapeControlCharacters, formatCount } from "@spanward/common/text";
import { NAME, OPERATOR_KEY } from "@spanward/journal/records/fields";
import { createMasker, isSecretName, type Masker } from "@spanward/mask";
import { z } from "zod";
import { findViolatedProhibition } from "../documents/prohibitions.ts";
import { nameSchema, type Passport } from "../documents/schemas.ts";
import { validateInput } from "../documents/validation.ts";
import { DAY, formatIsoTime } from "../state/time.ts";

/** A tool for `renderMandateDraft`. Every field is treated as untrusted. */
export interface DraftTool {
  name: string;
  description?: string | undefined;
  /** A JSON Schema. Only the names and types of its top-level properties are read. */
  inputSchema?: unknown;
  /** The arguments of each observed call. Only the names and types of their top-level fields are read. */
  calls?: Iterable<unknown> | undefined;
}

export interface DraftOptions {
  /** Defaults to the agent of `passport`, or else "agent". */
  agent?: string | undefined;
  /** Tools that its `never` prohibits are omitted. */
  passport?: Passport | undefined;
  /** The host that the tools reach. Defaults to a placeholder. */
  system?: string | undefined;
  /** The operators' public keys. Without one, the draft is not valid until a key is added. */
  operators?: readonly string[] | undefined;
}

/** RFC 2606 reserves the `.invalid` domain, so the placeholder matches no real host. */
const PLACEHOLDER_SYSTEM = "unknown.invalid";
const VALIDITY_MS = 365 * DAY;
const MAX_COMMENT_LENGTH = 200;
const MAX_ARGUMENT_COUNT = 40;
/** Any other key may be data, such as an e-mail address or a path, so it is not printed. */
const ARGUMENT_NAME = /^[A-Za-z_][\w-]{0,63}$/;
const JSON_TYPES = new Set(["string", "number", "integer", "boolean", "array", "object", "null"]);

/** Each row suggests a commented-out field for the first argument whose name matches. */
const SUGGESTIONS: { matches(name: string): boolean; format(name: string): string }[] = [
  {
    matches: (name) => /^(?:url|uri|endpoint)$|[_-]ur[il]$|[a-z]Ur[il]$/.test(name),
    format: (name) => `system_from: /${name}   # instead of system; add the allowed hosts to systems`,
  },
  {
    matches: (name) => /amount|price|total|cost/i.test(name),
    format: (name) => `spends: { ${name}: /${name} }   # then add a limit on this meter`,
  },
  {
    matches: (name) => /^(?:path|file|directory)$|_path$/.test(name),
    format: (name) => `when: "isPathWithin(args.${name}, '/srv/data')"`,
  },
  {
    matches: isSecretName,
    format: (name) => `secret_args: [${name}]   # only if the model must supply it; prefer credential`,
  },
];

const optionsSchema = z.object({
  agent: nameSchema.optional(),
  operators: z
    .array(z.string().regex(OPERATOR_KEY, "pass a public key that `spanward keygen` printed"))
    .optional(),
});

/** Returns a commented YAML mandate that lists `tools`, each irreversible. It contains no argument value. */
export function renderMandateDraft(tools: Iterable<DraftTool>, options: DraftOptions = {}): string {
  validateInput(optionsSchema, options, "OPTION_INVALID", { label: "draft" });
  const {
    passport,
    agent = passport?.agent ?? "agent",
    system = PLACEHOLDER_SYSTEM,
    operators = [],
  } = options;
  const masker = createMasker({ pii: true });
  const toolsByName = new Map([...tools].map((tool) => [String(tool.name), tool]));
  const actionLines: string[] = [];
  const omissionLines: string[] = [];
  for (const [name, tool] of [...toolsByName].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const reason = findOmissionReason(name, passport, masker);
    if (reason) omissionLines.push(`# Not listed, so denied: ${quoteComment(name, masker)}. ${reason}`);
    else actionLines.push(...renderAction(name, tool, system, masker));
  }
  return [
    "# A draft mandate. Every action is irreversible, so each call waits for a person's approval.",
    "# Set irreversible: false for each action that is safe to run without one.",
    `id: ${quoteScalar(agent)}`,
    `agent: ${quoteScalar(agent)}   # must equal the passport's agent`,
    `valid_until: ${formatIsoTime(Date.now() + VALIDITY_MS).slice(0, 10)}T00:00:00Z`,
    `operators: [${[...new Set(operators)].map(quoteScalar).join(", ")}]   # ${operators.length > 0 ? "who may approve" : "TODO: add the public key that `spanward keygen` prints"}`,
    `systems: [${quoteScalar(system)}]${system === PLACEHOLDER_SYSTEM ? "   # TODO: name the hosts that the tools reach, here and in each action" : ""}`,
    actionLines.length > 0 ? "actions:" : "actions: {}",
    ...actionLines,
    ...omissionLines,
    "# limits:",
    "#   - { meter: calls, max: 600, per: minute }",
    "",
  ].join("\n");
}

function findOmissionReason(name: string, passport: Passport | undefined, masker: Masker) {
  // `NAME` also excludes `*`, with which a tool's name would become a pattern that matches other tools.
  if (!NAME.test(name) || name === "__proto__") return "It is not a valid action name; rename the tool.";
  if (masker.text(name) !== name) return "Its name contains a secret or personal data.";
  return passport && findViolatedProhibition(passport, name) ? "The passport prohibits it." : undefined;
}

function renderAction(name: string, tool: DraftTool, system: string, masker: Masker): string[] {
  const { typesByName, callCount } = collectArguments(tool, masker);
  const signatures = [...typesByName].map(([field, types]) =>
    types.size > 0 ? `${field} (${[...types].sort().join(" or ")})` : field,
  );
  const comments = [
    typeof tool.description === "string" && `Described as ${quoteComment(tool.description, masker)}`,
    tool.calls && `Observed in ${formatCount(callCount, "call")}`,
    signatures.length > 0 && `Arguments: ${signatures.join(", ")}`,
  ];
  const suggestions = SUGGESTIONS.flatMap(({ matches, format }) =>
    [...typesByName.keys()].filter(matches).slice(0, 1).map(format),
  );
  return [
    ...comments.filter(Boolean).map((comment) => `  # ${comment}`),
    `  ${quoteScalar(name)}:`,
    `    system: ${quoteScalar(system)}`,
    "    irreversible: true",
    ...suggestions.map((suggestion) => `    # ${suggestion}`),
  ];
}

function collectArguments({ inputSchema, calls = [] }: DraftTool, masker: Masker) {
  const typesByName = new Map<string, Set<string>>();
  function addArgument(name: string, types: unknown[]): void {
    if (!typesByName.has(name)) {
      if (typesByName.size === MAX_ARGUMENT_COUNT || !ARGUMENT_NAME.test(name) || masker.text(name) !== name)
        return;
      typesByName.set(name, new Set());
    }
    for (const type of types)
      if (typeof type === "string" && JSON_TYPES.has(type)) typesByName.get(name)?.add(type);
  }
  for (const [name, property] of getEntries(Object(inputSchema).properties))
    addArgument(name, [Object(property).type].flat());
  let callCount = 0;
  for (const args of calls) {
    callCount++;
    for (const [name, value] of getEntries(args)) addArgument(name, [getJsonType(value)]);
  }
  return { typesByName, callCount };
}

const getEntries = (value: unknown): [string, unknown][] => (isObject(value) ? Object.entries(value) : []);

function getJsonType(value: unknown): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}

/** Quotes `text`, so that YAML cannot parse a name such as `true` or `1.0` as another type. */
function quoteScalar(text: string): string {
  const isPlain = /^[a-z][\w.-]*$/i.test(text) && !/^(?:true|false|null)$/i.test(text);
  return isPlain ? text : JSON.stringify(text);
}

/** Returns untrusted `text` masked, truncated and quoted on one line, so that it cannot end its comment. */
function quoteComment(text: string, masker: Masker): string {
  const line = masker.text(text).replace(/\s+/g, " ").trim();
  const truncated = line.length > MAX_COMMENT_LENGTH ? `${line.slice(0, MAX_COMMENT_LENGTH)}…` : line;
  return escapeControlCharacters(JSON.stringify(truncated));
}
