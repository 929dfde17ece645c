import { OTLPLogExporter } from "@opentelemetry/exporter-logs-otlp-http";
import { resourceFromAttributes } from "@opentelemetry/resources";
import { BatchLogRecordProcessor, LoggerProvider } from "@opentelemetry/sdk-logs";
import { startLoopbackServer } from "@spanward/testing/loopback";
import { createStripeKey } from "@spanward/testing/secrets";
import { expect, onTestFinished, test } from "vitest";
import { MaskingLogRecordProcessor } from "./index.ts";
import { MASKED, warnings } from "./testing/spans.ts";

const secret = createStripeKey("logs");
const processor = (onEmit) => ({ onEmit, async forceFlush() {}, async shutdown() {} });

test("no field of a log record leaks, and the app's record is unchanged", async () => {
  const server = await startLoopbackServer();
  onTestFinished(server.close);
  const batch = new BatchLogRecordProcessor({ exporter: new OTLPLogExporter({ url: server.url }) });
  const bodies = [];
  const provider = new LoggerProvider({
    resource: resourceFromAttributes({ late: Promise.resolve(secret) }),
    processors: [new MaskingLogRecordProcessor(batch), processor((record) => bodies.push(record.body))],
  });
  provider.getLogger(secret, secret, { attributes: { secret } }).emit({
    timestamp: [1_800_000_000, 5],
    severityNumber: 17,
    severityText: secret,
    eventName: secret,
    body: { said: [secret], raw: Buffer.from(secret) },
    attributes: { [secret]: 1, "db.password": "plainword" },
    exception: new Error(secret),
  });
  await provider.shutdown();

  for (const form of [secret, btoa(secret), "plainword"]) expect(server.received()).not.toContain(form);
  const [{ resource, scopeLogs }] = JSON.parse(server.received()).resourceLogs;
  expect(resource.attributes.map(({ key }) => key)).toEqual([
    "late",
    "spanward.version",
    "spanward.policy.hash",
  ]);
  expect(resource.attributes.slice(0, 1)).toEqual([{ key: "late", value: { stringValue: MASKED } }]);
  const [record] = scopeLogs[0].logRecords;
  expect(record).toMatchObject({
    timeUnixNano: "1800000000000000005",
    severityNumber: 17,
    eventName: MASKED,
  });
  expect(record.attributes).toContainEqual({ key: "spanward.masked.kind.password", value: { intValue: 1 } });
  expect(bodies[0].said).toEqual([secret]);
});

test("what a downstream processor adds is masked, and what it throws does not propagate", () => {
  const lines = warnings();
  const records = [];
  const enrich = processor((record) => {
    records.push(record.setAttribute("note", secret).setBody(secret));
    throw new Error("full");
  });
  new LoggerProvider({ processors: [new MaskingLogRecordProcessor(enrich)] }).getLogger("app").emit({});
  expect(records[0]).toMatchObject({ body: MASKED, attributes: { note: MASKED } });
  expect(lines).toEqual(["spanward: A log record was lost in onEmit: full"]);
});
