export type JournalErrorCode =
  | "JOURNAL_MISSING"
  | "JOURNAL_EXISTS"
  | "JOURNAL_INVALID_OPTION"
  | "JOURNAL_INVALID_RECORD"
  | "JOURNAL_KEYS_MISSING"
  | "JOURNAL_KEYS_WRONG"
  | "JOURNAL_LOCKED"
  | "JOURNAL_LOCK_UNAVAILABLE"
  | "JOURNAL_UNAVAILABLE"
  | "JOURNAL_WRITE_FAILED"
  | "JOURNAL_WRITE_UNCERTAIN"
  | "JOURNAL_REPLACED"
  | "JOURNAL_TRUNCATED"
  | "JOURNAL_BAD_CHECKPOINT"
  | "JOURNAL_BROKEN"
  | "JOURNAL_UNKNOWN_VERSION"
  | "JOURNAL_CLOSED";

/** A journal operation failed. `message` never contains a record's values, a key or a password. */
export class JournalError extends Error {
  override readonly name = "JournalError";
  readonly code: JournalErrorCode;

  constructor(code: JournalErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** The store did not respond within `lockTimeoutMs`. */
export class StoreTimeoutError extends JournalError {}

export const getErrorCode = (error: unknown): unknown =>
  error instanceof Error && "code" in error ? error.code : undefined;

export const getErrorMessage = (error: unknown): string =>
  error instanceof Error ? error.message || String(getErrorCode(error)) : String(error);

/** Wraps `error` in a JournalError with `code`. A JournalError is returned unchanged. */
export function toJournalError(error: unknown, code: JournalErrorCode, context: string): JournalError {
  return error instanceof JournalError
    ? error
    : new JournalError(code, `${context}: ${getErrorMessage(error)}`, { cause: error });
}
