import { type SpanContext, trace } from "@opentelemetry/api";
import type { Masker } from "@spanward/mask";
import type { Attributes, ReadableSpan, Resource } from "../types.ts";
import { maskContext, maskScope, maskSignalAttributes } from "./attributes.ts";
import type { CountingMasker } from "./counting-masker.ts";
import { markAsMasked } from "./marker.ts";
import { normalizeSpan } from "./normalize.ts";
import { createResourceMasker } from "./resource.ts";

type Content = Pick<
  ReadableSpan,
  "name" | "status" | "attributes" | "events" | "links" | "instrumentationScope" | "parentSpanContext"
> & { context: SpanContext };

/** Makes masked copies of ended spans. Fields are listed one by one, so one that a later SDK adds is omitted. */
export class SpanMasker {
  readonly #countingMasker: CountingMasker;
  readonly #maskResource: (resource: Resource) => Resource;

  constructor(countingMasker: CountingMasker, addResourceDefaults?: (attributes: Attributes) => Attributes) {
    this.#countingMasker = countingMasker;
    this.#maskResource = createResourceMasker(countingMasker.uncountedMasker, addResourceDefaults);
  }

  /** Returns a masked copy of `source`. If its content cannot be read, the copy has only ids and timing. */
  mask(source: ReadableSpan): ReadableSpan {
    const span = normalizeSpan(source);
    let content: Content;
    try {
      content = this.#countingMasker.masker.group((masker) => this.#maskContent(masker, span));
    } catch {
      content = createEmptyContent(span, this.#countingMasker.recordFailure());
    }
    this.#countingMasker.writeCounts(source, content.attributes);
    return markAsMasked(this.#createSpan(span, content), this.#countingMasker.masker.policy);
  }

  /** Returns a copy of `source` with only ids and timing, which needs no masking. */
  copyWithoutContent(source: ReadableSpan): ReadableSpan {
    const span = normalizeSpan(source);
    return this.#createSpan(span, createEmptyContent(span, ""));
  }

  #maskContent(masker: Masker, span: ReadableSpan): Content {
    const { uncountedMasker: uncounted } = this.#countingMasker;
    const { status, parentSpanContext } = span;
    return {
      name: masker.value(span.name),
      context: maskContext(masker, span.spanContext()),
      // The span inherits its parent's `tracestate`, which is then counted once.
      parentSpanContext: parentSpanContext && maskContext(uncounted, parentSpanContext),
      status: status.message ? { code: status.code, message: masker.value(status.message) } : { ...status },
      attributes: maskSignalAttributes(masker, span.attributes),
      events: span.events.map((event) => ({
        time: event.time,
        droppedAttributesCount: event.droppedAttributesCount,
        name: masker.value(event.name),
        attributes: event.attributes && maskSignalAttributes(masker, event.attributes),
      })),
      links: span.links.map((link) => ({
        droppedAttributesCount: link.droppedAttributesCount,
        context: maskContext(masker, link.context),
        attributes: link.attributes && maskSignalAttributes(masker, link.attributes),
      })),
      instrumentationScope: maskScope(masker, span.instrumentationScope),
    };
  }

  #createSpan(span: ReadableSpan, content: Content): ReadableSpan {
    // A non-recording span has the methods of an ended one, which some processors call.
    return Object.assign(trace.wrapSpanContext(content.context), {
      name: content.name,
      kind: span.kind,
      spanContext: () => content.context,
      parentSpanContext: content.parentSpanContext,
      startTime: span.startTime,
      endTime: span.endTime,
      duration: span.duration,
      ended: span.ended,
      status: content.status,
      attributes: content.attributes,
      events: content.events,
      links: content.links,
      resource: this.#maskResource(span.resource),
      instrumentationScope: content.instrumentationScope,
      // The names that the exporters of OpenTelemetry 1 read.
      instrumentationLibrary: content.instrumentationScope,
      parentSpanId: content.parentSpanContext?.spanId,
      droppedAttributesCount: span.droppedAttributesCount,
      droppedEventsCount: span.droppedEventsCount,
      droppedLinksCount: span.droppedLinksCount,
    });
  }
}

const getIds = ({ traceId, spanId, traceFlags, isRemote }: SpanContext): SpanContext => ({
  traceId,
  spanId,
  traceFlags,
  isRemote,
});

const createEmptyContent = (span: ReadableSpan, name: string): Content => ({
  name,
  context: getIds(span.spanContext()),
  parentSpanContext: span.parentSpanContext && getIds(span.parentSpanContext),
  status: { code: span.status.code },
  attributes: {},
  events: [],
  links: [],
  instrumentationScope: { name: "spanward" },
});
