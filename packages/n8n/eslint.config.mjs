import { n8nCommunityNodesPlugin } from "@n8n/eslint-plugin-community-nodes";
import parser from "@typescript-eslint/parser";
import nodesBase from "eslint-plugin-n8n-nodes-base";

// The n8n rules that `n8n-node lint` applies. Biome checks the rest.
export default [
  { ignores: ["dist", "testing", "**/*.test.ts"] },
  {
    ...n8nCommunityNodesPlugin.configs.recommended,
    files: ["{credentials,nodes}/**/*.{ts,json}", "package.json"],
    languageOptions: { parser, parserOptions: { extraFileExtensions: [".json"] } },
  },
  { plugins: { "n8n-nodes-base": nodesBase } },
  {
    files: ["package.json"],
    rules: {
      ...nodesBase.configs.community.rules,
      // These two rules require the MIT licence and an author e-mail address.
      "n8n-nodes-base/community-package-json-license-not-default": "off",
      "@n8n/community-nodes/valid-author": "off",
    },
  },
  {
    files: ["credentials/**/*.ts"],
    rules: {
      ...nodesBase.configs.credentials.rules,
      // n8n's own configuration also disables this rule and the ones below.
      "n8n-nodes-base/cred-class-field-documentation-url-miscased": "off",
    },
  },
  {
    files: ["nodes/**/*.ts"],
    rules: {
      ...nodesBase.configs.nodes.rules,
      "n8n-nodes-base/node-class-description-inputs-wrong-regular-node": "off",
      "n8n-nodes-base/node-class-description-outputs-wrong": "off",
      "n8n-nodes-base/node-param-type-options-max-value-present": "off",
    },
  },
];
