import { PERSONAL_KINDS } from "@spanward/mask";
import type { SourceCategory } from "./categories.ts";

export type ReportedCategory = Exclude<SourceCategory, "relayed">;

export const toReportedCategory = (category: SourceCategory): ReportedCategory =>
  category === "relayed" ? "message" : category;

export const ROTATION_ADVICE = "Rotate it, then delete its traces.";

export const isPersonalData = (kind: string): boolean =>
  PERSONAL_KINDS.some((personalKind) => personalKind === kind);

export const PERSONAL_DATA_ADVICE = "Delete its traces, and set the masking option `pii`.";

export const COVERAGE_ADVICE = "Start each with `node --import spanward/register`.";

/** The remediation for each category through which a secret can enter. */
export const ADVICE_BY_CATEGORY: Record<ReportedCategory, string> = {
  "system-prompt": "Take it out of the prompt, and name it as the action's `credential` in the mandate.",
  message: "Mask what goes to and from the model with maskingFetch or maskingMiddleware (spanward/model).",
  "tool-parameter": "Drop the parameter, and name it as the action's `credential`, which only the tool gets.",
  "tool-result": "Guard the tool, which scrubs its result, and list what the model needs in `returns`.",
  error: "Guard the tool, which scrubs its errors before the model reads them.",
  other: "Mask telemetry before it is exported, with `node --import spanward/register`.",
};
