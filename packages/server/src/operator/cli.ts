import { type Command, InvalidArgumentError, Option } from "commander";

const importCommands = () => import("./commands.ts");

function parseTelegramId(text: string): number {
  if (/^-?[1-9]\d{0,14}$/.test(text)) return Number(text);
  throw new InvalidArgumentError(
    "Expected a numeric id, not a @username. The bot replies to /start with the id.",
  );
}

function parseTelegramUser(text: string): number | "none" {
  if (text.startsWith("-"))
    throw new InvalidArgumentError("Expected a user id. A negative id identifies a group.");
  return text === "none" ? text : parseTelegramId(text);
}

const addUserOptions = (command: Command) =>
  command
    .argument("<name>")
    .option("--password-stdin", "read the password from standard input")
    .option(
      "--telegram <user-id>",
      "the Telegram user whose presses count as theirs, or none",
      parseTelegramUser,
    )
    .addOption(
      new Option("--role <role>", "a viewer can look, but not decide").choices(["operator", "viewer"]),
    )
    .option("--json", "print JSON");

export function addPeopleCommands(program: Command): void {
  const people = program.command("people").description("who may sign in to the panel and decide in Telegram");
  addUserOptions(people.command("add"))
    .description("add a person, and print a new password once")
    .action(async (name, _, command) => (await importCommands()).addUser(name, command.optsWithGlobals()));
  addUserOptions(people.command("set"))
    .description("change a person; a new password signs them out everywhere")
    .addOption(new Option("--new-password", "print a new password once").conflicts("passwordStdin"))
    .action(async (name, _, command) => (await importCommands()).updateUser(name, command.optsWithGlobals()));
  people
    .command("remove <name>")
    .description("end a person's access at once; the journal still shows what they decided")
    .action(async (name, _, command) => (await importCommands()).removeUser(name, command.optsWithGlobals()));
  people
    .command("list")
    .description("list people")
    .option("--json", "print JSON")
    .action(async (_, command) => (await importCommands()).listUsers(command.optsWithGlobals()));
}

export function addPeopleOptions(serve: Command): void {
  serve
    .addOption(
      new Option("--operator-key <file>", "signs what people decide; without it they can only look").env(
        "SPANWARD_OPERATOR_KEY_FILE",
      ),
    )
    .option("--trace-url <template>", "where a trace is shown, with {traceId} and perhaps {spanId}")
    .option("--telegram-chat <id>", "send cards to this group, and not to each person", parseTelegramId)
    .option("--telegram-api <url>", "another Bot API server; the token comes from SPANWARD_TELEGRAM_TOKEN");
}
