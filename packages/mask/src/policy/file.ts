// The package's only I/O. It is here, and not in a caller, so that no masker can be created without the file.
import type * as Yaml from "yaml";
import { PolicyFileError } from "../errors.ts";
import type { MaskerOptions } from "../types.ts";
import { parsePolicy } from "./parse.ts";

const MAX_FILE_BYTES = 4 * 2 ** 20;

let cache: { path: string; options: MaskerOptions } | undefined;

/**
 * Returns the options in the file that `SPANWARD_CONFIG` names, or `undefined` if the variable is unset.
 * The file is read once. Throws `PolicyFileError`.
 */
export function loadPolicyFile(): MaskerOptions | undefined {
  const path = getPolicyPath();
  if (!path) return undefined;
  if (cache?.path !== path) cache = { path, options: parsePolicy(path, readText(path), loadYaml(path)) };
  return cache.options;
}

function getPolicyPath(): string | undefined {
  try {
    return globalThis.process.env.SPANWARD_CONFIG?.trim();
  } catch {
    // Edge runtimes have no environment, and Deno may deny access to it.
    return undefined;
  }
}

function readText(path: string): string {
  const createError = (problem: string) => new PolicyFileError(path, undefined, problem);
  const fs = globalThis.process.getBuiltinModule?.("node:fs");
  if (!fs)
    throw createError("This runtime has no file system. Unset the variable, and pass the options in code.");
  let bytes: Uint8Array | undefined;
  try {
    if (fs.statSync(path).size <= MAX_FILE_BYTES) bytes = fs.readFileSync(path);
  } catch (error) {
    throw createError(`The file cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
  if (!bytes) throw createError(`The file is larger than ${MAX_FILE_BYTES} bytes.`);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw createError("The file is not valid UTF-8. Save it with the encoding UTF-8.");
  }
}

/** Loaded on demand, so that a process with no policy file does not load the parser. */
function loadYaml(path: string): typeof Yaml {
  try {
    // A CommonJS bundle has no `import.meta.url`.
    const origin = import.meta.url ?? process.argv[1];
    return globalThis.process.getBuiltinModule("node:module").createRequire(origin)("yaml");
  } catch {
    throw new PolicyFileError(
      path,
      undefined,
      'The package "yaml" was not found. Install it beside the bundle.',
    );
  }
}
