import { isDeepStrictEqual } from "node:util";
import type { Journal } from "@spanward/journal";
import type { Masker } from "@spanward/mask";
import { parseEndpoint } from "../documents/hosts.ts";
import { resolvePointer } from "../documents/pointer.ts";
import { createApproverView } from "./approver-view.ts";
import type { ParsedRequest } from "./request-parser.ts";

/** The data that an approver sees for a pending call. It is stored as an attachment, never in a record. */
export interface Preview {
  /** For the approver: only opaque tokens are masked, so nothing that could change the call is hidden. */
  args: unknown;
  /** The fully masked arguments, for everyone but the approver. Set only if they differ from `args`. */
  maskedArgs?: unknown;
  tenant?: string | undefined;
  /** For an action that is a pattern: the name of the tool. */
  tool?: string | undefined;
  /** For an action with `system_from`: the host of the URL in the arguments. */
  host?: string | undefined;
}

/** With `pii`, these say whom or where a call affects, so the approver must see them. */
const DESTINATION_KINDS = new Set(["name", "address", "phone", "ip-address"]);

/** `args` is fully masked in both versions, so that a server of an earlier release sends no secret to a chat. */
interface StoredPreview extends Omit<Preview, "maskedArgs"> {
  v: 1 | 2;
  approverArgs?: unknown;
}

export function createPreview(
  { action, name, args = null, tenant }: ParsedRequest,
  masker: Masker,
): StoredPreview {
  const host = Array.isArray(action?.system)
    ? parseEndpoint(resolvePointer(args, action.system))?.host
    : undefined;
  const tool = action?.isPattern ? masker.text(name) : undefined;
  const maskedArgs = masker.value(args);
  const approverMasker = masker.except(({ kind }) => DESTINATION_KINDS.has(kind));
  const approverArgs = createApproverView(args, approverMasker.value(args), approverMasker);
  return isDeepStrictEqual(approverArgs, maskedArgs)
    ? { v: 1, args: maskedArgs, tenant, host, tool }
    : { v: 2, args: maskedArgs, approverArgs, tenant, host, tool };
}

/** Returns undefined once the call `id` is settled, or if its preview was lost. */
export async function readPreview(
  journal: Pick<Journal<unknown>, "readAttachment">,
  id: string,
): Promise<Preview | undefined> {
  const text = await journal.readAttachment("previews", id);
  if (text === undefined) return undefined;
  const { args, approverArgs, tenant, host, tool }: StoredPreview = JSON.parse(text);
  return approverArgs === undefined
    ? { args, tenant, host, tool }
    : { args: approverArgs, maskedArgs: args, tenant, host, tool };
}
