import type { Masker } from "@spanward/mask";
import type { MaskingOptions } from "../options.ts";
import type { Attributes } from "../types.ts";
import { MEDIA_TYPE } from "./attachments.ts";
import { maskAttributes, maskSignalAttributes, maskTraceStateValue } from "./attributes.ts";
import { CountingMasker } from "./counting-masker.ts";
import { filterBody } from "./log-record.ts";
import { formatSeries, separateEqualSeries } from "./metrics.ts";
import {
  METRIC_TYPES,
  type OtlpDataPoint,
  type OtlpLogRecord,
  type OtlpMetric,
  type OtlpRequest,
  type OtlpSpan,
  type ResourceGroup,
  type ScopeGroup,
} from "./otlp-request.ts";
import { fromAnyValue, fromKeyValues, type KeyValue, toAnyValue, toKeyValues } from "./otlp-values.ts";
import { maskRequestBody } from "./request-body.ts";
import { maskResourceAttributes } from "./resource.ts";
import { warmUpMasker } from "./warm-up.ts";

/** Masks telemetry that another process has already serialized, by the rules of the processors. */
export class PayloadMasker {
  readonly #countingMasker: CountingMasker;

  constructor(options?: MaskingOptions) {
    this.#countingMasker = new CountingMasker(options);
    warmUpMasker();
  }

  /**
   * Masks `request` in place. Fields that OTLP does not define are not read, so the decoder must drop them.
   * If this throws, `request` is partly masked and must be discarded.
   */
  maskOtlpRequest(request: OtlpRequest): void {
    for (const groups of [request.resourceSpans, request.resourceLogs, request.resourceMetrics])
      for (const group of groups ?? []) this.#maskResourceGroup(group);
  }

  /** Returns a masked copy of the JSON body of a Langfuse score, event or dataset item. */
  maskLangfuseBody(body: Record<string, unknown>): Record<string, unknown> {
    const copy = maskRequestBody(this.#countingMasker, body);
    this.#countingMasker.writeCounts(body, {});
    return copy;
  }

  /** Whether the policy lets a file of `mediaType` leave unread: an image, audio or video, without `dropContent`. */
  allowsUnmaskedMedia(mediaType: string): boolean {
    return MEDIA_TYPE.test(mediaType) && !this.#countingMasker.masker.policy.dropContent;
  }

  #maskResourceGroup(group: ResourceGroup): void {
    const masker = this.#countingMasker.uncountedMasker;
    maskTextFields(masker, group, ["schemaUrl"]);
    group.resource ??= {};
    const { resource } = group;
    resource.attributes = toKeyValues(maskResourceAttributes(masker, fromKeyValues(resource.attributes)));
    for (const entity of resource.entityRefs ?? []) {
      maskTextFields(masker, entity, ["schemaUrl", "type"]);
      entity.idKeys = entity.idKeys?.map((key) => masker.text(key));
      entity.descriptionKeys = entity.descriptionKeys?.map((key) => masker.text(key));
    }
    for (const scopeGroups of [group.scopeSpans, group.scopeLogs, group.scopeMetrics])
      for (const scopeGroup of scopeGroups ?? []) this.#maskScopeGroup(scopeGroup);
  }

  #maskScopeGroup(group: ScopeGroup): void {
    const masker = this.#countingMasker.uncountedMasker;
    maskTextFields(masker, group, ["schemaUrl"]);
    if (group.scope) {
      maskTextFields(masker, group.scope, ["name", "version"]);
      group.scope.attributes = toKeyValues(maskAttributes(masker, fromKeyValues(group.scope.attributes)));
    }
    for (const span of group.spans ?? []) this.#maskSpan(span);
    for (const record of group.logRecords ?? []) this.#maskLogRecord(record);
    // Cumulative metrics repeat their attributes in every export, so their secrets are not counted.
    for (const metric of group.metrics ?? []) maskMetric(masker, metric);
  }

  #maskSpan(span: OtlpSpan): void {
    const { copy, attributes } = this.#countingMasker.masker.group((masker) => ({
      copy: maskSpanFields(masker, span),
      attributes: maskSignalAttributes(masker, fromKeyValues(span.attributes)),
    }));
    this.#countingMasker.writeCounts(span, attributes);
    Object.assign(span, copy, { attributes: toKeyValues(attributes) });
  }

  #maskLogRecord(record: OtlpLogRecord): void {
    const original = {
      body: fromAnyValue(record.body),
      eventName: record.eventName || undefined,
      attributes: fromKeyValues(record.attributes),
    };
    const { copy, attributes } = this.#countingMasker.masker.group((masker) => {
      const copy = { ...record, body: toAnyValue(masker.value(filterBody(masker, original))) };
      maskTextFields(masker, copy, ["severityText", "eventName"]);
      return { copy, attributes: maskSignalAttributes(masker, original.attributes) };
    });
    this.#countingMasker.writeCounts(record, attributes);
    Object.assign(record, copy, { attributes: toKeyValues(attributes) });
  }
}

