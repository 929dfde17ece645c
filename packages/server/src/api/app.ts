import { type Context, Hono } from "hono";
import { DEFAULTS } from "../defaults.ts";
import { OPERATIONS } from "../service/operations/index.ts";
import { createProblem } from "../service/problems.ts";
import type { ApiService } from "../service/service.ts";
import { buildOpenApiDocument } from "./openapi.ts";
import { createInputReader, getBearerToken, readJsonBody } from "./request.ts";
import { createJsonResponse, createProblemResponse } from "./response.ts";

export interface ApiOptions {
  maxBodyBytes?: number | undefined;
  healthOnly?: boolean | undefined;
}

/**
 * Creates the routes of the JSON API, `/openapi.json`, `/health` and `/mcp`. Other paths reach the app's
 * `notFound` handler.
 */
export function createApi(service: ApiService, options: ApiOptions = {}): Hono {
  const { maxBodyBytes = DEFAULTS.maxBodyBytes, healthOnly } = options;
  const app = new Hono().onError((error) => createProblemResponse(service.toProblem(error)));

  function addRoute(method: string, path: string, handler: (c: Context) => Promise<Response>) {
    app.all(path, async (c) => {
      if (c.req.method.replace("HEAD", "GET") === method) return handler(c);
      service.authenticate(getBearerToken(c));
      return createProblemResponse(createProblem("METHOD_NOT_ALLOWED", `Use ${method}.`), { allow: method });
    });
  }

  addRoute("GET", "/health", async () => {
    await service.checkHealth();
    return createJsonResponse({ status: "ok" });
  });
  if (healthOnly) return app;

  for (const operation of OPERATIONS) {
    const readInput = createInputReader(operation, maxBodyBytes);
    addRoute(operation.method, operation.path.replace(/\{(\w+)\}/g, ":$1"), async (c) => {
      const caller = service.authenticate(getBearerToken(c), operation.cost);
      const input = await readInput(c);
      return createJsonResponse(
        await service.callOperation(caller, operation, input, () => c.req.raw.signal.aborted),
      );
    });
  }

  addRoute("POST", "/mcp", async (c) => {
    const token = getBearerToken(c);
    service.authenticate(token);
    const message = await readJsonBody(c, maxBodyBytes);
    const { handleMcpRequest } = await import("../mcp/http.ts");
    return handleMcpRequest(service, token, c.req.raw, message);
  });

  let document: object | undefined;
  addRoute("GET", "/openapi.json", async () => {
    document ??= buildOpenApiDocument();
    return createJsonResponse(document);
  });

  return app.all("/v1/*", (c) => {
    service.authenticate(getBearerToken(c));
    return createProblemResponse(
      createProblem("ROUTE_UNKNOWN", "There is no such route. /openapi.json lists them."),
    );
  });
}
