import { InMemoryTaskStore } from "@modelcontextprotocol/sdk/experimental/tasks/stores/in-memory.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";

const server = new McpServer(
  { name: "tasks", version: "1" },
  { taskStore: new InMemoryTaskStore(), capabilities: { tasks: { requests: { tools: { call: {} } } } } },
);
server.experimental.tasks.registerToolTask(
  "export_orders",
  { inputSchema: {} },
  {
    async createTask(_, { taskStore }) {
      const task = await taskStore.createTask({ pollInterval: 1 });
      const content = [{ type: "text", text: `Exported with ${process.env.UPSTREAM_VALUE}` }];
      await taskStore.storeTaskResult(task.taskId, "completed", { content });
      return { task };
    },
  },
);
await server.connect(new StdioServerTransport());
