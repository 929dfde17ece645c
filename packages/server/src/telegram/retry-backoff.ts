import { GrammyError, HttpError } from "grammy";

const INITIAL_DELAY_MS = 1000;
const MAX_DELAY_MS = 30_000;

function getErrorHint({ error_code: status, description, parameters }: GrammyError): string {
  if (parameters.migrate_to_chat_id)
    return `The group has a new id: give --telegram-chat=${parameters.migrate_to_chat_id}.`;
  if (status === 401 || status === 404) return "Check SPANWARD_TELEGRAM_TOKEN.";
  if (status === 409)
    return "The bot has a webhook, or another program polls it. Give Spanward a bot of its own.";
  if (status === 403 || description.includes("chat not found"))
    return "A person must send the bot /start, and a group must have it as a member.";
  return "";
}

/** Uses only the code of a network error, because its message contains the URL and therefore the token. */
function describeError(error: unknown): string {
  if (error instanceof GrammyError)
    return `${error.error_code} ${error.description}. ${getErrorHint(error)}`.trim();
  if (error instanceof HttpError) return `no valid response (${Object(error.error).code ?? "no code"}).`;
  return error instanceof Error ? error.message : "an unknown failure.";
}

/** Exponential backoff for one retried task. Consecutive failures with the same cause are logged once. */
export class RetryBackoff {
  readonly #taskName: string;
  readonly #log: (line: string) => void;
  #failureCount = 0;
  #lastLoggedCause: string | undefined;

  constructor(taskName: string, log: (line: string) => void) {
    this.#taskName = taskName;
    this.#log = log;
  }

  /** Logs `error`, and returns the delay in ms before the next attempt. */
  recordFailure(error: unknown): number {
    const cause = describeError(error);
    if (cause !== this.#lastLoggedCause) this.#log(`Telegram: ${this.#taskName} failed: ${cause}`);
    this.#lastLoggedCause = cause;
    const retryAfterSeconds = error instanceof GrammyError ? error.parameters.retry_after : undefined;
    if (retryAfterSeconds !== undefined) return retryAfterSeconds * 1000;
    return Math.min(INITIAL_DELAY_MS * 2 ** this.#failureCount++, MAX_DELAY_MS);
  }

  recordSuccess(): void {
    if (this.#lastLoggedCause) this.#log(`Telegram: ${this.#taskName} works again.`);
    this.#failureCount = 0;
    this.#lastLoggedCause = undefined;
  }
}
