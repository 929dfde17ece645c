import type { ErrorHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { GateError } from "spanward/gate";
import { JournalError } from "spanward/journal";
import { ServerError } from "../errors.ts";
import { StandalonePage } from "./components/layout.tsx";
import type { PanelEnv } from "./context.ts";

const TITLES: Partial<Record<ContentfulStatusCode, string>> = {
  401: "Signed out",
  403: "Not allowed",
  404: "Not found",
  409: "Nothing changed",
  500: "Something went wrong",
  503: "The journal is unavailable",
};

function toStatusAndMessage(error: Error, isSignedIn: boolean): [ContentfulStatusCode, string] {
  if (error instanceof HTTPException)
    return [error.status, error.message || "That request was too large, or did not come from this panel."];
  if (error instanceof ServerError && error.code === "READ_ONLY") return [403, error.message];
  if (error instanceof GateError || (error instanceof ServerError && error.code === "NOT_PENDING"))
    return [409, error.message];
  if (error instanceof JournalError && isSignedIn) return [503, error.message];
  return [500, "The server's log has the cause."];
}

/**
 * Returns the handler that renders errors as pages. The client script shows the `data-problem` element as a
 * toast.
 */
export const createErrorHandler =
  (report: (error: unknown) => void): ErrorHandler<PanelEnv> =>
  (error, c) => {
    const [status, message] = toStatusAndMessage(error, c.get("session") !== undefined);
    if (status >= 500 && !c.req.raw.signal.aborted) report(error);
    return c.html(
      <StandalonePage title={TITLES[status] ?? "That did not work"}>
        <p data-problem>{message}</p>
        <a class="button" href="/">
          {status === 401 ? "Sign in" : "Back to the inbox"}
        </a>
      </StandalonePage>,
      status,
    );
  };