/** Masks everything except the span's own attributes. It returns a copy, because `Masker.group` may call it twice. */
function maskSpanFields(masker: Masker, span: OtlpSpan): OtlpSpan {
  const copy = { ...span };
  maskTextFields(masker, copy, ["name"]);
  if (span.traceState) copy.traceState = maskTraceState(masker, span.traceState);
  if (span.status?.message) copy.status = { ...span.status, message: masker.value(span.status.message) };
  if (span.events)
    copy.events = span.events.map((event) => ({
      ...event,
      name: event.name && masker.value(event.name),
      attributes: maskKeyValues(masker, event.attributes),
    }));
  if (span.links)
    copy.links = span.links.map((link) => ({
      ...link,
      traceState: link.traceState && maskTraceState(masker, link.traceState),
      attributes: maskKeyValues(masker, link.attributes),
    }));
  return copy;
}

function maskTextFields<Name extends string>(
  masker: Masker,
  message: Partial<Record<NoInfer<Name>, string>>,
  names: Name[],
): void {
  for (const name of names) if (message[name]) message[name] = masker.value(message[name]);
}

const maskKeyValues = (masker: Masker, pairs?: KeyValue[]): KeyValue[] =>
  toKeyValues(maskSignalAttributes(masker, fromKeyValues(pairs)));

/** A member with no `=` is invalid, and is dropped as an SDK drops it. */
function maskTraceState(masker: Masker, traceState: string): string {
  const members = traceState.split(",").flatMap((member) => {
    const separatorIndex = member.indexOf("=");
    if (separatorIndex < 0) return [];
    const key = member.slice(0, separatorIndex);
    const value = maskTraceStateValue(masker, key.trim(), member.slice(separatorIndex + 1));
    return value === undefined ? [] : [`${key}=${value}`];
  });
  return members.join(",");
}

function maskMetric(masker: Masker, metric: OtlpMetric): void {
  maskTextFields(masker, metric, ["name", "description", "unit"]);
  metric.metadata = toKeyValues(maskAttributes(masker, fromKeyValues(metric.metadata)));
  for (const type of METRIC_TYPES) maskDataPoints(masker, metric[type]?.dataPoints ?? []);
}

/** A request may contain several data points of one series, at different times. They stay one series. */
function maskDataPoints(masker: Masker, dataPoints: OtlpDataPoint[]): void {
  const seriesByOriginal = new Map<string, { attributes: Attributes; dataPoints: OtlpDataPoint[] }>();
  for (const dataPoint of dataPoints) {
    const original = fromKeyValues(dataPoint.attributes);
    const id = formatSeries(original);
    const series = seriesByOriginal.get(id) ?? {
      attributes: maskSignalAttributes(masker, original),
      dataPoints: [] as OtlpDataPoint[],
    };
    seriesByOriginal.set(id, series);
    series.dataPoints.push(dataPoint);
    for (const exemplar of dataPoint.exemplars ?? [])
      exemplar.filteredAttributes = maskKeyValues(masker, exemplar.filteredAttributes);
  }
  separateEqualSeries([...seriesByOriginal.values()]);
  for (const series of seriesByOriginal.values())
    for (const dataPoint of series.dataPoints) dataPoint.attributes = toKeyValues(series.attributes);
}
