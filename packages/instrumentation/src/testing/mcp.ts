import { randomUUID } from "node:crypto";
import { PassThrough } from "node:stream";
import {
  Client as Client2,
  StreamableHTTPClientTransport as HttpClient2,
} from "@modelcontextprotocol/client";
import { Client as Client1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport as HttpClient1 } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { InMemoryTransport as Memory1 } from "@modelcontextprotocol/sdk/inMemory.js";
import { McpServer as McpServer1 } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport as Stdio1 } from "@modelcontextprotocol/sdk/server/stdio.js";
import { WebStandardStreamableHTTPServerTransport as HttpServer1 } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import {
  createMcpHandler,
  WebStandardStreamableHTTPServerTransport as HttpServer2,
  McpServer as McpServer2,
  InMemoryTransport as Memory2,
} from "@modelcontextprotocol/server";
import { StdioServerTransport as Stdio2, serveStdio } from "@modelcontextprotocol/server/stdio";
import { startLoopbackServer } from "@spanward/testing/loopback";
import { onTestFinished } from "vitest";

export const info = { name: "test", version: "1" };
export const createTextResult = (text) => ({ content: [{ type: "text", text }] });

export const SDKS = {
  1: {
    Client: Client1,
    McpServer: McpServer1,
    Memory: Memory1,
    Stdio: Stdio1,
    HttpClient: HttpClient1,
    HttpServer: HttpServer1,
  },
  2: {
    Client: Client2,
    McpServer: McpServer2,
    Memory: Memory2,
    Stdio: Stdio2,
    HttpClient: HttpClient2,
    HttpServer: HttpServer2,
  },
};

/** Serves `handle` on loopback, and appends each response body to `wire`. */
async function serveHttp(handle, wire, headers) {
  const http = await startLoopbackServer(async ({ method, headers, body }) => {
    const response = await handle(
      new Request(http.url, { method, headers, body: method === "POST" ? body : undefined }),
    );
    const recorder = new TransformStream({
      start: (controller) => method === "GET" && controller.enqueue(Buffer.from(":\n\n")),
      transform(chunk, controller) {
        wire.push(Buffer.from(chunk).toString());
        controller.enqueue(chunk);
      },
    });
    return new Response(response.body?.pipeThrough(recorder), response);
  });
  onTestFinished(() => http.close());
  return [new URL(http.url), { requestInit: { headers } }];
}

/** Returns a client's and a server's transport, and appends to `wire` what the server's transport emits. */
async function createTransports({ Memory, Stdio, HttpClient, HttpServer }, kind, wire) {
  if (kind === "memory") {
    const [clientTransport, serverTransport] = Memory.createLinkedPair();
    const send = serverTransport.send.bind(serverTransport);
    serverTransport.send = (message, options) => {
      wire.push(JSON.stringify(message));
      return send(message, options);
    };
    return [clientTransport, serverTransport];
  }
  if (kind === "stdio") {
    const [stdin, stdout] = [new PassThrough(), new PassThrough()];
    stdout.on("data", (chunk) => wire.push(chunk.toString()));
    // The framing is symmetrical, so the client needs no child process.
    return [new Stdio(stdout, stdin), new Stdio(stdin, stdout)];
  }
  const serverTransport = new HttpServer({ sessionIdGenerator: randomUUID });
  return [
    new HttpClient(...(await serveHttp((request) => serverTransport.handleRequest(request), wire))),
    serverTransport,
  ];
}

/** Connects with a 2025 revision. Returns a function that returns everything that the server has sent. */
export async function connectPeers(sdk, kind, server, client) {
  const wire = [];
  const [clientTransport, serverTransport] = await createTransports(sdk, kind, wire);
  await server.connect(serverTransport);
  await client.connect(clientTransport);
  onTestFinished(() => client.close());
  return () => wire.join("");
}

export const createModernClient = (options) =>
  new Client2(info, {
    versionNegotiation: { mode: { pin: "2026-07-28" } },
    capabilities: { elicitation: { form: {}, url: {} }, sampling: {} },
    ...options,
  });

/** Connects with revision 2026-07-28. Over HTTP, `createServer` is called for each request. */
export async function connectModern(kind, createServer, client, headers = {}) {
  const wire = [];
  if (kind === "http") {
    const handler = createMcpHandler(createServer);
    await client.connect(
      new HttpClient2(...(await serveHttp((request) => handler.fetch(request), wire, headers))),
    );
  } else {
    const [clientTransport, serverTransport] = await createTransports(SDKS[2], kind, wire);
    serveStdio(createServer, { transport: serverTransport });
    await client.connect(clientTransport);
  }
  onTestFinished(() => client.close());
  return () => wire.join("");
}
