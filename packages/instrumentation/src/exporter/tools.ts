import { type JournalRecord, openJournal } from "@spanward/journal";

/** The call counts of one tool in a journal. */
export interface ToolUse {
  /** The tool's name, or its digest if no name is stored. */
  tool: string;
  /** Tool spans that no decision covered. */
  ungated: number;
  allowed: number;
  denied: number;
  /** Calls that required approval. One that was then allowed or denied is also counted there. */
  awaited: number;
  /** The ISO timestamps of the first and last record. */
  first: string;
  last: string;
}

export interface ListToolsOptions {
  /** A directory or a `postgres://` URL. */
  journal: string;
}

const COLUMNS = { allow: "allowed", deny: "denied", await_human: "awaited" } as const;

function classifyRecord(record: JournalRecord, journalId: string) {
  if (record.type === "decision")
    return { key: record.action ?? record.action_digest, column: COLUMNS[record.decision] };
  // A decision attributed to this journal is counted from its decision record, or else is forged.
  if (record.type !== "observed" || record.kind === "masked" || record.witness?.journal === journalId)
    return undefined;
  return { key: record.tool, column: record.decision ? COLUMNS[record.decision] : ("ungated" as const) };
}

/** Returns the tools in a journal, in descending order of ungated calls. Requires the journal's keys. */
export async function listTools(options: ListToolsOptions): Promise<ToolUse[]> {
  const journal = await openJournal({ journal: options.journal });
  try {
    const names = new Map<string, string>();
    for (const digest of await journal.listAttachments("names"))
      names.set(digest, (await journal.readAttachment("names", digest)) ?? digest);

    const uses = new Map<string, ToolUse>();
    for await (const record of journal.read()) {
      const { key, column } = classifyRecord(record, journal.id) ?? {};
      if (!key || !column) continue;
      const tool = names.get(key) ?? key;
      const use = uses.get(tool) ?? {
        tool,
        ungated: 0,
        allowed: 0,
        denied: 0,
        awaited: 0,
        first: record.ts,
        last: "",
      };
      use[column]++;
      use.last = record.ts;
      uses.set(tool, use);
    }
    return [...uses.values()].sort((a, b) => b.ungated - a.ungated || a.tool.localeCompare(b.tool, "en"));
  } finally {
    await journal.close();
  }
}
