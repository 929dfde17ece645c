import { promisify } from "node:util";
import { Server, ServerCredentials } from "@grpc/grpc-js";
import { hasLeaked, startOtlpBackend } from "@spanward/testing/otlp";
import { runProcess } from "@spanward/testing/processes";
import { createRandomText, createStripeKey } from "@spanward/testing/secrets";
import { expect, onTestFinished, test } from "vitest";

export const MASKED = "[REDACTED:stripe-secret-key]";
export const PRELOAD = ["--import", "spanward/register"];

export const secrets = {
  ...Object.fromEntries(
    ["span", "attachment", "log", "metric", "otherMetric"].map((name) => [name, createStripeKey(name)]),
  ),
  argv: `plain${createRandomText("argv", 7).toLowerCase()}`,
};

/** Lists the names of the `secrets` that can be read from what `server` received. */
export const listLeaks = (server) => Object.keys(secrets).filter((name) => hasLeaked(server, secrets[name]));

/** A loopback gRPC server that records the raw OTLP requests of each signal. */
async function startGrpcCollector() {
  const requests = [];
  const server = new Server();
  const identity = (bytes) => bytes;
  for (const [signal, service] of [
    ["traces", "trace.v1.Trace"],
    ["logs", "logs.v1.Logs"],
    ["metrics", "metrics.v1.Metrics"],
  ]) {
    const handle = ({ request }, respond) => {
      requests.push({ url: `/v1/${signal}`, body: request });
      respond(null, Buffer.alloc(0));
    };
    server.register(
      `/opentelemetry.proto.collector.${service}Service/Export`,
      handle,
      identity,
      identity,
      "unary",
    );
  }
  const port = await promisify(server.bindAsync.bind(server))(
    "127.0.0.1:0",
    ServerCredentials.createInsecure(),
  );
  onTestFinished(() => server.forceShutdown());
  return {
    url: `http://127.0.0.1:${port}`,
    requests,
    received: () => requests.map(({ body }) => body).join("\n"),
  };
}

/** Runs the copy of app.mjs at `appPath` with a secret in `argv`. */
export async function runApp(appPath, { flags = PRELOAD, env = {}, input = {}, node = process.execPath }) {
  const result = await runProcess(node, [...flags, appPath, "--password", secrets.argv], {
    cwd: appPath.replace(/[^/]+$/, ""),
    env: { TEST_INPUT: JSON.stringify({ secrets, secondUrl: "", ...input }), ...env },
  });
  expect(result).toMatchObject({ status: 0, stderr: "" });
}

/** Tests a default NodeSDK over each protocol. `getAppPath` returns the path of a copy of app.mjs. */
export function testEverySignal(getAppPath, getNode = () => process.execPath) {
  test.each(["http/json", "http/protobuf", "grpc"])(
    "over %s, a default NodeSDK leaks on every signal without the preload, and on none with it",
    async (protocol) => {
      const collect = async (flags) => {
        const collector = await (protocol === "grpc" ? startGrpcCollector() : startOtlpBackend());
        const env = { OTEL_EXPORTER_OTLP_ENDPOINT: collector.url, OTEL_EXPORTER_OTLP_PROTOCOL: protocol };
        await runApp(getAppPath(), { flags, env, node: getNode() });
        return collector;
      };
      const [unmasked, masked] = await Promise.all([collect([]), collect(PRELOAD)]);
      expect(listLeaks(unmasked)).toEqual(Object.keys(secrets));
      expect(listLeaks(masked)).toEqual([]);

      expect(masked.requests.map(({ url }) => url).sort()).toEqual(["/v1/logs", "/v1/metrics", "/v1/traces"]);
      for (const { body } of masked.requests)
        for (const expected of [MASKED, "unchanged", "spanward.version", "spanward.policy.hash"])
          expect(body.toString()).toContain(expected);
    },
  );
}
