import { Mastra } from "@mastra/core";
import { Agent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import { LangfuseExporter } from "@mastra/langfuse";
import { Observability } from "@mastra/observability";
import { OtelExporter } from "@mastra/otel-exporter";
import { z } from "zod";

const { COLLECTOR_URL, MODEL, MODEL_API_KEY, MODEL_URL } = process.env;

const readConfig = createTool({
  id: "readConfig",
  description: "Returns the service's configuration file",
  inputSchema: z.object({}),
  async execute(_input, { loggerVNext: logger }) {
    const config = "DATABASE_URL=postgres://app:c0nfigpass@db.example.com/orders";
    logger.warn(`Read ${config}`);
    return { config };
  },
});

const support = new Agent({
  id: "support",
  name: "Support",
  instructions: "You help with database problems.",
  model: { providerId: "custom", modelId: MODEL, url: MODEL_URL, apiKey: MODEL_API_KEY },
  tools: { readConfig },
});

const exporters = [
  new LangfuseExporter(),
  new OtelExporter({ provider: { custom: { endpoint: COLLECTOR_URL, protocol: "http/json" } } }),
];
const observability = new Observability({
  configs: { default: { serviceName: "support-agent", exporters } },
});
const mastra = new Mastra({ agents: { support }, observability });

const { text } = await mastra
  .getAgent("support")
  .generate("Why can't I reach postgres://app:tr0ub4dor@db.example.com/orders?");
console.log(text);
await observability.shutdown();
