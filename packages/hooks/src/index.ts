export { isBundled } from "./bundle.ts";
export { hookCommonJsModules } from "./commonjs.ts";
export { hookFutureEsModules, hookLoadedEsModules, requireEsmSync } from "./es-modules.ts";
export { loadBuiltin, requireFrom } from "./node.ts";
export { findFunctionObserver, isFromRewrittenModule, observeFunction } from "./observed-functions.ts";
export type { ModuleExports, PackageListener, PackageListeners } from "./packages.ts";
