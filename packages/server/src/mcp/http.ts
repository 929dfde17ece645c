import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import type { ApiService } from "../service/service.ts";
import { createMcpServer } from "./server.ts";

/** Handles one MCP request statelessly, so that clients are unaffected by restarts and load balancing. */
export async function handleMcpRequest(
  service: ApiService,
  token: string | undefined,
  request: Request,
  parsedBody: unknown,
): Promise<Response> {
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await createMcpServer(service, token).connect(transport);
  return transport.handleRequest(request, { parsedBody });
}
