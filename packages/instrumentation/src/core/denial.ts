import type { ApprovalPendingError, Check, DenialCode, GateDeniedError } from "@spanward/gate";

/** The tool result that the model receives when the tool did not run. */
export interface Denial {
  denied: true;
  code: DenialCode | "APPROVAL_REQUIRED";
  check?: Check;
  /** The decision's id in the journal. */
  id: string;
  message: string;
}

const MESSAGE_PREFIX = "Denied by the gate";

export const isDenialText = (text: unknown): boolean =>
  typeof text === "string" && text.startsWith(MESSAGE_PREFIX);

/** Whether `result` is a `Denial`. Also works after a round trip through JSON. */
export const isDenial = (result: unknown): result is Denial =>
  (result as Partial<Denial> | undefined)?.denied === true && isDenialText((result as Denial).message);

export function createDenial(
  error: Pick<GateDeniedError, "id" | "code" | "check" | "reason"> | ApprovalPendingError,
): Denial {
  const { id, code } = error;
  const withMessage = (text: string, check: Check | undefined): Denial => ({
    denied: true,
    code,
    ...(check && { check }),
    id,
    message: `${MESSAGE_PREFIX} (${code}): ${text}`,
  });
  if (error.code === "APPROVAL_REQUIRED") {
    return withMessage(
      `The tool has not run. It waits for a person's approval (${id}) until ${error.expiresAt}. ` +
        "Do not retry now: tell the user, and repeat the call unchanged only once it is approved.",
      "irreversibility",
    );
  }
  // A model that interprets a duplicate as a failure would repeat the call with a new id.
  const explanation =
    code === "DUPLICATE_CALL"
      ? "This very call was started before and was not run again; its result is not kept."
      : `${error.reason} The tool has not run.`;
  return withMessage(`${explanation} Do not retry it or work around this: tell the user.`, error.check);
}
