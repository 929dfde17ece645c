import type * as RequireInTheMiddle from "require-in-the-middle";
import { requireFrom } from "./node.ts";
import { notifyListener, type PackageListeners } from "./packages.ts";

/**
 * Reports each CommonJS module of the packages in `listeners`: those already loaded, and others as they load.
 * `moduleNames` limits the latter to single files, and is required for a package that has no main export. Each is
 * a package name and a path, without a trailing `.js` or `/index.js`.
 */
export function hookCommonJsModules(listeners: PackageListeners, moduleNames = [...listeners.keys()]): void {
  const require = requireFrom(import.meta.url);
  const { Hook }: typeof RequireInTheMiddle = require("require-in-the-middle");
  // An `import` of a CommonJS package bypasses `require` for the entry point, but not for the internal files.
  new Hook(moduleNames, { internals: true }, (exports, _name, directory) => {
    notifyListener(listeners, `${directory}/`, exports);
    return exports;
  });
  for (const [path, module] of Object.entries(require.cache))
    if (module?.loaded) notifyListener(listeners, path, module.exports);
}
