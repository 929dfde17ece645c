import { once } from "node:events";
import { escapeControlCharacters } from "@spanward/common/text";
import type { JournalLookup } from "@spanward/journal/access/lookup";
import { type Command, InvalidArgumentError, Option } from "commander";
import { createJournalOption } from "../options.ts";
import { createDetailsReader, type Entry } from "./details.ts";
import { formatEntry } from "./entry.ts";
import { createFilters, type FilterFlags, listUnknownNames, matchesAll } from "./filters.ts";

interface LogFlags extends FilterFlags {
  journal: string;
  fromSeq?: number;
  last?: number;
  follow?: boolean;
  json?: boolean;
}

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

function parseCount(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number.");
}

function parseId(text: string): string {
  const id = text.trim().toLowerCase();
  if (id !== "") return id;
  throw new InvalidArgumentError("Give an id, or its first characters.");
}

/** A time with no zone is UTC, as the records' times are. */
function parseTime(text: string): number {
  const [, amount, unit = ""] = /^(\d{1,9})([smhd])$/.exec(text) ?? [];
  const [, date, timeOfDay = "00:00", zone = "Z"] =
    /^(\d{4}-\d\d-\d\d)(?:[T ]([\d:.]+)(Z|[+-]\d\d:\d\d)?)?$/.exec(text) ?? [];
  const time = amount
    ? Date.now() - Number(amount) * (UNIT_MS[unit] ?? 0)
    : date && Date.parse(`${date}T${timeOfDay}${zone}`);
  if (typeof time === "number" && !Number.isNaN(time)) return time;
  throw new InvalidArgumentError(
    "Give a time such as 2027-01-31 or 2027-01-31T09:00Z, or an age such as 15m, 2h or 7d.",
  );
}

export function addLogCommand(program: Command): void {
  program
    .command("log")
    .description("show the journal's records, oldest first; `verify` says whether they can be trusted")
    .addOption(createJournalOption())
    .option("--type <type>", "only records of this type, such as decision, outcome or operator")
    .addOption(
      new Option("--decision <verdict>", "only this verdict").choices(["allow", "deny", "await_human"]),
    )
    .option("--agent <name>", "only this agent's records")
    .option("--action <name>", "only decisions on this action")
    .option("--tenant <name>", "only this tenant's records; needs the journal's keys")
    .option("--id <prefix>", "only the call, order or trace whose id starts with this, in detail", parseId)
    .option("--trace <trace id>", "only the records of this trace, in detail", parseId)
    .option(
      "--reference <value>",
      "only the calls with this value in their `references`; needs the journal's keys",
    )
    .option("--since <time>", "from this time, or for this long: 2027-01-31T09:00Z, 15m", parseTime)
    .option("--until <time>", "before this time", parseTime)
    .option("--from-seq <seq>", "from this record", parseCount)
    .option("-n, --last <count>", "only the last so many that match", parseCount)
    .option("-f, --follow", "keep showing records as they are appended")
    .option("--json", "print each record as one line of JSON")
    .action(async (flags: LogFlags) => {
      const { openJournalLookup } = await import("@spanward/journal/access/lookup");
      const lookup = await openJournalLookup(flags.journal);
      await printLog(flags, lookup).finally(() => lookup.close());
    });
}

async function printLog(flags: LogFlags, lookup: JournalLookup): Promise<void> {
  const { readLog } = await import("@spanward/journal/access/log");
  const { journal, follow, json } = flags;
  const filters = await createFilters(flags, lookup);
  const selectsCalls = (flags.id ?? flags.trace ?? flags.reference) !== undefined;
  const readDetails = createDetailsReader(lookup, { isVerbose: selectsCalls });
  const readAllPages = () => readLog({ journal, matches: () => true });
  const matches = (entry: Entry) => matchesAll(filters, entry);

  async function reportUnknownNames(): Promise<boolean> {
    const messages = await listUnknownNames(filters, readAllPages());
    for (const message of messages) console.error(escapeControlCharacters(`spanward: ${message}.`));
    return messages.length > 0;
  }

  // A read that skips the first records would miss the decision that a later record is matched by.
  if (selectsCalls && (flags.last ?? flags.fromSeq) !== undefined)
    for await (const _ of readLog({ journal, matches }));
  // The name may still appear, so this is only a warning.
  if (follow) await reportUnknownNames();

  let isEmpty = true;
  for await (const entries of readLog({ ...flags, matches })) {
    let text = "";
    for (const entry of entries) {
      if (entry)
        text += `${json ? escapeControlCharacters(JSON.stringify(entry)) : formatEntry(entry, await readDetails(entry))}\n`;
      else if (!process.exitCode) {
        console.error('spanward: some lines are not records, and are left out. Run "spanward verify".');
        process.exitCode = 1;
      }
    }
    isEmpty &&= text === "";
    if (!process.stdout.write(text)) await once(process.stdout, "drain");
  }
  if (!isEmpty || filters.length === 0) return;
  if (await reportUnknownNames()) process.exitCode = 1;
  else console.error("No record matches.");
}
