import { resolve } from "node:path";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { type GateMode, openOperatorDesk } from "spanward/gate";
import { OBSERVE_MODE_NOTICE } from "../defaults.ts";
import { ServerError } from "../errors.ts";
import { createErrorReporter, logLine } from "../log.ts";
import { ObservingGates } from "../service/observing-gates.ts";
import { ApiService } from "../service/service.ts";
import { openTokens } from "../tokens.ts";
import { createMcpServer } from "./server.ts";

interface StdioOptions {
  journal: string;
  data: string;
  rateLimit: number;
  mode: GateMode;
}

/** Serves MCP on stdio, with direct access to the journal. Returns a function that stops the server. */
export async function serveOverStdio(token: string, { journal, data, rateLimit, mode }: StdioOptions) {
  const tokens = openTokens(data);
  if (!tokens.find(token))
    throw new ServerError(
      "TOKEN_INVALID",
      `The token is revoked, expired or not in ${resolve(data)}. A client may start this command in any directory, so pass absolute paths to --data and --journal.`,
    );
  const desk = await openOperatorDesk({ journal });
  const observingGates = mode === "observe" ? new ObservingGates(journal, desk) : undefined;
  if (observingGates) logLine(OBSERVE_MODE_NOTICE);
  const service = new ApiService({
    journal,
    desk,
    observingGates,
    tokens,
    rateLimit,
    report: createErrorReporter(logLine),
  });
  await createMcpServer(service, token).connect(new StdioServerTransport());
  return async () => {
    process.stdin.destroy();
    await service.stop();
    await desk.close();
  };
}
