export { type BacktestReport, backtestCalls, type RecordedCall, type RecordedDecision } from "./backtest.ts";
export { type CaseReport, runCases } from "./case-runner.ts";
export { readMandateOperators, readPassport } from "./documents.ts";
export { type DraftTool, renderMandateDraft } from "./draft.ts";
