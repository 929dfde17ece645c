import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { onTestFinished } from "vitest";
import { CLI_PATH } from "./serve.ts";

const TRANSPORTS = {
  http: ({ server }, token) =>
    new StreamableHTTPClientTransport(new URL("/mcp", server.url), {
      requestInit: { headers: { authorization: `Bearer ${token}` } },
    }),
  stdio: ({ journal, data }, token) =>
    new StdioClientTransport({
      command: process.execPath,
      args: [CLI_PATH, "mcp", "--journal", journal, "--data", data, "--rate-limit", "1000000"],
      env: { SPANWARD_TOKEN: token },
    }),
};

/**
 * Connects the MCP SDK's client. After `listTools`, it validates each result against the tool's output
 * schema.
 */
export async function connectMcpClient(transport, setup, token) {
  const client = new Client({ name: "test", version: "1.0.0" });
  await client.connect(TRANSPORTS[transport](setup, token));
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();
  async function call(name, input = {}) {
    const { content, structuredContent, isError } = await client.callTool({ name, arguments: input });
    return isError ? { ...JSON.parse(content[0].text), isError } : structuredContent;
  }
  return { client, tools, call };
}
