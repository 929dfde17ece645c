import { defineConfig } from "tsdown";

export default defineConfig({
  entry: { cli: "src/main.ts", "otlp-worker": "src/otlp/worker.ts" },
  format: "esm",
  target: "node20.19",
  fixedExtension: false,
  dts: false,
  logLevel: "warn",
});
