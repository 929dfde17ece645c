import type { TraceRecord } from "../traces/record.ts";
import { SOURCE_CATEGORIES, type SourceCategory } from "./categories.ts";
import type { Occurrence } from "./scanner.ts";

/** The aggregated occurrences of one secret. Its names and ids are unsanitized input, and may contain secrets. */
export interface SecretSummary {
  kind: string;
  entryPoint: EntryPoint;
  categories: Set<SourceCategory>;
  traces: Set<string>;
  files: Set<string>;
  services: Set<string | null>;
  recordCount: number;
  firstTime: number;
  lastTime: number;
}

interface EntryPoint {
  category: SourceCategory;
  time: number;
  field: string;
  span: string | undefined;
  traceId: string | undefined;
}

/** Copies a V8 sliced string, which would otherwise retain its whole chunk of the file. */
const copyString = <Text extends string | undefined>(text: Text): Text => structuredClone(text);

/**
 * Ranks `category` as an entry point, lowest first. `relayed` and `other` rank last, since they usually repeat a
 * secret.
 */
const getTier = (category: SourceCategory) =>
  Math.max(0, SOURCE_CATEGORIES.indexOf(category) - SOURCE_CATEGORIES.indexOf("relayed") + 1);

/** Whether an occurrence is a better entry point than `entry`: by tier, then time, then data-flow order. */
function precedesEntryPoint(category: SourceCategory, time: number, entry: EntryPoint): boolean {
  const tierDifference = getTier(category) - getTier(entry.category);
  const orderDifference = SOURCE_CATEGORIES.indexOf(category) - SOURCE_CATEGORIES.indexOf(entry.category);
  return (tierDifference || time - entry.time || orderDifference) < 0;
}

/** Adds the `occurrences` in one record to `summaries`, which is keyed by fingerprint. */
export function addOccurrences(
  summaries: Map<string, SecretSummary>,
  occurrences: Occurrence[],
  { traceId, name }: TraceRecord,
  file: string,
  service: string | null,
): void {
  const updatedSummaries = new Set<SecretSummary>();
  for (const { fingerprint, kind, field, categories, time = Infinity } of occurrences) {
    const category = categories.find((category) => getTier(category) === 0) ?? categories[0];
    const createEntryPoint = () => ({
      category,
      time,
      field: copyString(field),
      span: copyString(name),
      traceId: copyString(traceId),
    });
    let summary = summaries.get(fingerprint);
    if (!summary) {
      const sets = {
        categories: new Set<SourceCategory>(),
        traces: new Set<string>(),
        files: new Set<string>(),
        services: new Set<string | null>(),
      };
      summary = {
        kind,
        entryPoint: createEntryPoint(),
        ...sets,
        recordCount: 0,
        firstTime: Infinity,
        lastTime: -Infinity,
      };
      summaries.set(fingerprint, summary);
    } else if (precedesEntryPoint(category, time, summary.entryPoint))
      summary.entryPoint = createEntryPoint();
    for (const occurrenceCategory of categories) summary.categories.add(occurrenceCategory);
    if (time !== Infinity) {
      summary.firstTime = Math.min(summary.firstTime, time);
      summary.lastTime = Math.max(summary.lastTime, time);
    }
    updatedSummaries.add(summary);
  }
  for (const summary of updatedSummaries) {
    summary.recordCount++;
    summary.files.add(file);
    summary.services.add(service);
    if (traceId !== undefined && !summary.traces.has(traceId)) summary.traces.add(copyString(traceId));
  }
}
