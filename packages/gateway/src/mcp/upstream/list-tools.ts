import { Client, type ClientOptions, type Tool, type Transport } from "@modelcontextprotocol/client";
import manifest from "../../../package.json" with { type: "json" };
import { describeError } from "../log.ts";
import type { Upstream } from "./types.ts";

const STATELESS_REVISION = "2026-07-28";

async function requestTools(
  upstream: Upstream,
  signal: AbortSignal,
  options: ClientOptions,
): Promise<Tool[]> {
  let exitReason: string | undefined;
  const connection = upstream.connect({
    onMessage: (message) => transport.onmessage?.(message),
    onExit(reason) {
      exitReason = reason;
      transport.onclose?.();
    },
  });
  const transport: Transport = {
    start: async () => {},
    send: (message) => connection.send(message),
    close: async () => transport.onclose?.(),
  };
  const client = new Client({ name: manifest.name, version: manifest.version }, options);
  try {
    await client.connect(transport, { signal });
    // The client follows `nextCursor` by itself.
    return (await client.listTools(undefined, { signal })).tools;
  } catch (error) {
    throw new Error(`The upstream's tools could not be listed: ${exitReason ?? describeError(error)}`);
  } finally {
    await client.close();
    await connection.close();
  }
}

/** Tries the handshake first, because some servers exit if their first request is any other. */
export async function listUpstreamTools(upstream: Upstream, signal: AbortSignal): Promise<Tool[]> {
  try {
    return await requestTools(upstream, signal, {});
  } catch (handshakeError) {
    if (signal.aborted) throw handshakeError;
    const options = { versionNegotiation: { mode: { pin: STATELESS_REVISION } } };
    return requestTools(upstream, signal, options).catch(() => Promise.reject(handshakeError));
  }
}
