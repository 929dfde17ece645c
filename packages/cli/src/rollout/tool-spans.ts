import { DECISION_ATTRIBUTES, getToolName } from "@spanward/gate/guard/spans";
import type { DraftTool, RecordedCall, RecordedDecision } from "@spanward/gate/rollout";
import {
  type Fields,
  filterObjects,
  getAttribute,
  isFields,
  type TraceRecord,
  toNonEmptyString,
  unwrapJson,
} from "../traces/record.ts";

/** One span of a tool call. */
export interface ToolSpan extends RecordedCall {
  endTime: number | undefined;
  parentSpanId: string | undefined;
  callId: string | undefined;
  decisionId: string | undefined;
  /** Identifies the instrumentation that wrote the span. */
  source: string;
}

/** By convention: GenAI, AI SDK 5 and later, AI SDK 4, OpenInference, OpenLLMetry and Langfuse. */
const ARGUMENTS_ATTRIBUTES = [
  "gen_ai.tool.call.arguments",
  "ai.toolCall.input",
  "ai.toolCall.args",
  "input.value",
  "traceloop.entity.input",
  "langfuse.observation.input",
];
const CALL_ID_ATTRIBUTES = ["gen_ai.tool.call.id", "ai.toolCall.id", "tool_call.id", "tool.id"];
const DEFINITIONS_ATTRIBUTES = ["gen_ai.tool.definitions", "ai.prompt.tools"];
const DESCRIPTION_ATTRIBUTES = ["gen_ai.tool.description", "tool.description"];
const DECISIONS = ["allow", "deny", "await_human"] as const;
/** A code comes from an untrusted file and is printed, so it must have the syntax of one. */
const CODE = /^[A-Z][A-Z_]{0,47}$/;
/** The last millisecond of the year 9999, after which a time has no four-digit ISO form. */
const MAX_TIME = 253_402_300_799_999;

const getText = (record: TraceRecord, ...names: string[]): string | undefined =>
  names.map((name) => toNonEmptyString(getAttribute(record, name))).find(Boolean);

/** Parses JSON text, which some exports encode twice. Returns undefined for anything but an object. */
function parseFields(value: unknown): Fields | undefined {
  const parsed = unwrapJson(unwrapJson(value));
  return isFields(parsed) ? parsed : undefined;
}

/** Returns the tool call that `record` describes, or undefined if it is another kind of record. */
export function parseToolSpan(record: TraceRecord): ToolSpan | undefined {
  const { format, traceId, spanId, parentSpanId, startTime, endTime, fields } = record;
  // A metric's data point can have the attributes of a tool span.
  if (format === "otlp" && "exemplars" in fields) return undefined;
  const name = findToolName(record);
  if (name === undefined) return undefined;
  const argumentsAttribute = ARGUMENTS_ATTRIBUTES.find((key) => getAttribute(record, key) !== undefined);
  const args = parseFields(argumentsAttribute ? getAttribute(record, argumentsAttribute) : fields.input);
  return {
    name,
    time: startTime !== undefined && startTime > 0 && startTime <= MAX_TIME ? startTime : undefined,
    endTime,
    traceId,
    spanId,
    parentSpanId,
    callId: getText(record, ...CALL_ID_ATTRIBUTES),
    decisionId: getText(record, DECISION_ATTRIBUTES.id),
    source: `${record.resourceAttributes?.["service.name"]} ${Object(fields.scope).name} ${argumentsAttribute}`,
    args: args && getAttribute(record, "traceloop.span.kind") ? unwrapOpenLlmetryInput(args) : args,
    gate: parseDecision(record),
  };
}

function findToolName(record: TraceRecord): string | undefined {
  const { name = "", attributes, fields } = record;
  const toolName =
    getText(record, DECISION_ATTRIBUTES.action) ??
    getToolName({ name, attributes }) ??
    (isFields(fields.metadata) ? getToolName({ name, attributes: fields.metadata }) : undefined);
  if (toolName !== undefined) return toolName;
  if (getText(record, DECISION_ATTRIBUTES.decision)) return name.replace(/^(?:decide|execute_tool) /, "");
  return toNonEmptyString(fields.type)?.trim().toUpperCase() === "TOOL" ? name : undefined;
}

/** OpenLLMetry wraps the arguments differently for MCP, LangChain and a decorated function. */
function unwrapOpenLlmetryInput(input: Fields): Fields | undefined {
  if ("tool_name" in input) return parseFields(input.arguments ?? {});
  if ("input_str" in input) return parseFields(input.inputs ?? input.input_str);
  if (!Array.isArray(input.args) || !isFields(input.kwargs)) return input;
  if (input.args.length === 0) return input.kwargs;
  // Other positional arguments have no names.
  return input.args.length === 1 && Object.keys(input.kwargs).length === 0
    ? parseFields(input.args[0])
    : undefined;
}

function parseDecision(record: TraceRecord): RecordedDecision | undefined {
  const decision = DECISIONS.find((name) => name === getAttribute(record, DECISION_ATTRIBUTES.decision));
  if (!decision) return undefined;
  const code = CODE.exec(getText(record, DECISION_ATTRIBUTES.code) ?? "")?.[0];
  return {
    // APPROVED and every APPROVAL_ or APPROVER_ denial follow a request for approval.
    decision: code?.startsWith("APPROV") ? "await_human" : decision,
    code,
    hasRun: decision === "allow" || getText(record, DECISION_ATTRIBUTES.mode) === "observe",
    agent: getText(record, DECISION_ATTRIBUTES.agent),
    mandateHash: getText(record, DECISION_ATTRIBUTES.mandate),
    tenant: getText(record, DECISION_ATTRIBUTES.tenant),
    order: getText(record, DECISION_ATTRIBUTES.order),
    args: parseFields(getAttribute(record, DECISION_ATTRIBUTES.arguments)),
    context: parseFields(getAttribute(record, DECISION_ATTRIBUTES.context)),
  };
}

/** Returns the definitions of the tools that `record` offers to a model, or of the tool that it calls. */
export function parseToolDefinitions(record: TraceRecord): DraftTool[] {
  const description = getText(record, ...DESCRIPTION_ATTRIBUTES);
  const name = description && findToolName(record);
  if (name) return [{ name, description }];
  const definitions = DEFINITIONS_ATTRIBUTES.flatMap((key) => unwrapJson(getAttribute(record, key)) ?? []);
  return filterObjects(definitions.map(unwrapJson)).flatMap(
    ({ name, description, inputSchema, parameters }) =>
      typeof name === "string"
        ? [{ name, description: toNonEmptyString(description), inputSchema: inputSchema ?? parameters }]
        : [],
  );
}
