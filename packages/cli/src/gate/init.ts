import { existsSync } from "node:fs";
import { appendFile, readFile, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { escapeLines } from "@spanward/common/terminal";
import type { Mandate, Passport } from "@spanward/gate";
import type { Command } from "commander";

const DOCUMENT_FILES = { passport: "passport.json", mandate: "mandate.json" };
const JOURNAL_DIRECTORY = ".spanward";
const YEAR_MS = 365 * 86_400_000;

interface InitOptions {
  agent?: string;
  operatorKey?: string;
}

export function addInitCommands(program: Command): void {
  program
    .command("init")
    .description("write a passport and a mandate here, and create a journal and an operator key")
    .option("--agent <name>", "the agent's name (default: this directory's)")
    .option(
      "--operator-key <file>",
      "the key to use, or to create (default: one in your configuration directory)",
    )
    .action(initializeProject);

  program
    .command("keygen")
    .description("create an operator key, and print its public key for the mandate")
    .requiredOption("--out <file>", "where the private key goes; keep it from the agent")
    .action(async ({ out }: { out: string }) => {
      const { createOperatorKey } = await import("@spanward/gate/operator/keys");
      console.log((await createOperatorKey(out)).publicKey);
    });
}

async function initializeProject(options: InitOptions): Promise<void> {
  const { createGate, createOperatorKey, readOperatorKey } = await import("@spanward/gate");
  const existingFile = Object.values(DOCUMENT_FILES).find((file) => existsSync(file));
  if (existingFile)
    throw new Error(
      `${existingFile} exists already, and init replaces nothing. \`spanward validate\` checks it.`,
    );

  const agent =
    options.agent ??
    (basename(process.cwd())
      .match(/\w[\w.-]{0,63}/g)
      ?.join("-") ||
      "agent");
  const keyFile =
    options.operatorKey ??
    join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "spanward", "operator.pem");
  const key = await (existsSync(keyFile) ? readOperatorKey : createOperatorKey)(keyFile);
  const documents = createStarterDocuments(agent, key.publicKey);
  // Create the journal first, so that a failure leaves no document files that would block a retry.
  await (await createGate({ ...documents, journal: JOURNAL_DIRECTORY, create: true })).close();
  for (const kind of ["passport", "mandate"] as const) {
    await writeFile(DOCUMENT_FILES[kind], `${JSON.stringify(documents[kind], null, 2)}\n`, { flag: "wx" });
  }
  await addToGitignore(JOURNAL_DIRECTORY);

  console.log(
    escapeLines(`passport.json  who ${agent} is, and what it never does
mandate.json   the tools that it may call; replace the two examples with yours
${JOURNAL_DIRECTORY}/     the journal, kept out of git
Operator key:  ${keyFile} (keep it from the agent)

In your agent:
  import { createGate } from "spanward";
  const gate = await createGate({ passport: "passport.json", mandate: "mandate.json", journal: "${JOURNAL_DIRECTORY}" });
  const send = gate.tool("send_message", async (args) => { /* ... */ });

When a call waits for you:
  spanward pending
  spanward approve ID --operator-key ${keyFile}`),
  );
}

function createStarterDocuments(agent: string, operator: string): { passport: Passport; mandate: Mandate } {
  const valid_until = `${new Date(Date.now() + YEAR_MS).toISOString().slice(0, 10)}T00:00:00Z`;
  const getSchemaPath = (kind: string) => `./node_modules/spanward/schemas/${kind}.schema.json`;
  return {
    passport: {
      $schema: getSchemaPath("passport"),
      agent,
      version: "0.1.0",
      purpose: "Reads pages and sends messages",
      never: [{ actions: ["delete_*"], says: "Deletes nothing" }],
      risk: "limited",
      valid_until,
    },
    mandate: {
      $schema: getSchemaPath("mandate"),
      id: agent,
      agent,
      valid_until,
      systems: ["example.com", "*.example.com"],
      actions: {
        fetch_page: { system_from: "/url", irreversible: false },
        send_message: { system: "api.example.com", irreversible: true, spends: { messages: 1 } },
      },
      limits: [
        { meter: "messages", max: 20, per: "day" },
        { meter: "calls", max: 600, per: "minute" },
      ],
      operators: [operator],
    },
  };
}

async function addToGitignore(directory: string): Promise<void> {
  const rules = existsSync(".gitignore") ? await readFile(".gitignore", "utf8") : "";
  if (rules.split(/\r?\n/).some((rule) => rule.replaceAll("/", "") === directory)) return;
  await appendFile(".gitignore", `${rules === "" || rules.endsWith("\n") ? "" : "\n"}${directory}/\n`);
}
