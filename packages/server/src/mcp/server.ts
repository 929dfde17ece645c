import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
  type Tool,
} from "@modelcontextprotocol/sdk/types.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import manifest from "../../package.json" with { type: "json" };
import { toJsonSchema } from "../service/operation.ts";
import { OPERATIONS } from "../service/operations/index.ts";
import type { ApiService } from "../service/service.ts";

const INSTRUCTIONS =
  "Spanward decides whether a tool may run. Call `decide` before each action, run it only on `allow`, then `settle` it. `get_mandate` and `check` say what is permitted without spending. No tool here can approve a call: on `await_human`, tell the user that an operator must answer it.";

/** A model writes the arguments of an MCP tool, so no tool accepts the trusted `context`. */
const MCP_OPERATIONS = OPERATIONS.map((operation) =>
  "context" in operation.input.shape
    ? { ...operation, input: operation.input.omit({ context: true }) }
    : operation,
);

const TOOLS = MCP_OPERATIONS.map(
  ({ name, title, description, effect, idempotent = false, input, output }) =>
    ({
      name,
      title,
      description,
      inputSchema: toJsonSchema(input),
      outputSchema: toJsonSchema(output),
      annotations: {
        readOnlyHint: effect === "read",
        destructiveHint: effect === "destructive",
        idempotentHint: effect === "read" || idempotent,
        openWorldHint: false,
      },
    }) as Tool,
);

// Shared, because the HTTP transport creates a server per request and each would construct its own validator.
const jsonSchemaValidator = new AjvJsonSchemaValidator();

const toTextContent = (value: unknown) => [{ type: "text" as const, text: JSON.stringify(value) }];

/**
 * Exposes the operations as MCP tools. `token` is authenticated per message, so revocation also affects open
 * sessions.
 */
export function createMcpServer(service: ApiService, token: string | undefined): Server {
  const server = new Server(
    { name: "spanward", title: "Spanward", version: manifest.version },
    { capabilities: { tools: {} }, instructions: INSTRUCTIONS, jsonSchemaValidator },
  );

  server.setRequestHandler(ListToolsRequestSchema, () => {
    const { readOnly } = service.authenticate(token).grant;
    return { tools: TOOLS.filter(({ annotations }) => annotations?.readOnlyHint || !readOnly) };
  });

  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal }): Promise<CallToolResult> => {
    const operation = MCP_OPERATIONS.find(({ name }) => name === params.name);
    if (!operation) throw new McpError(ErrorCode.InvalidParams, "There is no such tool.");
    try {
      const caller = service.authenticate(token, operation.cost);
      const result = await service.callOperation(
        caller,
        operation,
        params.arguments ?? {},
        () => signal.aborted,
      );
      return { content: toTextContent(result), structuredContent: result };
    } catch (error) {
      const { code, detail } = service.toProblem(error);
      return { content: toTextContent({ code, detail }), isError: true };
    }
  });

  return server;
}
