import {
  type Attributes,
  type Context,
  context,
  INVALID_SPAN_CONTEXT,
  type Span,
  SpanStatusCode,
  trace,
} from "@opentelemetry/api";
import type { Decider } from "../decide/decider.ts";
import type { ParsedRequest } from "../decide/request-parser.ts";
import type { Decision } from "../decide/verdict.ts";
import { getSpanInputs } from "./span-inputs.ts";

/**
 * The span attributes of a decision. `journalId`, `seq` and `hash` make the span a witness of the journal.
 */
export const DECISION_ATTRIBUTES = {
  decision: "spanward.decision",
  id: "spanward.decision.id",
  check: "spanward.check",
  code: "spanward.code",
  journalId: "spanward.journal.id",
  seq: "spanward.journal.seq",
  hash: "spanward.journal.hash",
  mode: "spanward.mode",
  agent: "spanward.agent",
  action: "spanward.action",
  mandate: "spanward.mandate.hash",
  clause: "spanward.clause",
  tenant: "spanward.tenant",
  order: "spanward.order",
  key: "spanward.idempotency_key",
  facts: "spanward.facts",
  arguments: "spanward.arguments",
  context: "spanward.context",
} as const;

/** Returns a span's tool name, by the GenAI, AI SDK, OpenInference, OpenLLMetry or Langfuse convention. */
export function getToolName({
  name = "",
  attributes = {},
}: {
  name?: string;
  attributes?: Record<string, unknown>;
}): string | undefined {
  const readName = (key: string) => String(attributes[key] ?? name);
  if (attributes["gen_ai.operation.name"] === "execute_tool")
    return readName("gen_ai.tool.name").replace(/^execute_tool /, "");
  if (attributes["ai.toolCall.name"] !== undefined) return readName("ai.toolCall.name");
  if (attributes["openinference.span.kind"] === "TOOL") return readName("tool.name");
  if (attributes["traceloop.span.kind"] === "tool") return readName("traceloop.entity.name");
  return attributes["langfuse.observation.type"] === "tool" ? name : undefined;
}

const TRACEPARENT = /^00-([0-9a-f]{32})-([0-9a-f]{16})-([0-9a-f]{2})$/;

function parseTraceparent(traceparent: string): Context | undefined {
  const [, traceId, spanId = "", flags = ""] = TRACEPARENT.exec(traceparent) ?? [];
  if (!traceId) return undefined;
  return trace.setSpanContext(context.active(), {
    traceId,
    spanId,
    traceFlags: Number.parseInt(flags, 16),
    isRemote: true,
  });
}

function startSpan(name: string, attributes: Attributes, parent?: Context): Span {
  try {
    // Looked up for each span, since a provider may be registered or replaced after the gate opens.
    return trace.getTracer("spanward").startSpan(name, { attributes }, parent);
  } catch {
    // A third-party span processor threw. The gate does not depend on the span.
    return trace.wrapSpanContext(INVALID_SPAN_CONTEXT);
  }
}

/** The span of one call's decision. A framework's span is annotated, and the framework ends it. */
export class DecisionSpan {
  readonly span: Span;
  readonly #ownsSpan: boolean;

  private constructor(span: Span, ownsSpan: boolean) {
    this.span = span;
    this.#ownsSpan = ownsSpan;
  }

  /** Uses `explicitSpan` or the active span of the tool `name` if there is one; otherwise starts a span. */
  static forTool(name: string, callId: string | undefined, explicitSpan: Span | undefined): DecisionSpan {
    const frameworkSpan = explicitSpan ?? findActiveToolSpan(name);
    // Claim the span now, so that a second call within it does not overwrite this call's decision.
    if (frameworkSpan)
      return new DecisionSpan(frameworkSpan.setAttribute(DECISION_ATTRIBUTES.journalId, ""), false);
    const attributes = {
      "gen_ai.operation.name": "execute_tool",
      "gen_ai.tool.name": name,
      "gen_ai.tool.type": "function",
      "gen_ai.tool.call.id": callId,
    };
    return new DecisionSpan(startSpan(`execute_tool ${name}`, attributes), true);
  }

  /** `traceparent` is the W3C header of a remote caller. A malformed value is ignored. */
  static forDecision(name: string, traceparent: string | undefined): DecisionSpan {
    const parent = typeof traceparent === "string" ? parseTraceparent(traceparent) : undefined;
    return new DecisionSpan(startSpan(`decide ${name}`, {}, parent), true);
  }

  setDecisionAttributes(decider: Decider, parsed: ParsedRequest, decision: Decision): void {
    if (!this.span.isRecording()) return;
    const { name, policy, call } = parsed;
    const inputs = getSpanInputs(decider, parsed);
    this.span.setAttributes({
      [DECISION_ATTRIBUTES.decision]: decision.decision,
      [DECISION_ATTRIBUTES.id]: decision.id,
      [DECISION_ATTRIBUTES.check]: decision.check,
      [DECISION_ATTRIBUTES.code]: decision.code,
      [DECISION_ATTRIBUTES.journalId]: decider.journal.id,
      [DECISION_ATTRIBUTES.seq]: decision.seq,
      [DECISION_ATTRIBUTES.hash]: decision.hash,
      [DECISION_ATTRIBUTES.mode]: decider.recordMode,
      [DECISION_ATTRIBUTES.agent]: policy.agent,
      [DECISION_ATTRIBUTES.action]: name,
      [DECISION_ATTRIBUTES.mandate]: policy.mandate.hash,
      [DECISION_ATTRIBUTES.order]: call.order && decider.journal.digest("order", call.order),
      [DECISION_ATTRIBUTES.key]: call.key,
      [DECISION_ATTRIBUTES.clause]: call.facts.clause,
      [DECISION_ATTRIBUTES.facts]: JSON.stringify(call.facts),
      [DECISION_ATTRIBUTES.tenant]: inputs.tenant,
      [DECISION_ATTRIBUTES.arguments]: inputs.arguments,
      [DECISION_ATTRIBUTES.context]: inputs.context,
    });
  }

  /** `error` must already be masked. */
  recordError(error: unknown): void {
    if (!this.#ownsSpan || !this.span.isRecording()) return;
    const exception =
      error instanceof Error ? error : { name: "Error", message: typeof error === "string" ? error : "" };
    this.span
      .setAttribute("error.type", exception.name)
      .setStatus({ code: SpanStatusCode.ERROR, message: exception.message });
    this.span.recordException(exception);
  }

  end(): void {
    try {
      if (this.#ownsSpan) this.span.end();
    } catch {
      // A third-party span processor threw. The caller must still receive the result.
    }
  }
}

function findActiveToolSpan(name: string): Span | undefined {
  const span = trace.getActiveSpan() as (Span & { name?: string; attributes?: Attributes }) | undefined;
  const isUnclaimed = span?.isRecording() && span.attributes?.[DECISION_ATTRIBUTES.journalId] === undefined;
  return span && isUnclaimed && getToolName(span) === name ? span : undefined;
}
