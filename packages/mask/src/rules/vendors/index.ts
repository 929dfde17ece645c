import { freezeTable } from "../freeze.ts";
import { AI_RULES } from "./ai.ts";
import { CLOUD_RULES } from "./cloud.ts";
import { DATA_RULES } from "./data.ts";
import { DEVELOPMENT_RULES } from "./development.ts";
import { MESSAGING_RULES } from "./messaging.ts";
import { PAYMENT_RULES } from "./payments.ts";
import type { TokenRule, TokenRuleDefinition } from "./token-rule.ts";
import { WORKPLACE_RULES } from "./workplace.ts";

/** Fills in the defaults. Every rule gets every property, so that all rules share one hidden class. */
function resolveRule({ id, kind = id, head, anchors, body, strict, source }: TokenRuleDefinition): TokenRule {
  return { id, kind, head, anchors, body, strict, source };
}

export const TOKEN_RULES = freezeTable(
  [AI_RULES, CLOUD_RULES, PAYMENT_RULES, DEVELOPMENT_RULES, MESSAGING_RULES, DATA_RULES, WORKPLACE_RULES]
    .flat()
    .map(resolveRule),
);

/**
 * Prefilter keywords for the formats that may contain no long run of letters and digits: short ones, and base64,
 * which `+` and `/` interrupt. Each is the start of an anchor. Other formats are found through their runs.
 */
export const SHORT_TOKEN_ANCHORS = Object.freeze([
  // Azure's key signatures.
  ...["+AS", "+AB", "+AE", "+AM", "+AR", "+ACR", "AIoT", "AzCa", "AZEG"],
  ...["BBDC-", "cflt", "npg_", "endr+", "whsec_"],
]);
