import { Console } from "node:console";
import { createGate, renderMandateDraft } from "spanward/gate";
import type { McpOptions } from "./command.ts";
import { serveHttp } from "./downstream/http.ts";
import { serveStdio } from "./downstream/stdio.ts";
import { logMessage } from "./log.ts";
import { CALL_TOOL } from "./messages.ts";
import { createUpstream } from "./upstream/create.ts";
import { createCredentialStore } from "./upstream/credentials.ts";
import { listUpstreamTools } from "./upstream/list-tools.ts";

/** Returns a signal that aborts when the process is asked to end. */
function createShutdownSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => controller.abort());
  return controller.signal;
}

export async function runMcpCommand(command: string[], options: McpOptions): Promise<void> {
  // A client that exits closes this pipe, and the child process must still be stopped.
  process.stderr.on("error", () => {});
  // Standard output carries only the protocol or the draft, whatever a library logs.
  globalThis.console = new Console(process.stderr);
  const credentials = createCredentialStore(options);
  const upstream = await createUpstream(command, options, credentials);
  if (options.draft) {
    const tools = await listUpstreamTools(upstream, createShutdownSignal());
    const system = options.to === undefined ? undefined : new URL(options.to).hostname;
    process.stdout.write(
      renderMandateDraft(tools, { agent: options.agent, operators: options.operator, system }),
    );
    return;
  }

  const { passport, mandate, journal, create, tenant, approval, port } = options;
  if (!passport || !mandate || !journal) throw new Error("--passport, --mandate and --journal are required.");
  const allowedMethods = new Set(options.allowMethod);
  if (allowedMethods.has(CALL_TOOL))
    throw new Error(`--allow-method cannot exempt ${CALL_TOOL} from the gate.`);
  const mode = options.observe ? "observe" : "enforce";
  const gate = await createGate({ passport, mandate, journal, create, credentials, mode });
  if (options.observe) logMessage("Observe mode: every tool runs, whatever the mandate says.");
  try {
    const settings = { gate, upstream, scope: { tenant }, approval, allowedMethods };
    const signal = createShutdownSignal();
    await (port === undefined ? serveStdio(settings, signal) : serveHttp(settings, port, signal));
  } finally {
    await gate.close();
  }
}
