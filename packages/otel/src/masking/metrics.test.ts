import { resourceFromAttributes } from "@opentelemetry/resources";
import { createMasker } from "@spanward/mask";
import { expect, test } from "vitest";
import { maskResourceMetrics } from "./metrics.ts";

const secret = ["sk", "live", "7hQ2mVx9LrT4bNc8WpZk3JdY6sFa"].join("_");

// The SDK does not collect exemplars yet, so this collection is written out as a metric producer would.
test("every text of a metric is masked, exemplars included, and its numbers are kept", () => {
  const histogram = { buckets: { boundaries: [1], counts: [2, 3] }, count: 5, sum: 9 };
  const exemplars = [{ value: 4, traceId: "a".repeat(32), filteredAttributes: { password: "plainword" } }];
  const point = {
    attributes: { [secret]: secret },
    startTime: [1, 2],
    endTime: [3, 4],
    value: histogram,
    exemplars,
  };
  const metric = { descriptor: { name: secret, description: secret, unit: secret }, dataPoints: [point] };
  const collection = {
    resource: resourceFromAttributes({ note: secret }),
    scopeMetrics: [{ scope: { name: secret, version: secret }, metrics: [metric] }],
  };

  const masked = maskResourceMetrics(createMasker(), collection);
  expect(JSON.stringify(masked)).not.toMatch(new RegExp(`${secret}|plainword`));
  expect(masked.resource.attributes.note).toBe("[REDACTED:stripe-secret-key]");
  expect(masked.scopeMetrics[0].metrics[0].dataPoints).toMatchObject([
    {
      startTime: [1, 2],
      endTime: [3, 4],
      value: histogram,
      exemplars: [
        { value: 4, traceId: "a".repeat(32), filteredAttributes: { password: "[REDACTED:password]" } },
      ],
    },
  ]);
  expect(point.attributes).toEqual({ [secret]: secret });
});
