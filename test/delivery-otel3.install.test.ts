// OpenTelemetry 3 is installed separately, because in one lockfile its API would replace that of version 2.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { repositoryRoot, runProcess } from "@spanward/testing/processes";
import { afterAll, beforeAll, expect } from "vitest";
import { testDelivery } from "./routes/delivery.ts";

const OTEL_3 = {
  "@opentelemetry/api": "~1.10.0",
  "@opentelemetry/context-async-hooks": "~3.1.2",
  "@opentelemetry/exporter-trace-otlp-grpc": "^0.302.0",
  "@opentelemetry/exporter-trace-otlp-http": "^0.302.0",
  "@opentelemetry/exporter-trace-otlp-proto": "^0.302.0",
  "@opentelemetry/sdk-trace": "~3.1.2",
};

const directory = mkdtempSync(join(tmpdir(), "spanward-"));
afterAll(() => rmSync(directory, { recursive: true, force: true }));

beforeAll(async () => {
  const { dependencies } = JSON.parse(readFileSync(`${repositoryRoot}package.json`, "utf8"));
  writeFileSync(
    join(directory, "package.json"),
    JSON.stringify({ dependencies: { ...dependencies, ...OTEL_3 } }),
  );
  const install = await runProcess("npm", ["install", "--ignore-scripts", "--no-audit"], {
    cwd: directory,
    env: process.env,
  });
  expect(install.status, install.stderr).toBe(0);
  for (const file of ["dist", "package.json"])
    cpSync(repositoryRoot + file, join(directory, "node_modules/spanward", file), { recursive: true });
});

// `@langfuse/otel` requires OpenTelemetry 2.
testDelivery(directory, ["datadog", "http/json", "http/protobuf", "grpc"]);
