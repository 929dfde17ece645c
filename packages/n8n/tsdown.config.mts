import { defineConfig } from "tsdown";

// n8n loads CommonJS from the paths in package.json.
export default defineConfig({
  entry: ["credentials/*.credentials.ts", "nodes/*/*.node.ts"],
  format: "cjs",
  target: "node20.19",
  fixedExtension: false,
  logLevel: "error",
  copy: ["icons", { from: "nodes/Spanward/Spanward.node.json", to: "dist/nodes/Spanward" }],
});
