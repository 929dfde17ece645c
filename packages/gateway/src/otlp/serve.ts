import { once } from "node:events";
import type { Http2Session } from "node:http2";
import type { AddressInfo, Server } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { createMasker } from "spanward/mask";
import { createGrpcServer } from "./grpc-server.ts";
import { createHttpServer } from "./http-server.ts";
import { MIB } from "./limits.ts";
import { Relay } from "./relay.ts";
import { HEADERS_VARIABLE, Upstream } from "./upstream.ts";

/** The time to write the responses of requests that time out while the relay drains. */
const DRAIN_MARGIN_MS = 1000;

export interface OtlpFlags {
  to: string;
  host: string;
  port: number;
  grpcPort: number;
  workers: number;
  /** In MiB. */
  maxBuffer: number;
  /** In seconds. */
  timeout: number;
}

/** Returns the URL that `server` listens on. */
async function listen(server: Server, host: string, port: number, flag: string): Promise<string> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot listen on ${host} port ${port} (${code}). Check --host and ${flag}.`);
  }
  return `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}

/** Resolves on the first SIGTERM or SIGINT. A second one ends the process at once. */
function waitForStopSignal(): Promise<void> {
  return new Promise((resolve) => {
    const onSignal = () => {
      process.off("SIGTERM", onSignal).off("SIGINT", onSignal);
      resolve();
    };
    process.on("SIGTERM", onSignal).on("SIGINT", onSignal);
  });
}

/** Runs the relay until a stop signal, and then completes the requests in flight. */
export async function serveOtlp(flags: OtlpFlags): Promise<void> {
  // Throws if the file that `SPANWARD_CONFIG` names is invalid.
  const { policy } = createMasker();
  const upstream = new Upstream(flags.to, process.env[HEADERS_VARIABLE]);
  const timeoutMs = flags.timeout * 1000;
  const relay = new Relay({
    upstream,
    threadCount: flags.workers,
    maxBufferBytes: flags.maxBuffer * MIB,
    timeoutMs,
  });
  const httpServer = createHttpServer(relay);
  const grpcServer = createGrpcServer(relay);
  const sessions = new Set<Http2Session>();
  grpcServer.on("session", (session) => {
    sessions.add(session);
    session.once("close", () => sessions.delete(session));
  });
  try {
    await relay.workers.waitUntilReady();
    const grpcUrl = await listen(grpcServer, flags.host, flags.grpcPort, "--grpc-port");
    const httpUrl = await listen(httpServer, flags.host, flags.port, "--port");
    const stopSignal = waitForStopSignal();
    console.log(
      `OTLP/HTTP  ${httpUrl}\nOTLP/gRPC  ${grpcUrl}\nUpstream   ${upstream.url}\nPolicy     ${policy.hash}`,
    );
    await stopSignal;
  } finally {
    relay.isDraining = true;
    const closings = [httpServer, grpcServer].map(
      (server) => new Promise((resolve) => server.close(resolve)),
    );
    for (const session of sessions) session.close();
    await Promise.race([
      Promise.all(closings),
      sleep(timeoutMs + DRAIN_MARGIN_MS, undefined, { ref: false }),
    ]);
    httpServer.closeAllConnections();
    for (const session of sessions) session.destroy();
    upstream.close();
    await relay.workers.close();
  }
}
