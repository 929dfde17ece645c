import { escapeLines } from "@spanward/common/terminal";
import { formatCount } from "@spanward/common/text";
import { type Command, InvalidArgumentError, Option } from "commander";
import { DEFAULTS, OBSERVE_MODE_NOTICE } from "../defaults.ts";
import { ServerError } from "../errors.ts";
import { addPeopleOptions } from "../operator/cli.ts";
import type { RunningServer, ServerOptions } from "../server.ts";
import type { Grant } from "../tokens.ts";
import { type DocumentFlags, isDatabaseUrl, loadDocuments, rethrowWithCliHint } from "./documents.ts";
import {
  createIntegerParser,
  createModeOption,
  createRateLimitOption,
  type GlobalFlags,
  parseNonEmptyString,
} from "./flags.ts";
import { stopOnSignal } from "./signals.ts";

const MAX_PORT = 65_535;
const MAX_BODY_BYTES_LIMIT = 64 * 2 ** 20;
const LOOPBACK_HOST_PATTERN = /^(127\.|::1$|localhost$)/;

type ServeFlags = ServerOptions & GlobalFlags & DocumentFlags & { host: string };

const appendValue = (value: string, previous: string[] = []) => [...previous, value];

function parseOrigin(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url;
  throw new InvalidArgumentError("Expected an http or https origin, with no path.");
}

function appendHostname(text: string, previous?: string[]): string[] {
  if (/^[\w.-]+$/.test(text)) return appendValue(text, previous);
  throw new InvalidArgumentError("Expected a hostname, with no scheme or port.");
}

export function addServeCommand(program: Command): void {
  const command = program
    .command("serve", { isDefault: true })
    .description("start the server (the default; `serve --help` has its options)")
    .option("--host <address>", "the address to listen on", parseNonEmptyString, DEFAULTS.host)
    .option(
      "--port <number>",
      "the port; 0 selects an unused one",
      createIntegerParser(0, MAX_PORT),
      DEFAULTS.port,
    )
    .option("--url <url>", "the public URL, if the server is behind a proxy", parseOrigin)
    .option("--allow-host <name>", "an additional hostname to accept (repeatable)", appendHostname)
    .addOption(
      new Option("--only <service>", "serve only the API and MCP, or only the panel and Telegram").choices([
        "api",
        "people",
      ]),
    )
    .option(
      "--passport <file>",
      "a passport to publish or observe (repeatable; default: beside the journal)",
      appendValue,
    )
    .option("--mandate <file>", "the mandate for the --passport at the same position", appendValue)
    .option("--create", "create the journal if it does not exist")
    .addOption(createModeOption())
    .addOption(createRateLimitOption())
    .option(
      "--max-body-bytes <number>",
      "the maximum size of a request body",
      createIntegerParser(1, MAX_BODY_BYTES_LIMIT),
      DEFAULTS.maxBodyBytes,
    )
    .allowExcessArguments()
    .action(() => runServeCommand(command).catch(rethrowWithCliHint));
  addPeopleOptions(command);
}

async function runServeCommand(command: Command): Promise<void> {
  const [unknownCommand] = command.args;
  if (unknownCommand !== undefined) command.error(`error: there is no command \`${unknownCommand}\``);
  const flags = command.optsWithGlobals<ServeFlags>();
  if (flags.only === "api" && command.getOptionValueSource("operatorKey") === "cli")
    throw new ServerError(
      "OPTION_INVALID",
      "--only api runs without an operator key; leave --operator-key out.",
    );
  const [{ startServer }, { openTokens }] = await Promise.all([
    import("../server.ts"),
    import("../tokens.ts"),
  ]);
  const isApiDisabled = flags.only === "people";
  const grants = isApiDisabled ? [] : await openTokens(flags.data).list();
  const isObserving = flags.mode === "observe";
  if (isObserving && isApiDisabled)
    throw new ServerError(
      "OPTION_INVALID",
      "--mode observe applies to the API, which --only people disables.",
    );
  const documents = isApiDisabled && !flags.passport ? [] : await loadDocuments(flags);
  const server = await startServer({ ...flags, observedDocuments: documents, people: { ...flags } });
  const files = documents.flatMap(({ passport, mandate }) => [passport, mandate]);
  stopOnSignal(server.close);

  const lines = [
    `Spanward is listening on ${server.url}`,
    ...(isObserving ? [OBSERVE_MODE_NOTICE] : []),
    `Journal   ${isDatabaseUrl(flags.journal) ? "in PostgreSQL" : flags.journal}`,
    ...(files.length > 0 ? [`Loaded    ${files.join(", ")}`] : []),
    ...(isApiDisabled ? [] : formatApiSummary(server, grants)),
    ...server.notes,
  ];
  if (!LOOPBACK_HOST_PATTERN.test(flags.host) && flags.url?.protocol !== "https:")
    lines.push(
      "Other machines can reach this server, and it speaks plain HTTP. Put TLS in front, and give --url.",
    );
  console.log(escapeLines(lines.join("\n")));
}

function formatApiSummary({ url, mandates }: RunningServer, grants: Grant[]): string[] {
  const agents = mandates.map(({ agent, mandateId }) => {
    const { length } = grants.filter((grant) => grant.agent === agent && grant.mandateId === mandateId);
    return `Agent     ${agent}, mandate ${mandateId}: ${length === 0 ? "no tokens" : formatCount(length, "token")}`;
  });
  return [
    ...agents,
    `API       ${url}/v1, described at /openapi.json`,
    `MCP       ${url}/mcp`,
    ...(grants.length === 0 ? ["To let a program in: spanward-server token add"] : []),
  ];
}
