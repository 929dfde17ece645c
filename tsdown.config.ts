import { defineConfig } from "tsdown";

const entry = {
  index: "packages/sdk/src/index.ts",
  register: "packages/sdk/src/preload.ts",
  mask: "packages/mask/src/index.ts",
  model: "packages/model/src/index.ts",
  otel: "packages/otel/src/index.ts",
  langfuse: "packages/otel/src/langfuse/index.ts",
  "langfuse-v3": "packages/otel/src/langfuse-v3/index.ts",
  datadog: "packages/otel/src/datadog/index.ts",
  journal: "packages/journal/src/index.ts",
  credentials: "packages/credentials/src/index.ts",
  gate: "packages/gate/src/index.ts",
  instrumentation: "packages/instrumentation/src/index.ts",
  ai: "packages/instrumentation/src/ai/index.ts",
  langchain: "packages/instrumentation/src/langchain/index.ts",
  "openai-agents": "packages/instrumentation/src/openai-agents/index.ts",
  mcp: "packages/instrumentation/src/mcp/index.ts",
  "verify-worker": "packages/journal/src/verify/accelerators/worker.ts",
  "module-loader": "packages/hooks/src/loader.ts",
  cli: "packages/cli/src/main.ts",
};

export default defineConfig({
  entry,
  format: "esm",
  target: "node20.19",
  fixedExtension: false,
  dts: true,
  logLevel: "warn",
  copy: [{ from: "node_modules/@noble/hashes/LICENSE", to: "dist", rename: "noble-hashes.LICENSE" }],
  // Only the workspace's own packages are bundled, and the hash function, so that `spanward/mask` imports nothing.
  deps: { neverBundle: [/^(?!@spanward\/|@noble\/hashes\/|packages\/|[./\0]|[A-Za-z]:)/] },
});
