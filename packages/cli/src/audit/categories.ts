import { type Fields, getAttribute, isFields, type TraceRecord, toNonEmptyString } from "../traces/record.ts";

/**
 * The parts of an agent's turn that can contain a value, in data-flow order. `relayed` is a message without a
 * known human author: a model's reply, or a chain's input or output.
 */
export const SOURCE_CATEGORIES = [
  "system-prompt",
  "message",
  "tool-parameter",
  "error",
  "tool-result",
  "relayed",
  "other",
] as const;
export type SourceCategory = (typeof SOURCE_CATEGORIES)[number];

// The attributes of OpenTelemetry's GenAI conventions, the AI SDK, OpenInference, OpenLLMetry and Langfuse.
const ERROR_FIELD = /(?:^|\.)(?:exception|error)(?:$|[._])|status_?message$/i;
const CONVERSATION_FIELD =
  /^(?:(?:gen_ai|llm|ai|langfuse\.(?:observation|trace)|traceloop\.entity)\.(?:content\.)?)?(?:(input|prompts?|user|assistant)|output|completions?|choice|(?<=\.)response)(?![a-z])(?!.*headers?\b)/;
interface FieldClassification {
  category: SourceCategory;
  /** Whether the field's value is produced at the record's end time instead of its start time. */
  usesEndTime: boolean;
}

const FIELD_RULES: (FieldClassification & { pattern: RegExp })[] = [
  {
    pattern: /system_(?:instructions?|prompt)|^gen_ai\.system\.message/,
    category: "system-prompt",
    usesEndTime: false,
  },
  {
    pattern:
      /tool\.(?:definitions|description)|^(?:ai\.prompt|llm)\.tools|^llm\.request\.functions|^toolDefinitions/,
    category: "system-prompt",
    usesEndTime: false,
  },
  {
    pattern: /tool\.call\.result|toolCall\.(?:result|output)|^tool\.output/,
    category: "tool-result",
    usesEndTime: true,
  },
  { pattern: /^gen_ai\.tool\.message/, category: "tool-result", usesEndTime: false },
  {
    pattern: /tool\.call\.arguments|toolCall\.(?:args|input)|^tool\.parameters|^mcp\.request\.argument/,
    category: "tool-parameter",
    usesEndTime: false,
  },
  { pattern: /^gen_ai\.user\.message/, category: "message", usesEndTime: false },
];
const TOOL_CALL_NAME = /(?:^|\.)(?:tool_?calls?|function_call)/i;
const SPAN_KIND_ATTRIBUTES = [
  "gen_ai.operation.name",
  "openinference.span.kind",
  "traceloop.span.kind",
  "langfuse.observation.type",
];

const CATEGORIES_BY_ROLE = new Map<unknown, SourceCategory>([
  ["system", "system-prompt"],
  ["developer", "system-prompt"],
  ["user", "message"],
  ["human", "message"],
  ["tool", "tool-result"],
  ["function", "tool-result"],
]);

/** Classifies the top-level field `name` of `record`. */
export function classifyField(record: TraceRecord, name: string): FieldClassification {
  const rule = FIELD_RULES.find(({ pattern }) => pattern.test(name));
  if (rule) return rule;
  if (ERROR_FIELD.test(name)) return { category: "error", usesEndTime: true };
  const conversation = CONVERSATION_FIELD.exec(name);
  const usesEndTime = !conversation?.[1];
  if (TOOL_CALL_NAME.test(name)) return { category: "tool-parameter", usesEndTime };
  if (!conversation) return { category: "other", usesEndTime: false };
  if (isToolRecord(record)) return { category: usesEndTime ? "tool-result" : "tool-parameter", usesEndTime };
  // A flattened message keeps its role in a sibling attribute.
  const messagePrefix = /^.*?\.\d+\.(?:message\.)?/.exec(name)?.[0];
  return {
    category: CATEGORIES_BY_ROLE.get(messagePrefix && record.attributes[`${messagePrefix}role`]) ?? "relayed",
    usesEndTime,
  };
}

const isToolRecord = (record: TraceRecord) =>
  [record.fields.type, ...SPAN_KIND_ATTRIBUTES.map((name) => getAttribute(record, name))].some(
    (kind) => typeof kind === "string" && /^(?:execute_)?tool$/i.test(kind),
  );

const CALL_TYPE = /^(?:\w+_)?(?:tool[-_]call|tool_use|function_call|mcp_call)$/;
const RESULT_TYPE = /(?:tool[-_]result|call_response|call_output)$/;
const ERROR_TYPE = /^(?:tool-error|error-text|error-json)$/;
const KEY_RULES: [RegExp, SourceCategory][] = [
  [/^(?:system|system_?(?:prompt|instructions?)|instructions|tools)$/i, "system-prompt"],
  [/^(?:function_?response|tool_?results?)$/i, "tool-result"],
  [/^(?:tool_?calls?|function_?call|tool_?use|arguments)$/i, "tool-parameter"],
];

const isConversation = (category: SourceCategory) => category === "message" || category === "relayed";

/** Whether a value nested in a value of `category` can have another category. */
export const canNarrow = (category: SourceCategory): boolean =>
  isConversation(category) || category === "tool-result";

/** Narrows `category` by the role or type of `object`: a message, a tool call or a tool result. */
export function classifyObject(object: Fields, category: SourceCategory): SourceCategory {
  const { role, id } = object;
  const type = toNonEmptyString(object.type) ?? "";
  const toolFailed = object.status === "error" && "tool_call_id" in object;
  if (object.is_error === true || object.isError === true || toolFailed || ERROR_TYPE.test(type))
    return "error";
  if (category === "tool-result" || RESULT_TYPE.test(type) || object.tool_call_id) return "tool-result";
  if (CALL_TYPE.test(type)) return "tool-parameter";
  if (role === "assistant" || role === "model") return "relayed";
  // LangChain stores a message's role in `type` or in its class name. Langfuse uses a tool's name as the role.
  const className = Array.isArray(id)
    ? /^(\w+)Message$/.exec(toNonEmptyString(id.at(-1)) ?? "")?.[1]?.toLowerCase()
    : undefined;
  const roleCategory = CATEGORIES_BY_ROLE.get(role ?? className ?? ("content" in object ? type : undefined));
  return (
    roleCategory ??
    (typeof role === "string" && isFields(object.additional_kwargs) ? "tool-result" : category)
  );
}

export const classifyKey = (key: string, category: SourceCategory): SourceCategory =>
  (isConversation(category) && KEY_RULES.find(([pattern]) => pattern.test(key))?.[1]) || category;
