import type { Session } from "node:inspector";
import type { LoadFnOutput } from "node:module";
import { loadBuiltin } from "./node.ts";
import { installObservers } from "./observed-functions.ts";
import { isEsEntryPoint, type ModuleExports, notifyListener, type PackageListeners } from "./packages.ts";
import { type LoaderOptions, rewriteModule } from "./rewrite-module.ts";

/** The built `loader.ts`, which is in the same directory as this code. */
const LOADER_FILE = "./module-loader.js";

/** By major version: the first release whose `registerHooks` works beside another loader's `register`. */
const SYNC_HOOK_VERSIONS: Record<number, [minor: number, patch: number]> = {
  22: [22, 3],
  24: [11, 1],
  25: [1, 0],
};
const SYNC_HOOK_MAJOR_VERSION = 26;

interface CompilableModule {
  exports: ModuleExports;
  _compile(source: string, filename: string, format: string): void;
}

type SyncLoadHook = (
  url: string,
  context: object,
  nextLoad: (url: string, context: object) => LoadFnOutput,
) => LoadFnOutput;

/**
 * Returns, synchronously, the module instance that `import specifier` resolves to in the file `parentPath`.
 * `require` would not do: it resolves to a package's CommonJS build, and under tsx it makes a copy.
 */
export function requireEsmSync(specifier: string, parentPath: string): ModuleExports {
  const filename = `${parentPath}.${crypto.randomUUID()}.mjs`;
  const Module = loadBuiltin("node:module");
  const module = Object.assign(new Module(filename), { filename }) as unknown as CompilableModule;
  module._compile(`export * from ${JSON.stringify(specifier)};`, filename, "module");
  return module.exports;
}

/** Lists the ES modules that this thread has parsed. Node.js exposes them only through the inspector. */
class ParsedModuleReader {
  #session: Session | undefined;
  #urls: string[] = [];

  /** Returns at least the URLs that are new since the last call. */
  readUrls(): string[] {
    if (!this.#session) {
      // The session is inside this process, and opens no port.
      this.#session = new (loadBuiltin("node:inspector").Session)();
      this.#session.connect();
      this.#session.on(
        "Debugger.scriptParsed",
        ({ params }) => params.isModule && this.#urls.push(params.url),
      );
      this.#session.post("Debugger.enable");
      this.#session.post("Debugger.setSkipAllPauses", { skip: true });
    }
    return this.#urls.splice(0);
  }

  close(): void {
    this.#session?.disconnect();
    this.#session = undefined;
    this.#urls = [];
  }
}

function notifyForUrls(listeners: PackageListeners, urls: string[]): void {
  const packageNames = [...listeners.keys()];
  for (const url of urls.filter((candidate) => isEsEntryPoint(candidate, packageNames))) {
    const path = loadBuiltin("node:url").fileURLToPath(url);
    notifyListener(listeners, path, requireEsmSync(url, path));
  }
}

/**
 * Reports the ES entry points of the packages in `listeners` that are already loaded. One that is linked but
 * not yet evaluated is evaluated now. Throws if an `import()` of one is in progress.
 */
export function hookLoadedEsModules(listeners: PackageListeners): void {
  const reader = new ParsedModuleReader();
  const urls = reader.readUrls();
  reader.close();
  notifyForUrls(listeners, urls);
}

/** Reports each ES entry point of the packages in `listeners` that is loaded from now on. */
export function hookFutureEsModules(listeners: PackageListeners): void {
  const packageNames = [...listeners.keys()];
  const options: LoaderOptions = {
    packageNames,
    observedFunctions: installObservers(packageNames),
    callbackKey: crypto.randomUUID(),
  };
  Object.defineProperty(globalThis, Symbol.for(options.callbackKey), {
    value: (url: string, exports: unknown) =>
      notifyListener(listeners, loadBuiltin("node:url").fileURLToPath(url), exports),
  });
  const Module = loadBuiltin("node:module");
  if (supportsSyncHooks()) {
    const load: SyncLoadHook = (url, context, nextLoad) =>
      rewriteModule(url, nextLoad(url, context), options);
    Reflect.get(Module, "registerHooks")({ load });
    return;
  }
  // The query makes a separate instance of the loader for each call.
  Module.register(`${LOADER_FILE}?${options.callbackKey}`, import.meta.url, { data: options });
  hookRequiredEsModules(listeners);
}

function supportsSyncHooks(): boolean {
  const [major = 0, minor = 0, patch = 0] = process.versions.node.split(".").map(Number);
  const [firstMinor, firstPatch] = SYNC_HOOK_VERSIONS[major] ?? [Number.POSITIVE_INFINITY, 0];
  return (
    major >= SYNC_HOOK_MAJOR_VERSION || minor > firstMinor || (minor === firstMinor && patch >= firstPatch)
  );
}

/** `require` of an ES module bypasses the loader thread for that module and for everything that it imports. */
function hookRequiredEsModules(listeners: PackageListeners): void {
  const { prototype } = loadBuiltin("node:module");
  const { isModuleNamespaceObject } = loadBuiltin("node:util").types;
  const originalRequire = prototype.require;
  const seenNamespaces = new WeakSet<object>();
  const reader = new ParsedModuleReader();
  prototype.require = function (id) {
    const exports = originalRequire.call(this, id);
    if (isModuleNamespaceObject(exports) && !seenNamespaces.has(exports)) {
      seenNamespaces.add(exports);
      // Opening a session lists every script again, so the calls in one tick share it.
      process.nextTick(() => reader.close());
      notifyForUrls(listeners, reader.readUrls());
    }
    return exports;
  };
}
