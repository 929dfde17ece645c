import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import { type GateMode, openOperatorDesk } from "spanward/gate";
import { z } from "zod";
import { createApi } from "./api/app.ts";
import { createHostGuard } from "./api/hosts.ts";
import { createProblemResponse } from "./api/response.ts";
import { DEFAULTS } from "./defaults.ts";
import { ServerError } from "./errors.ts";
import { createErrorReporter, logLine, validateMaskingPolicy } from "./log.ts";
import type { OperatorServices, OperatorServicesOptions } from "./operator/services.ts";
import { type DocumentPair, ObservingGates } from "./service/observing-gates.ts";
import { createProblem } from "./service/problems.ts";
import { ApiService } from "./service/service.ts";
import { openTokens } from "./tokens.ts";

const IDLE_POLL_INTERVAL_MS = 20;

/** How long `close()` waits for in-flight requests before it destroys their connections. */
const SHUTDOWN_TIMEOUT_MS = 10_000;

export interface ServerOptions {
  /** The directory or `postgres://` URL of an existing journal. */
  journal: string;
  /** The directory for tokens and users. Default `.spanward-server`. */
  data?: string | undefined;
  /** Default 127.0.0.1. */
  host?: string | undefined;
  /** Default 7420. With 0, the operating system assigns a port. */
  port?: number | undefined;
  /** The public URL, if it differs from the listening address. */
  url?: URL | undefined;
  /** Additional hostnames to accept in the Host header. */
  allowHost?: readonly string[] | undefined;
  /**
   * Serves only the API and MCP (`api`), or only the panel and Telegram (`people`). `api` never reads an
   * operator key.
   */
  only?: "api" | "people" | undefined;
  /** With `observe`, the API and MCP record each verdict and allow every call. Default `enforce`. */
  mode?: GateMode | undefined;
  /** With `mode: "observe"`: the documents to evaluate instead of the journal's. They are not published. */
  observedDocuments?: readonly DocumentPair[] | undefined;
  /** Requests per second per token. Default 2,000. */
  rateLimit?: number | undefined;
  /** Default 1 MiB. */
  maxBodyBytes?: number | undefined;
  /** Options for the panel and Telegram, such as `operatorKey`. */
  people?: Record<string, unknown> | undefined;
  log?: ((line: string) => void) | undefined;
}

/**
 * The options for which an invalid value would weaken security. For example, an empty `host` binds all
 * interfaces.
 */
const securityOptionsSchema = z.object({
  host: z.string().min(1).optional(),
  only: z.enum(["api", "people"]).optional(),
  mode: z.enum(["enforce", "observe"]).optional(),
  rateLimit: z.int().positive().optional(),
  maxBodyBytes: z.int().positive().optional(),
});

export interface RunningServer {
  /** The server's origin, without a trailing slash. */
  url: string;
  port: number;
  /** The mandates in the journal at start-up. */
  mandates: { agent: string; mandateId: string }[];
  /** Start-up messages from the panel and Telegram. */
  notes: string[];
  /** Completes in-flight requests, then closes the journal. */
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { error } = securityOptionsSchema.safeParse(options);
  if (error) throw new ServerError("OPTION_INVALID", z.prettifyError(error));
  validateMaskingPolicy();
  const { journal, only, data = DEFAULTS.data, host = DEFAULTS.host, log = logLine } = options;
  const desk = await openOperatorDesk({ journal });
  const report = createErrorReporter(log);
  const observingGates = options.mode === "observe" ? new ObservingGates(journal, desk) : undefined;
  const service = new ApiService({
    journal,
    desk,
    tokens: openTokens(data),
    rateLimit: options.rateLimit,
    observingGates,
    report,
  });
  const listener = createServer();
  let operatorServices: OperatorServices | undefined;
  let closing: Promise<void> | undefined;

  async function close() {
    try {
      await Promise.all([service.stop(), drainConnections(listener), operatorServices?.close()]);
    } finally {
      await desk.close();
    }
  }

  try {
    for (const documents of options.observedDocuments ?? []) await observingGates?.addDocuments(documents);
    const agents = [...(await desk.agents()), ...(observingGates ? await desk.listObservers() : [])];
    const mandates = agents.flatMap(({ agent, mandates }) =>
      mandates.map(({ mandate }) => ({ agent, mandateId: mandate.id })),
    );
    const port = await listen(listener, host, options.port ?? DEFAULTS.port);
    const url = options.url ?? getLocalUrl(host, port);
    const checkHost = createHostGuard(url, options.allowHost ?? []);
    const api = createApi(service, { maxBodyBytes: options.maxBodyBytes, healthOnly: only === "people" });
    // The operator services need the bound port, so they start after `listen`. Earlier requests await this
    // promise.
    const operatorServicesPromise =
      only === "api"
        ? undefined
        : loadOperatorServices({
            journal,
            desk,
            dataDirectory: data,
            url,
            log,
            flags: options.people ?? {},
          });
    api.notFound(
      async (c) => (await operatorServicesPromise)?.app.fetch(c.req.raw, c.env) ?? createNotFoundResponse(),
    );
    const handleRequest: Hono["fetch"] = (request, env) => {
      const hostProblem = checkHost(request);
      return hostProblem ? createProblemResponse(hostProblem) : api.fetch(request, env);
    };
    listener.on("request", getRequestListener(handleRequest));
    operatorServices = await operatorServicesPromise;
    return {
      url: url.origin,
      port,
      mandates: [...new Map(mandates.map((entry) => [JSON.stringify(entry), entry])).values()],
      notes: operatorServices?.notes ?? [],
      close: () => (closing ??= close()),
    };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Imports the panel and the bot on demand, so that an API-only process does not load them. */
async function loadOperatorServices(options: OperatorServicesOptions): Promise<OperatorServices> {
  const { startOperatorServices } = await import("./operator/services.ts");
  return startOperatorServices(options);
}

const createNotFoundResponse = () =>
  createProblemResponse(createProblem("ROUTE_UNKNOWN", "This process serves only the API."));

function getLocalUrl(host: string, port: number): URL {
  if (host === "0.0.0.0" || host === "::") return new URL(`http://localhost:${port}`);
  const hostname = isIPv6(host) ? `[${host}]` : host;
  return new URL(`http://${hostname}:${port}`);
}

async function listen(listener: Server, host: string, port: number): Promise<number> {
  await once(listener.listen(port, host), "listening").catch(({ code }: NodeJS.ErrnoException) => {
    const cause = code === "EADDRINUSE" ? "the address is in use; choose another with --port" : code;
    throw new ServerError("LISTEN_FAILED", `Cannot listen on ${host}, port ${port}: ${cause}.`);
  });
  return (listener.address() as AddressInfo).port;
}

async function drainConnections(listener: Server): Promise<void> {
  // A keep-alive connection becomes idle only after its last response, so poll for idle connections.
  const idleTimer = setInterval(() => listener.closeIdleConnections(), IDLE_POLL_INTERVAL_MS);
  const shutdownTimer = setTimeout(() => listener.closeAllConnections(), SHUTDOWN_TIMEOUT_MS);
  await new Promise((resolve) => listener.close(resolve));
  clearInterval(idleTimer);
  clearTimeout(shutdownTimer);
}
