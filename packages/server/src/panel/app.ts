import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { csrf } from "hono/csrf";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";
import { ServerError } from "../errors.ts";
import { createErrorReporter } from "../log.ts";
import type { OperatorActionService } from "../operator/action-service.ts";
import { createAccessRoutes } from "./access/routes.tsx";
import { SessionStore } from "./access/sessions.ts";
import { agentRoutes } from "./agents/routes.tsx";
import { assetRoutes } from "./assets.ts";
import { callRoutes } from "./calls/routes.tsx";
import type { PanelEnv } from "./context.ts";
import { createErrorHandler } from "./error-handler.tsx";
import { DecisionHistogram } from "./journal/histogram.ts";
import { createJournalRoutes } from "./journal/routes.tsx";
import { BackgroundVerifier } from "./journal/verification.tsx";
import { TenantNameCache } from "./tenants.ts";

const HSTS_MAX_AGE_SECONDS = 180 * 86_400;
const MAX_FORM_BYTES = 32 * 1024;

export interface PanelOptions {
  operatorActions: OperatorActionService;
  /** The journal's directory or URL, for verification and export. */
  journal: string;
  dataDirectory: string;
  url: URL;
  traceUrl?: string | undefined;
  log(line: string): void;
}

const createSecurityHeaders = (url: URL) =>
  secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: ["'none'"],
      scriptSrc: ["'self'"],
      styleSrc: ["'self'"],
      imgSrc: ["'self'"],
      connectSrc: ["'self'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
      baseUri: ["'none'"],
    },
    // With `no-referrer`, browsers send `Origin: null` for form submissions.
    referrerPolicy: "same-origin",
    strictTransportSecurity: url.protocol === "https:" && `max-age=${HSTS_MAX_AGE_SECONDS}`,
    xFrameOptions: "DENY",
  });

export function createPanel({ operatorActions, journal, dataDirectory, url, traceUrl, log }: PanelOptions) {
  if (traceUrl !== undefined && !/^https?:\/\/.*\{traceId\}/.test(traceUrl))
    throw new ServerError("OPTION_INVALID", "--trace-url must be an http or https URL with {traceId} in it.");
  const report = createErrorReporter(log);
  const histogram = new DecisionHistogram(operatorActions.desk.journal, report);
  const verifier = new BackgroundVerifier(journal);
  const tenants = new TenantNameCache(operatorActions.desk.journal);
  const app = new Hono<PanelEnv>()
    .use(createSecurityHeaders(url))
    .route("/", assetRoutes)
    .use((c, next) => {
      c.header("Cache-Control", "no-store");
      c.set("operatorActions", operatorActions);
      c.set("tenants", tenants);
      c.set("traceUrl", traceUrl);
      return next();
    })
    // An Origin check protects the sign-in form, which has no session and therefore no CSRF token.
    .use(csrf({ origin: (origin, c) => origin === url.origin || origin === new URL(c.req.url).origin }))
    .use(bodyLimit({ maxSize: MAX_FORM_BYTES }))
    .route("/", createAccessRoutes(new SessionStore(dataDirectory, operatorActions.users, url)))
    .route("/", callRoutes)
    .route("/", agentRoutes)
    .route("/", createJournalRoutes(journal, histogram, verifier))
    .all("*", () => {
      throw new HTTPException(404, { message: "There is no such page." });
    })
    .onError(createErrorHandler(report));
  return { app, close: () => Promise.all([histogram.close(), verifier.close()]) };
}
