export { type CredentialStore, envCredentials } from "@spanward/credentials";
export {
  ApprovalPendingError,
  type CallOptions,
  type CallRequest,
  createGate,
  currentCall,
  type Decision,
  type Gate,
  GateDeniedError,
  GateError,
  type GateOptions,
  type Mandate,
  type Passport,
  type Scope,
  type ToolContext,
  type Verdict,
  withScope,
} from "@spanward/gate";
export { GateInstrumentation, JournalExporter } from "@spanward/instrumentation";
export { JournalError, verifyJournal } from "@spanward/journal";
export { createMasker, type Masker, type MaskerOptions, maskSecrets, sanitizeMessages } from "@spanward/mask";
export {
  MaskingLogRecordProcessor,
  type MaskingOptions,
  MaskingSpanExporter,
  MaskingSpanProcessor,
  type Recognizer,
  SetupError,
} from "@spanward/otel";
export { type RegisterOptions, type Registration, register } from "./register.ts";
