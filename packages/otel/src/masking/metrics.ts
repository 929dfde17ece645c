import type { Masker } from "@spanward/mask";
import type { Attributes, DataPoint, MetricData, ResourceMetrics } from "../types.ts";
import { maskScope, maskSignalAttributes } from "./attributes.ts";
import { createResourceMasker } from "./resource.ts";

/** Numbers the series of one metric whose attributes are equal after masking, from the second on. */
const SERIES_ATTRIBUTE = "spanward.series";

/** Returns a masked copy of one collection of metrics. Values and times are unchanged. */
export function maskResourceMetrics(
  masker: Masker,
  { resource, scopeMetrics }: ResourceMetrics,
): ResourceMetrics {
  return {
    resource: createResourceMasker(masker)(resource),
    scopeMetrics: scopeMetrics.map(({ scope, metrics }) => ({
      scope: maskScope(masker, scope),
      metrics: metrics.map((metric) => maskMetric(masker, metric)),
    })),
  };
}

function maskMetric(masker: Masker, metric: MetricData): MetricData {
  const { descriptor } = metric;
  const dataPoints = metric.dataPoints.map((point) => maskDataPoint(masker, point));
  separateEqualSeries(dataPoints);
  return {
    descriptor: {
      ...descriptor,
      name: masker.text(descriptor.name),
      description: masker.text(descriptor.description),
      unit: masker.text(descriptor.unit),
    },
    aggregationTemporality: metric.aggregationTemporality,
    dataPointType: metric.dataPointType,
    isMonotonic: metric.isMonotonic,
    dataPoints,
  };
}

function maskDataPoint(
  masker: Masker,
  { attributes, startTime, endTime, value, exemplars }: DataPoint,
): DataPoint {
  return {
    attributes: maskSignalAttributes(masker, attributes),
    startTime,
    endTime,
    value,
    exemplars: exemplars?.map((exemplar) => ({
      ...exemplar,
      filteredAttributes: maskSignalAttributes(masker, exemplar.filteredAttributes ?? {}),
    })),
  };
}

/** Returns a text that is equal for equal sets of attributes. */
export const formatSeries = (attributes: Attributes): string =>
  JSON.stringify(
    Object.keys(attributes)
      .sort()
      .map((key) => [key, attributes[key]]),
    (_key, value) => (typeof value === "bigint" ? { integer: String(value) } : value),
  );

/** A backend would keep only one of two data points with equal attributes, and the total would be wrong. */
export function separateEqualSeries(dataPoints: Pick<DataPoint, "attributes">[]): void {
  const countsBySeries = new Map<string, number>();
  for (const { attributes } of dataPoints) {
    const series = formatSeries(attributes);
    const count = (countsBySeries.get(series) ?? 0) + 1;
    countsBySeries.set(series, count);
    if (count > 1) attributes[SERIES_ATTRIBUTE] = count;
  }
}
