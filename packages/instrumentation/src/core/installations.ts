import { join } from "node:path";
import { requireFrom } from "@spanward/hooks";

function tryResolve(parentFile: string | undefined, specifier: string): string | undefined {
  try {
    return parentFile && requireFrom(parentFile).resolve(specifier);
  } catch {
    return undefined;
  }
}

const getWorkingDirectoryFile = (): string => join(process.cwd(), "index.js");

/** Returns the path of the script that Node.js was started with, if there is one. */
export const resolveEntryScript = (): string | undefined =>
  process.argv[1] ? tryResolve(getWorkingDirectoryFile(), process.argv[1]) : undefined;

/**
 * Resolves each of `specifiers` from the file of the one before it, and returns the distinct files of the last.
 * The first is resolved from the entry script, from the working directory and from this package.
 */
export function resolveInstallations(specifiers: readonly string[]): Set<string> {
  const origins = [resolveEntryScript(), getWorkingDirectoryFile(), import.meta.url];
  return new Set(origins.flatMap((origin) => specifiers.reduce(tryResolve, origin) ?? []));
}
