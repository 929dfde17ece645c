import type { Masker } from "@spanward/mask";
import type { Attributes, LogRecord, Resource } from "../types.ts";
import { maskContext, maskScope, maskSignalAttributes } from "./attributes.ts";
import { applyDropContent } from "./content.ts";
import type { CountingMasker } from "./counting-masker.ts";
import { markAsMasked } from "./marker.ts";
import { createResourceMasker } from "./resource.ts";

/** Makes masked copies of log records. Fields are listed one by one, so one that a later SDK adds is omitted. */
export class LogRecordMasker {
  readonly #countingMasker: CountingMasker;
  readonly #maskResource: (resource: Resource) => Resource;

  constructor(countingMasker: CountingMasker) {
    this.#countingMasker = countingMasker;
    this.#maskResource = createResourceMasker(countingMasker.uncountedMasker);
  }

  mask(record: LogRecord): LogRecord {
    const { masker, uncountedMasker: uncounted } = this.#countingMasker;
    // A processor may enrich a record in `onEmit`, so the copy has the SDK's setters, and they mask too.
    const createSetter = (field: string) => (value: unknown) =>
      Object.assign(copy, { [field]: uncounted.value(value) });
    const setAttributes = (attributes: Attributes) => {
      Object.assign(copy.attributes, maskSignalAttributes(uncounted, attributes));
      return copy;
    };
    const copy: LogRecord & Record<`set${string}`, unknown> = {
      hrTime: record.hrTime,
      hrTimeObserved: record.hrTimeObserved,
      spanContext: record.spanContext && maskContext(uncounted, record.spanContext),
      severityNumber: record.severityNumber,
      severityText: masker.value(record.severityText),
      eventName: masker.value(record.eventName),
      ...masker.group((grouped) => ({
        body: grouped.value(filterBody(grouped, record)),
        attributes: maskSignalAttributes(grouped, record.attributes),
      })),
      resource: this.#maskResource(record.resource),
      instrumentationScope: maskScope(masker, record.instrumentationScope),
      droppedAttributesCount: record.droppedAttributesCount,
      setAttributes,
      setAttribute: (key: string, value: unknown) => setAttributes({ [key]: value }),
      setBody: createSetter("body"),
      setEventName: createSetter("eventName"),
      setSeverityNumber: createSetter("severityNumber"),
      setSeverityText: createSetter("severityText"),
    };
    this.#countingMasker.writeCounts(record, copy.attributes);
    return markAsMasked(copy, masker.policy);
  }
}

/** The whole body of a GenAI event is a message, whatever its fields are named. */
export function filterBody(
  masker: Masker,
  { body, eventName, attributes }: Pick<LogRecord, "body" | "eventName" | "attributes">,
): unknown {
  const isGenAiEvent = String(eventName ?? attributes["event.name"]).startsWith("gen_ai.");
  return masker.policy.dropContent && isGenAiEvent ? undefined : applyDropContent(masker, body);
}
