export { type Check, DENIALS, type DenialCode } from "./decide/codes.ts";
export type { GateMode } from "./decide/decider.ts";
export type { CallRequest } from "./decide/request-parser.ts";
export type { Allowed, AwaitingHuman, Decision, Denied, Verdict } from "./decide/verdict.ts";
export type { DocumentSource } from "./documents/load.ts";
export { toMajorUnits } from "./documents/money.ts";
export { type CheckedDocuments, checkDocuments } from "./documents/policy.ts";
export {
  type Limit,
  type Mandate,
  type MandateAction,
  mandateSchema,
  type Passport,
  passportSchema,
} from "./documents/schemas.ts";
export { ApprovalPendingError, GateDeniedError, GateError, type GateErrorCode } from "./errors.ts";
export { createGate } from "./gate.ts";
export { DECISION_ATTRIBUTES, getToolName } from "./guard/spans.ts";
export type { CallOptions, GuardedRequest, Scrubbed, ToolContext, ToolFunction } from "./guard/types.ts";
export { type OperatorDesk, openOperatorDesk, type Signer } from "./operator/desk.ts";
export { createOperatorKey, type OperatorKey, readOperatorKey } from "./operator/keys.ts";
export type {
  AgentView,
  MandateView,
  PassportQuery,
  PassportVersion,
  PendingCall,
  RequestSummary,
} from "./operator/overview.ts";
export { type NewOrder, newOrderSchema, type Orders } from "./orders.ts";
export { type Publication, type PublishOptions, publishDocuments } from "./publish.ts";
export { type ReplayOptions, replayInspector } from "./replay.ts";
export { type DraftOptions, type DraftTool, renderMandateDraft } from "./rollout/draft.ts";
export { currentCall, getCurrentScope, type Scope, withScope } from "./scope.ts";
export type { RequestStatus } from "./state/requests.ts";
export type { Gate, GateOptions, ToolOptions } from "./types.ts";
export type { ApprovalView, Budget, CallView, OrderView } from "./views.ts";
