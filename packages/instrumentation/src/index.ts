export { currentCall } from "@spanward/gate/scope";
export { type Denial, isDenial } from "./core/denial.ts";
export { InstrumentationError, type InstrumentationErrorCode } from "./core/errors.ts";
export type { GuardOptions, PausedCall } from "./core/options.ts";
export { JournalExporter, type JournalExporterOptions } from "./exporter/exporter.ts";
export { type ListToolsOptions, listTools, type ToolUse } from "./exporter/tools.ts";
export type { FrameworkName } from "./hooks/activations.ts";
export { GateInstrumentation, type GateInstrumentationConfig } from "./hooks/gate-instrumentation.ts";
