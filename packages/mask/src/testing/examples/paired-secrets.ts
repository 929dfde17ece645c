import type { ExamplesByRuleId } from "./examples.ts";

/** Examples for `rules/vendors/paired-secrets.ts`. The key id in each is masked too. */
export const PAIRED_SECRET_EXAMPLES: ExamplesByRuleId = {
  "aws-secret-key": { positive: ["AKIA<B16> «<b40>»", "AKIA<B16>,«<b40>»"], negative: ["AKIA<B16> <h40>"] },
};
