import { formatApprovalProgress } from "@spanward/common/approval-progress";
import type { InlineKeyboardMarkup, MessageEntity } from "grammy/types";
import type { PendingCall } from "spanward/gate";
import type { Head } from "spanward/journal";
import {
  type OperatorActionService,
  SHARED_KEY_NOTICE,
  type UserNameResolver,
} from "../operator/action-service.ts";
import {
  formatApprovalStatus,
  formatApprovers,
  formatCallAmounts,
  formatLimit,
  formatRemainingBudget,
  formatTime,
  getPendingAmount,
  isSingleApproval,
} from "../operator/format.ts";
import {
  createExcerpt,
  type Field,
  toMaskedCall,
  toVisibleIndentedJson,
  toVisibleJson,
} from "../operator/untrusted.ts";

const MAX_MESSAGE_LENGTH = 4096;
/** The length reserved for the notices and the footer. */
const RESERVED_LENGTH = 600;
const MAX_SUMMARY_LENGTH = 1500;
/** Below Telegram's 50 MB limit, so that the upload completes within the request timeout. */
const MAX_FILE_BYTES = 20_000_000;

const NOTICES = {
  attached: "Too long to show in full. Read the attached file before you decide.",
  tooLarge: "Too long to show in full, even as a file. It can be approved only in the panel.",
  masked: "The masked text could change what this call does. Read it and approve it in the panel.",
  missing: "Its arguments were lost, so it can only be rejected.",
};

export interface Card {
  text: string;
  entities: MessageEntity[];
  keyboard: InlineKeyboardMarkup;
  /** The complete call, if `text` is only an excerpt. It must be sent before the message with the buttons. */
  file?: { name: string; bytes: Buffer } | undefined;
  /** Why the pending call cannot be approved in Telegram, or `undefined` if it can. */
  approvalRefusal?: string | undefined;
}

/** Message text with formatting entities. No markup is parsed, so model-supplied text cannot inject any. */
class StyledText {
  text = "";
  readonly entities: MessageEntity[] = [];

  add(text: string, type?: "bold" | "code" | "pre"): this {
    // Entity offsets and lengths are in UTF-16 code units.
    if (type && text) this.entities.push({ type, offset: this.text.length, length: text.length });
    this.text += text;
    return this;
  }
}

const formatFieldLine = ({ path, value }: Field) => `${path && `${path}: `}${toVisibleJson(value)}\n`;

function createHeading(title: string, { agent, action = "", status }: PendingCall): StyledText {
  return new StyledText()
    .add(title, "bold")
    .add("\n")
    .add(agent, "code")
    .add(status === "pending" ? " asks to run " : " asked to run ")
    .add(action, "code");
}

/** Appends labelled lines up to `MAX_SUMMARY_LENGTH`. Returns whether all of them fit. */
function addSummary(card: StyledText, call: PendingCall, resolveUserName: UserNameResolver): boolean {
  const isPending = call.status === "pending";
  const rows: [label: string, text: string | undefined, style?: "bold" | "code"][] = [
    ["Amount", formatCallAmounts(call).join(", "), "bold"],
    ["Approvals", isPending && !isSingleApproval(call) ? formatApprovalProgress(call) : undefined],
    ["Signed", isPending ? formatApprovers(call, resolveUserName) : undefined],
    ["System", call.host ?? call.system, "code"],
    ["Tenant", isPending && call.tenant !== undefined ? toVisibleJson(call.tenant) : undefined, "code"],
    ...call.budgets
      .filter(({ per }) => isPending && per !== "call")
      .map((budget): [string, string] => [
        "Budget",
        `${formatRemainingBudget(budget, getPendingAmount(call, budget))}, of ${formatLimit(budget)}`,
      ]),
  ];
  let isComplete = true;
  card.add("\n");
  for (const [label, text, style] of rows) {
    if (!text) continue;
    if (card.text.length + text.length > MAX_SUMMARY_LENGTH) isComplete = false;
    else card.add(`\n${label}: `).add(text, style);
  }
  return isComplete;
}

