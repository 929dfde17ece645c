import { escapeLines, printJson, printTable } from "@spanward/common/terminal";
import type { Command } from "commander";
import { ServerError } from "../errors.ts";
import { rethrowWithCliHint } from "./documents.ts";
import { createIntegerParser, type GlobalFlags, parseNonEmptyString } from "./flags.ts";

const DAY_MS = 86_400_000;
const MAX_VALIDITY_DAYS = 36_500;

interface AddFlags extends GlobalFlags {
  agent?: string;
  mandateId?: string;
  tenant?: string;
  name?: string;
  readOnly?: boolean;
  days?: number;
  json?: boolean;
}

const openTokenStore = async (data: string) => (await import("../tokens.ts")).openTokens(data);

export function addTokenCommands(program: Command): void {
  const token = program.command("token").description("add, list and revoke programs' tokens");

  token
    .command("add")
    .description("create a token, and print it once")
    .option("--agent <name>", "the agent that it acts as (default: the only one)", parseNonEmptyString)
    .option(
      "--mandate-id <id>",
      "the mandate that it acts under (default: the agent's only one)",
      parseNonEmptyString,
    )
    .option("--tenant <name>", "the only tenant that it can see and act for", parseNonEmptyString)
    .option("--read-only", "it can check and read, but not decide or change orders")
    .option(
      "--days <number>",
      "the number of days until it expires (default: never)",
      createIntegerParser(1, MAX_VALIDITY_DAYS),
    )
    .option("--name <label>", "a label that identifies its owner", parseNonEmptyString)
    .option("--json", "print it with its id and scope, as JSON")
    .action((_, command: Command) => addToken(command.optsWithGlobals()).catch(rethrowWithCliHint));

  token
    .command("list")
    .description("list the tokens, without their secrets")
    .option("--json", "print JSON")
    .action(async (_, command: Command) => {
      const { data, json } = command.optsWithGlobals<AddFlags>();
      const grants = await (await openTokenStore(data)).list();
      if (json) return printJson(grants);
      if (grants.length === 0)
        return console.log("There are no tokens. `spanward-server token add` makes one.");
      printTable(
        ["ID", "NAME", "AGENT", "MANDATE", "TENANT", "ACCESS", "CREATED", "EXPIRES"],
        grants.map((grant) => [
          grant.id,
          grant.name ?? "",
          grant.agent,
          grant.mandateId,
          grant.tenant ?? "(any)",
          grant.readOnly ? "read" : "full",
          grant.createdAt.slice(0, 10),
          grant.expiresAt?.slice(0, 10) ?? "never",
        ]),
      );
    });

  token
    .command("revoke")
    .description("revoke a token, effective from its next request")
    .argument("<id>", "its id, or the token itself")
    .action(async (id: string, _, command: Command) => {
      const tokens = await openTokenStore(command.optsWithGlobals<GlobalFlags>().data);
      if (!(await tokens.revoke(id.trim())))
        throw new ServerError(
          "TOKEN_UNKNOWN",
          "There is no such token. `spanward-server token list` has the ids.",
        );
      console.log("Revoked.");
    });
}

async function addToken({
  journal,
  data,
  tenant,
  name,
  readOnly,
  days,
  json,
  ...requested
}: AddFlags): Promise<void> {
  const { openOperatorDesk } = await import("spanward/gate");
  const desk = await openOperatorDesk({ journal });
  const views = await Promise.all([desk.agents(), desk.listObservers()]).finally(() => desk.close());
  const mandates = views.flat().flatMap((view) => view.mandates.map(({ mandate }) => mandate));
  const agent = selectName(
    "--agent",
    requested.agent,
    mandates.map(({ agent }) => agent),
  );
  const mandateIds = mandates.filter((mandate) => mandate.agent === agent).map(({ id }) => id);
  const mandateId = selectName("--mandate-id", requested.mandateId, mandateIds);
  const expiresAt = days === undefined ? undefined : new Date(Date.now() + days * DAY_MS).toISOString();
  const added = await (await openTokenStore(data)).add({
    name,
    agent,
    mandateId,
    tenant,
    readOnly,
    expiresAt,
  });
  if (json) return printJson(added);
  // Write only the token to stdout, so that a script can capture it.
  console.log(added.token);
  const scope = `${agent}${tenant === undefined ? "" : `, tenant ${tenant}`}`;
  console.error(escapeLines(`Token ${added.id} for ${scope}. Keep it now: only its hash is stored.`));
}

/**
 * Returns `requested` if it is in `names`, or the only name if `requested` is undefined. Otherwise throws an
 * error that names `flag`.
 */
function selectName(flag: string, requested: string | undefined, names: string[]): string {
  const distinctNames = [...new Set(names)];
  const [name, ...others] = distinctNames.filter((name) => name === (requested ?? name));
  if (name !== undefined && others.length === 0) return name;
  throw new ServerError(
    "OPTION_INVALID",
    names.length === 0
      ? "The journal contains no agent. Start the agent once, or `spanward-server` with --passport and --mandate."
      : `Give ${flag} with one of: ${distinctNames.join(", ")}.`,
  );
}
