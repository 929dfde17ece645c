export { buildOpenApiDocument } from "./api/openapi.ts";
export { ServerError } from "./errors.ts";
export { type RunningServer, type ServerOptions, startServer } from "./server.ts";
export { type Grant, type NewGrant, openTokens, type Tokens } from "./tokens.ts";
