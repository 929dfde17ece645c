import {
  type Fields,
  filterObjects,
  isFields,
  type TraceRecord,
  toNonEmptyString,
  unwrapJson,
} from "./record.ts";

const IDENTIFYING_COLUMNS = [
  "traceId",
  "trace_id",
  "startTime",
  "start_time",
  "timestamp",
  "input",
  "output",
];

export const isLangfuseRow = (row: Fields): boolean =>
  ("id" in row || "input" in row || "output" in row) && IDENTIFYING_COLUMNS.some((column) => column in row);

// The UI and the API write `traceId`; the blob storage export writes `trace_id`.
const toCamelCase = (column: string) =>
  column.includes("_") ? column.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase()) : column;

const KNOWN_COLUMNS =
  "id traceId name type timestamp startTime endTime input output metadata statusMessage".split(" ");

/** Returns the known column that matches `heading`, ignoring case and separators, or else `heading`. */
export function normalizeColumnName(heading: string): string {
  const letters = heading.replace(/[\s_-]/g, "").toLowerCase();
  return KNOWN_COLUMNS.find((column) => column.toLowerCase() === letters) ?? heading;
}

const STRUCTURAL_COLUMNS = new Set([
  "id",
  "traceId",
  "name",
  "startTime",
  "timestamp",
  "endTime",
  "observations",
]);

/** Yields the trace or observation in `row`, and then those in its `observations`. */
export function* readLangfuseRecords(row: Fields): Generator<TraceRecord> {
  const structuralFields: Fields = {};
  const fields: Fields = Object.create(null);
  for (const column in row) {
    const name = toCamelCase(column);
    (STRUCTURAL_COLUMNS.has(name) ? structuralFields : fields)[name] = row[column];
  }
  const { id, traceId } = structuralFields;
  const startTime = parseTime(structuralFields.startTime ?? structuralFields.timestamp);
  const { attributes, others } = splitMetadata(unwrapJson(fields.metadata));
  fields.metadata = others;
  yield {
    format: "langfuse",
    traceId: toNonEmptyString(traceId) ?? toNonEmptyString(id),
    spanId: toNonEmptyString(traceId) && toNonEmptyString(id),
    parentSpanId: toNonEmptyString(fields.parentObservationId),
    name: toNonEmptyString(structuralFields.name),
    startTime,
    endTime: parseTime(structuralFields.endTime) ?? startTime,
    attributes,
    resourceAttributes: getResourceAttributes(others),
    fields,
  };
  for (const observation of filterObjects(structuralFields.observations))
    yield* readLangfuseRecords({ traceId: id, ...observation });
}

/** Langfuse keeps a span's attributes in the metadata: under `attributes`, or each as `attributes.<name>`. */
function splitMetadata(metadata: unknown): { attributes: Fields; others: unknown } {
  const attributes: Fields = Object.create(null);
  if (!isFields(metadata)) return { attributes, others: metadata };
  const others: Fields = Object.create(null);
  for (const [name, value] of Object.entries(metadata)) {
    const nested = name === "attributes" && unwrapJson(value);
    if (isFields(nested)) Object.assign(attributes, nested);
    else if (name.startsWith("attributes.")) attributes[name.slice("attributes.".length)] = value;
    else others[name] = value;
  }
  return { attributes, others };
}

const RESOURCE_PREFIX = "resourceAttributes.";

/** Langfuse stores the resource in the metadata: under `resourceAttributes`, or flattened with that prefix. */
function getResourceAttributes(metadata: unknown): Fields | undefined {
  if (!isFields(metadata)) return undefined;
  const nested = unwrapJson(metadata.resourceAttributes);
  if (isFields(nested)) return nested;
  const entries = Object.entries(metadata)
    .filter(([name]) => name.startsWith(RESOURCE_PREFIX))
    .map(([name, value]) => [name.slice(RESOURCE_PREFIX.length), value]);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

const ISO_TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:?\d\d)?$/;

/** Parses an ISO time, as UTC if it has no zone. Returns undefined for an ambiguous format such as 1/2/27. */
function parseTime(value: unknown): number | undefined {
  const [, date, time, zone = "Z"] = ISO_TIME.exec(toNonEmptyString(value)?.trim() ?? "") ?? [];
  return (date && Date.parse(`${date}T${time}${zone}`)) || undefined;
}
