import { loadBuiltin } from "./node.ts";

export type ModuleExports = Readonly<Record<string, unknown>>;

/**
 * Called for modules of one package, after each is evaluated, with the package's version. It may be called
 * more than once for the same exports. What it throws propagates to the `require` or `import` that is running.
 */
export type PackageListener = (exports: ModuleExports, version: string) => void;

/** Listeners by package name. */
export type PackageListeners = ReadonlyMap<string, PackageListener>;

/** Captures the innermost package's directory and name from a path or a URL. */
const PACKAGE_PATH = /^(.*[\\/]node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+))[\\/]/;
const ES_ENTRY_FILE = /\/index\.m?js$/;

const versionsByDirectory = new Map<string, string>();

export const getPackageName = (path: string): string =>
  PACKAGE_PATH.exec(path)?.[2]?.replace("\\", "/") ?? "";

/** Whether `url` is an entry point of one of the packages `packageNames`. */
export const isEsEntryPoint = (url: string, packageNames: readonly string[]): boolean =>
  url.startsWith("file:") && ES_ENTRY_FILE.test(url) && packageNames.includes(getPackageName(url));

/** Calls the listener, if there is one, of the package that contains the file at `path`. */
export function notifyListener(listeners: PackageListeners, path: string, exports: unknown): void {
  const listener = listeners.get(getPackageName(path));
  const directory = PACKAGE_PATH.exec(path)?.[1];
  if (listener && directory) listener(Object(exports), readVersion(directory));
}

function readVersion(directory: string): string {
  let version = versionsByDirectory.get(directory);
  if (version === undefined) {
    const manifest = loadBuiltin("node:fs").readFileSync(`${directory}/package.json`, "utf8");
    version = String(JSON.parse(manifest).version);
    versionsByDirectory.set(directory, version);
  }
  return version;
}