function addFooter(card: StyledText, { id }: PendingCall, head: Head): StyledText {
  return card.add("\nCall ").add(id, "code").add(`\nJournal head: seq ${head.seq}, `).add(head.hash, "code");
}

/** Appends an excerpt of `args`. Returns whether it is complete. */
function addArguments(card: StyledText, args: unknown): boolean {
  const maxLength = MAX_MESSAGE_LENGTH - RESERVED_LENGTH - card.text.length;
  const measureField = (field: Field) =>
    field.path.length + String(field.value).length > maxLength
      ? maxLength + 1
      : formatFieldLine(field).length;
  const { fields, isComplete, warnings } = createExcerpt(args, maxLength, measureField);
  if (fields.length > 0) card.add("\n\nArguments, with secrets masked:\n");
  card.add(fields.map(formatFieldLine).join("").trimEnd(), "pre");
  for (const warning of warnings) card.add(`\n⚠ ${warning}`);
  return isComplete;
}

function createAttachment({ id, agent, action, system, host, tenant, amounts, budgets, args }: PendingCall) {
  const bytes = Buffer.from(
    toVisibleIndentedJson({ id, agent, action, system, host, tenant, amounts, budgets, args }),
  );
  return bytes.length <= MAX_FILE_BYTES ? { name: `call-${id}.json`, bytes } : undefined;
}

/** Includes the Approve button only if the text or the attachment shows the complete call. */
function buildPendingCard(
  call: PendingCall,
  head: Head,
  resolveUserName: UserNameResolver,
  isSignedByServer: boolean,
): Card {
  const card = createHeading("Approval needed", call);
  const isSummaryComplete = addSummary(card, call, resolveUserName);
  const hasArguments = call.args !== undefined;
  const hasApproverOnlyText = call.maskedArgs !== undefined;
  const isComplete = hasArguments && addArguments(card, call.args) && isSummaryComplete;
  const needsAttachment = hasArguments && !isComplete && !hasApproverOnlyText;
  const file = needsAttachment ? createAttachment(call) : undefined;

  let approvalRefusal: string | undefined;
  if (isSignedByServer) approvalRefusal = SHARED_KEY_NOTICE;
  else if (hasApproverOnlyText) approvalRefusal = NOTICES.masked;
  else if (!hasArguments) approvalRefusal = NOTICES.missing;
  else if (needsAttachment && !file) approvalRefusal = NOTICES.tooLarge;

  const notice = approvalRefusal ?? (file && NOTICES.attached);
  if (notice) card.add("\n\n").add(`⚠ ${notice}`, "bold");

  const buttons = [{ text: "Reject", callback_data: `reject:${call.id}` }];
  if (!approvalRefusal) buttons.unshift({ text: "Approve", callback_data: `approve:${call.id}` });
  const { text, entities } = addFooter(card.add(`\n\nExpires ${formatTime(call.expiresAt)}`), call, head);
  return { text, entities, keyboard: { inline_keyboard: [buttons] }, file, approvalRefusal };
}

/** Omits the arguments, which the journal also deletes once a call is resolved. */
function buildResolvedCard(call: PendingCall, head: Head, resolveUserName: UserNameResolver): Card {
  const icon = call.status === "approved" || call.status === "used" ? "✅" : "❌";
  const card = createHeading(`${icon} ${formatApprovalStatus(call, resolveUserName)}`, call);
  addSummary(card, call, resolveUserName);
  const { text, entities } = addFooter(card.add("\n"), call, head);
  return { text, entities, keyboard: { inline_keyboard: [] } };
}

export const buildCard = (
  call: PendingCall,
  head: Head,
  resolveUserName: UserNameResolver,
  isSignedByServer = false,
): Card =>
  call.status === "pending"
    ? buildPendingCard(toMaskedCall(call), head, resolveUserName, isSignedByServer)
    : buildResolvedCard(call, head, resolveUserName);

export async function loadCard(operatorActions: OperatorActionService, call: PendingCall): Promise<Card> {
  const resolveUserName = await operatorActions.createNameResolver();
  return buildCard(
    call,
    operatorActions.desk.journal.head,
    resolveUserName,
    operatorActions.hasSignedApproval(call),
  );
}
