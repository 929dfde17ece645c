import { loadBuiltin } from "./node.ts";

let cachedResult: boolean | undefined;

/**
 * Whether this code runs in a bundle or outside Node.js. A bundle has its own copies of other packages too,
 * and no module hook sees them.
 */
export function isBundled(): boolean {
  cachedResult ??= !isInOwnPackage();
  return cachedResult;
}

function isInOwnPackage(): boolean {
  // A CommonJS bundle has no `import.meta.url`.
  const moduleUrl: string | undefined = import.meta.url;
  if (!moduleUrl?.startsWith("file:") || !globalThis.process?.getBuiltinModule) return false;
  const { existsSync, readFileSync } = loadBuiltin("node:fs");
  const { dirname, join } = loadBuiltin("node:path");
  const manifest = join(dirname(loadBuiltin("node:url").fileURLToPath(moduleUrl)), "../package.json");
  return existsSync(manifest) && /"name": "@?spanward["/]/.test(readFileSync(manifest, "utf8"));
}
