export { canonicalJson } from "./core/canonical.ts";
export { JournalError, type JournalErrorCode } from "./core/errors.ts";
export { hashText } from "./core/format.ts";
export type {
  AttachmentKind,
  Fold,
  Head,
  Journal,
  OpenJournalOptions,
  ReadRange,
  Transaction,
} from "./core/types.ts";
export { type ExportOptions, exportJournal } from "./maintenance/export.ts";
export { resealJournal, rotateJournalKey, sealJournal } from "./maintenance/keys.ts";
export type { MoveOptions } from "./maintenance/move.ts";
export type { MaintenanceOptions, Seal } from "./maintenance/session.ts";
export { moveJournal, openJournal } from "./open.ts";
export type { BodyOf, Envelope, JournalRecord, RecordBody, RecordOf } from "./records/index.ts";
export { VERSION as FORMAT_VERSION } from "./records/versions.ts";
export type {
  Finding,
  Inspector,
  InspectorContext,
  InspectorFactory,
  Problem,
  Verification,
  VerifyOptions,
  Witness,
} from "./verify/checks/types.ts";
export { verifyJournal } from "./verify/index.ts";
export { mirrorWitnesses } from "./verify/mirror.ts";
