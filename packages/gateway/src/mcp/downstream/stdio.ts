import { once } from "node:events";
import { INVALID_REQUEST } from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { describeError, logMessage } from "../log.ts";
import { createErrorResponse, MAX_MESSAGE_BYTES } from "../messages.ts";
import { McpProxy, type ProxySettings } from "../proxy.ts";

/** Serves one client on standard input and output, until it disconnects, the upstream exits or `signal` aborts. */
export async function serveStdio(settings: ProxySettings, signal: AbortSignal): Promise<void> {
  const transport = new StdioServerTransport(process.stdin, process.stdout, {
    maxBufferSize: MAX_MESSAGE_BYTES,
  });
  // Each write that waits for the pipe to drain adds listeners.
  process.stdout.setMaxListeners(0);
  const controller = new AbortController();
  const stopped = once(AbortSignal.any([signal, controller.signal]), "abort");
  function stopWithFailure(): void {
    process.exitCode = 1;
    controller.abort();
  }
  const proxy = new McpProxy(settings, stopWithFailure, transport);
  transport.onmessage = (message) => proxy.receive(transport, message);
  transport.onclose = () => controller.abort();
  transport.onerror = (error) => {
    if (error.name === "ZodError") {
      const message = "Each line must be one JSON-RPC message. Batches are not supported.";
      transport.send(createErrorResponse(INVALID_REQUEST, message)).catch(() => {});
    } else {
      logMessage(`The client's connection failed: ${describeError(error)}`);
      stopWithFailure();
    }
  };
  await transport.start();
  await stopped;
  await proxy.close();
  await transport.close();
  process.stdin.destroy();
}
