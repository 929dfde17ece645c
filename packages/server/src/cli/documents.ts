import { existsSync } from "node:fs";
import { join } from "node:path";
import type { GateMode } from "spanward/gate";
import { ServerError } from "../errors.ts";

export interface DocumentFlags {
  journal: string;
  passport?: string[];
  mandate?: string[];
  create?: boolean;
  mode?: GateMode | undefined;
}

export const isDatabaseUrl = (journal: string): boolean => journal.includes("://");

/**
 * Finds the passport and mandate (JSON or YAML) in the parent of the journal directory, where `spanward init`
 * writes them.
 */
function findDefaultDocuments(journal: string): [passport: string, mandate: string][] {
  if (isDatabaseUrl(journal)) return [];
  const [passport, mandate] = ["passport", "mandate"].map((kind) =>
    ["json", "yaml", "yml"].map((extension) => join(journal, "..", `${kind}.${extension}`)).find(existsSync),
  );
  return passport && mandate ? [[passport, mandate]] : [];
}

/**
 * Publishes the passports and mandates that are not superseded, and returns their file paths. This is how
 * edits take effect for an agent that uses the JSON API and has no gate of its own. In observe mode it only
 * archives them.
 */
export async function loadDocuments({ journal, passport = [], mandate = [], create, mode }: DocumentFlags) {
  if (passport.length !== mandate.length)
    throw new ServerError("OPTION_INVALID", "Give one --passport for each --mandate, in the same order.");
  const explicitPairs = passport.map((file, index): [string, string] => [file, mandate[index] ?? ""]);
  const pairs = explicitPairs.length > 0 ? explicitPairs : findDefaultDocuments(journal);
  if (create && pairs.length === 0)
    throw new ServerError("OPTION_INVALID", "--create needs a --passport and a --mandate.");
  const { createGate, publishDocuments } = await import("spanward/gate");
  const documents = pairs.map(([passport, mandate]) => ({ passport, mandate }));
  for (const pair of documents) {
    if (mode === "observe") await (await createGate({ ...pair, journal, create, mode })).close();
    else await publishDocuments({ ...pair, journal, create, restoreSuperseded: false });
  }
  return documents;
}

/**
 * Rethrows `error`. Replaces the message of JOURNAL_MISSING, which names library options, with one that names
 * CLI flags.
 */
export function rethrowWithCliHint(error: { code?: string }): never {
  if (error.code !== "JOURNAL_MISSING") throw error;
  throw new ServerError(
    error.code,
    "There is no journal here. Name one with --journal, or start one, with unspent budgets: `spanward init`, or `spanward-server --create`.",
  );
}
