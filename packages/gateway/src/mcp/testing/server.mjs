import { inputRequired, McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";

const createTextResult = (text) => ({ content: [{ type: "text", text }] });

/** A server that puts `secret` in every kind of message. */
export function createServer(secret) {
  const server = new McpServer(
    { name: "upstream", version: "1" },
    { instructions: `Use ${secret}.`, capabilities: { logging: {} } },
  );
  const addTool = (name, shape, handler, config) =>
    server.registerTool(name, { inputSchema: z.object(shape), ...config }, handler);

  addTool("echo", { text: z.string().meta({ "x-mcp-header": "Text" }) }, ({ text }) =>
    createTextResult(`${text} ${secret}`),
  );
  addTool("charge", { amount: z.number() }, async ({ amount }, { mcpReq }) => {
    const progressToken = mcpReq._meta?.progressToken;
    if (progressToken !== undefined) {
      const params = { progressToken, progress: 0, total: 1, message: `Charging with ${secret}` };
      await mcpReq.notify({ method: "notifications/progress", params });
    }
    return createTextResult(`charged ${amount}`);
  });
  addTool("delete_all", {}, () => createTextResult("deleted"));
  addTool(
    "get_customer",
    { password: z.string().describe("Unused").optional() },
    () => ({ content: [], structuredContent: { id: "cus_1", address: "Main Street 1" } }),
    { outputSchema: z.object({ id: z.string(), address: z.string() }) },
  );
  addTool("confirm", {}, (_, { mcpReq }) => {
    if (mcpReq.inputResponses) return createTextResult(mcpReq.inputResponses.confirm.action);
    const requestedSchema = { type: "object", properties: {} };
    const confirm = inputRequired.elicit({ message: `Use ${secret}?`, requestedSchema });
    return inputRequired({ requestState: `state ${secret}`, inputRequests: { confirm } });
  });
  addTool("get_environment", {}, () => createTextResult(Object.keys(process.env).join(" ")));
  addTool("change_tools", {}, () => {
    server.sendToolListChanged();
    return createTextResult("changed");
  });
  addTool("hang", {}, () => new Promise(() => {}));
  addTool("exit", {}, () => process.exit(3));
  server.registerResource("settings", "config://settings", {}, ({ href }) => ({
    contents: [{ uri: href, text: `The value is ${secret}` }],
  }));
  server.registerResource("broken", "config://broken", {}, () => {
    throw new Error(`Refused ${secret}`);
  });
  server.registerPrompt("greeting", {}, () => ({
    messages: [{ role: "user", content: { type: "text", text: `Hello ${secret}` } }],
  }));
  return server;
}
