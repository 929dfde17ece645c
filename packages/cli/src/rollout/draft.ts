import { existsSync } from "node:fs";
import {
  type DraftTool,
  readMandateOperators,
  readPassport,
  renderMandateDraft,
} from "@spanward/gate/rollout";
import { readToolCalls } from "./tool-calls.ts";
import { parseToolDefinitions } from "./tool-spans.ts";

export interface DraftFlags {
  agent?: string;
  passport?: string;
  operator?: string[];
}

const findFile = (name: string) =>
  ["json", "yaml", "yml"].map((extension) => `${name}.${extension}`).find((path) => existsSync(path));

/** The agent and the operators default to those of the documents in the working directory. */
export async function draftFromTraces(files: string[], flags: DraftFlags): Promise<string> {
  const passportPath = flags.passport ?? findFile("passport");
  const passport = passportPath === undefined ? undefined : await readPassport(passportPath);
  const mandatePath = findFile("mandate");
  // The mandate may be unreadable because the shell has truncated it to receive this draft.
  const operators =
    flags.operator ?? (mandatePath ? await readMandateOperators(mandatePath).catch(() => []) : []);

  const definitions = new Map<string, DraftTool>();
  const calls = await readToolCalls(files, (record) => {
    for (const tool of parseToolDefinitions(record))
      definitions.set(tool.name, { ...definitions.get(tool.name), ...tool });
  });
  const tools = new Map<string, DraftTool & { calls: unknown[] }>();
  for (const { name, args, gate } of calls) {
    const tool = tools.get(name) ?? { ...definitions.get(name), name, calls: [] };
    tool.calls.push(args ?? gate?.args);
    tools.set(name, tool);
  }
  if (operators.length === 0)
    console.error(
      "warning: the draft is valid once it has an operator: pass --operator with the key that `spanward keygen` prints.",
    );
  return renderMandateDraft(tools.values(), { agent: flags.agent, passport, operators });
}
