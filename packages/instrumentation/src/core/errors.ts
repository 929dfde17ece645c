export type InstrumentationErrorCode =
  "OPTION_INVALID" | "TOOL_CANNOT_BE_GATED" | "FRAMEWORK_NOT_INSTRUMENTED";

/** Thrown for an invalid option, or for a tool or framework that cannot be gated. */
export class InstrumentationError extends Error {
  override readonly name = "InstrumentationError";
  readonly code: InstrumentationErrorCode;

  constructor(code: InstrumentationErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export const createUngatableToolError = (name: string, reason: string) =>
  new InstrumentationError(
    "TOOL_CANNOT_BE_GATED",
    `The tool ${name} cannot be gated: ${reason}. Remove it, or let it run outside the mandate with { ungated: [${JSON.stringify(name)}] }.`,
  );

/** Throws if `unknownOptions` has a key, so that a mistyped option does not silently leave a default in effect. */
export function rejectUnknownOptions(owner: string, unknownOptions: object): void {
  const [optionName] = Object.keys(unknownOptions);
  if (optionName !== undefined)
    throw new InstrumentationError("OPTION_INVALID", `${owner} has no option "${optionName}".`);
}
