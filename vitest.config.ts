import { defineConfig } from "vitest/config";

// Serves every package. Suites that need a server, a browser or outside files end in `.<need>.test.ts`,
// and run only under `SUITE=<need>`.
const NEEDS = ["postgres", "vault", "browser", "languages", "shared", "install", "node24", "python"];
const suite = process.env.SUITE;

export default defineConfig({
  test: {
    include: [suite ? `**/*.${suite}.test.ts` : "**/*.test.ts"],
    exclude: [
      "**/node_modules/**",
      "**/dist/**",
      ...(suite ? [] : NEEDS.map((need) => `**/*.${need}.test.ts`)),
    ],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
