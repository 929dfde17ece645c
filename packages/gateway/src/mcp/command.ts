import { type Command, InvalidArgumentError, Option } from "commander";

const CREDENTIAL_STORES = ["env", "vault", "aws", "doppler"] as const;

export interface McpOptions {
  passport?: string;
  mandate?: string;
  journal?: string;
  create?: boolean;
  tenant?: string;
  approval: "wait" | "defer";
  to?: string;
  port?: number;
  env?: string[];
  credentialStore: (typeof CREDENTIAL_STORES)[number];
  credentialEnv?: string[];
  credentialHeader?: string[];
  allowMethod?: string[];
  observe?: boolean;
  draft?: boolean;
  agent?: string;
  operator?: string[];
}

const MAX_PORT = 65_535;

const appendValue = (value: string, values: string[] = []): string[] => [...values, value];

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text);
  throw new InvalidArgumentError(`It must be an integer from 0 to ${MAX_PORT}.`);
}

export function addMcpCommand(program: Command): void {
  program
    .command("mcp")
    .description("gate the tool calls of an MCP server, and mask everything that it returns")
    .usage("--passport FILE --mandate FILE --journal JOURNAL [options] (-- COMMAND [ARG…] | --to URL)")
    .argument("[command...]", "starts the upstream server, which speaks stdio")
    .passThroughOptions()
    .option("--to <url>", "the Streamable HTTP endpoint of the upstream server")
    .option("--passport <file>", "a JSON or YAML file")
    .option("--mandate <file>", "a JSON or YAML file")
    .addOption(
      new Option("--journal <directory or URL>", "the journal's directory, or its postgres:// URL").env(
        "SPANWARD_JOURNAL",
      ),
    )
    .option("--create", "create the journal if it does not exist")
    .option("--tenant <name>", "the tenant of every call, and of the credentials")
    .addOption(
      new Option("--approval <mode>", "how a call awaits approval")
        .choices(["wait", "defer"])
        .default("wait"),
    )
    .option("--port <number>", "serve Streamable HTTP on 127.0.0.1, instead of stdio", parsePort)
    .option("--env <name[=value]>", "pass a variable to the command (repeatable)", appendValue)
    .addOption(
      new Option("--credential-store <store>", "where credentials are read")
        .choices(CREDENTIAL_STORES)
        .default("env"),
    )
    .option(
      "--credential-env <variable=service>",
      "set a variable of the command to a service's credential (repeatable)",
      appendValue,
    )
    .option(
      "--credential-header <header=service>",
      "send a service's credential to --to in a header (repeatable)",
      appendValue,
    )
    .option("--allow-method <method>", "forward a non-standard method, ungated (repeatable)", appendValue)
    .option("--observe", "list and run every tool, and record the verdict that each call would have had")
    .option("--draft", "print a draft mandate for the upstream's tools, and exit")
    .option("--agent <name>", "with --draft: the agent's name")
    .option("--operator <public key>", "with --draft: an operator (repeatable)", appendValue)
    .action(async (command: string[], options: McpOptions) => {
      const { runMcpCommand } = await import("./run.ts");
      await runMcpCommand(command, options);
    });
}
