import { expect, test } from "vitest";
import { PayloadMasker } from "../index.ts";

test("with pii, a name under its field is masked in the rest of a decoded span or log record", () => {
  const attributes = [{ key: "customer.full_name", value: { stringValue: "Alex Example" } }];
  const text = "Refunded Alex Example today";
  const span = { name: text, status: { message: text }, events: [{ name: text }], attributes };
  const record = { body: { stringValue: text }, attributes };
  const request = {
    resourceSpans: [{ scopeSpans: [{ spans: [span] }] }],
    resourceLogs: [{ scopeLogs: [{ logRecords: [record] }] }],
  };
  new PayloadMasker({ pii: true, env: false }).maskOtlpRequest(request);
  expect([span.name, span.status.message, span.events[0].name, record.body.stringValue]).toEqual(
    Array(4).fill("Refunded [REDACTED:name] today"),
  );
  expect(JSON.stringify(request)).not.toContain("Alex");
});
