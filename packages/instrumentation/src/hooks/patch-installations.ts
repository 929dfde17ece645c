import { hookCommonJsModules, isBundled, requireEsmSync, requireFrom } from "@spanward/hooks";
import { resolveInstallations } from "../core/installations.ts";
import { createInstrumentationError, type Framework, markPatched } from "./activations.ts";

/** Where a framework that has both an ES build and a CommonJS build exports the classes to patch. */
export interface FrameworkModules {
  /** Arguments for `resolveInstallations`. The last specifier of each chain is the module to patch. */
  specifierChains: string[][];
  /** Files to load in place of that module, relative to it. */
  internalFiles?: { esm: string; commonJs: string };
  /** The CommonJS files to patch by package name, as `hookCommonJsModules` takes them. */
  commonJsFiles: Record<string, string[]>;
}

function loadBuilds(specifier: string, file: string, { internalFiles }: FrameworkModules) {
  // Synchronous, because a tool could run before an `import()` resolves.
  const esmBuild = requireEsmSync(internalFiles?.esm ?? specifier, file);
  // A bundle cannot load the CommonJS hook's library, so it loads the CommonJS build at once.
  return isBundled() ? [esmBuild, requireFrom(file)(internalFiles?.commonJs ?? file)] : [esmBuild];
}

/**
 * Patches the ES build of each installation that can be resolved, and every CommonJS copy as it is loaded.
 * Returns whether an installation was found. Throws if one cannot be loaded or has an unsupported version.
 */
export function patchInstallations({ name, patchModule }: Framework, modules: FrameworkModules): boolean {
  const specifiersByFile = new Map<string, string>();
  for (const chain of modules.specifierChains)
    for (const file of resolveInstallations(chain)) specifiersByFile.set(file, String(chain.at(-1)));

  for (const [file, specifier] of specifiersByFile) {
    let builds: Record<string, unknown>[];
    try {
      builds = loadBuilds(specifier, file, modules);
    } catch (error) {
      const reason = `${specifier} cannot be loaded synchronously; an import() of it may be in progress`;
      throw createInstrumentationError(name, reason, error);
    }
    if (!builds.every(patchModule))
      throw createInstrumentationError(name, `this version of ${specifier} lacks the expected exports`);
  }

  if (!isBundled() && markPatched(modules)) {
    const packages = Object.entries(modules.commonJsFiles);
    hookCommonJsModules(
      new Map(packages.map(([packageName]) => [packageName, patchModule])),
      packages.flatMap(([packageName, files]) => files.map((file) => `${packageName}/${file}`)),
    );
  }
  return specifiersByFile.size > 0;
}
