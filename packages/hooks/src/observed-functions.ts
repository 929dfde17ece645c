import type { ModuleExports, PackageListener } from "./packages.ts";

/** A top-level function declaration in one of a package's ES modules. It need not be exported. */
export interface FunctionLocation {
  packageName: string;
  functionName: string;
}

/** Connects the module hooks, which are installed at start-up, to a subscriber that is loaded later. */
export interface FunctionObserver extends FunctionLocation {
  /** Whether the module hooks that rewrite the function are installed. */
  isInstalled: boolean;
  /** The namespaces of the modules in which the function was rewritten. */
  rewrittenModules: ModuleExports[];
  /** The exports of each loaded copy of the package, rewritten or not. */
  loadedModules: Set<ModuleExports>;
  /** Called with the function's arguments before each call. What it throws propagates to the caller. */
  onCall?(...args: unknown[]): void;
  /** Called after an addition to `loadedModules`. */
  onLoad?(): void;
}

/** The `Symbol.for` key of the global map of observers by package name, which rewritten modules read. */
export const OBSERVERS_KEY = "spanward.functionObservers.v1";

function getObservers(): Map<string, FunctionObserver> {
  const globals = globalThis as Record<symbol, Map<string, FunctionObserver> | undefined>;
  const key = Symbol.for(OBSERVERS_KEY);
  globals[key] ??= new Map();
  return globals[key];
}

/** Returns the entry for `PackageListeners` that makes `hookFutureEsModules` rewrite the function at `location`. */
export function observeFunction(location: FunctionLocation): [string, PackageListener] {
  const observer: FunctionObserver = getObservers().get(location.packageName) ?? {
    ...location,
    isInstalled: false,
    rewrittenModules: [],
    loadedModules: new Set(),
  };
  getObservers().set(location.packageName, observer);
  const recordModule: PackageListener = (exports) => {
    observer.loadedModules.add(exports);
    observer.onLoad?.();
  };
  return [location.packageName, recordModule];
}

/** Marks the observers of `packageNames` as installed, and returns the functions to rewrite. */
export function installObservers(packageNames: readonly string[]): FunctionLocation[] {
  const observers = packageNames.flatMap((name) => getObservers().get(name) ?? []);
  for (const observer of observers) observer.isInstalled = true;
  return observers.map(({ packageName, functionName }) => ({ packageName, functionName }));
}

/** Returns the observer of `packageName`, or undefined if no module hook rewrites that package. */
export function findFunctionObserver(packageName: string): FunctionObserver | undefined {
  const observer = getObservers().get(packageName);
  return observer?.isInstalled ? observer : undefined;
}

/** Whether `exported` is defined by a module that `observer` has rewritten. */
export const isFromRewrittenModule = (observer: FunctionObserver, exported: unknown): boolean =>
  observer.rewrittenModules.some((namespace) => Object.values(namespace).includes(exported));
