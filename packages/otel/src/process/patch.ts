import type { PackageListener } from "@spanward/hooks";
import { SetupError } from "../errors.ts";

// biome-ignore lint/suspicious/noExplicitAny: each patch declares the types of the method that it wraps.
export type Method = (this: any, ...args: any[]) => unknown;

/** How one class of another package is patched. */
export interface PackagePatch {
  packageName: string;
  /** Matches the versions that are known to send nothing except through the patched methods. */
  versions: RegExp;
  /** `versions` in words, for the error message. */
  versionRange: string;
  /** The export names of the classes to patch. */
  classNames: string[];
  /** Patches the class. Returns `false` if a method is missing. */
  patchClass(exportedClass: (new (options: object) => object) & { prototype: object }): boolean;
}

/** Replaces `target[name]` with `wrap(original)`. Returns `false` if there is no such method. */
export function wrapMethod(
  target: object | undefined,
  name: string,
  wrap: (original: Method) => Method,
): boolean {
  const original = target && Reflect.get(target, name);
  return typeof original === "function" && Reflect.set(target as object, name, wrap(original));
}

const patchResults = new WeakMap<object, boolean>();

/** Creates the module listener that applies `patch` once to each class, and throws `HOOK_MISSING` if it cannot. */
export function createListener(patch: PackagePatch): PackageListener {
  return (exports, version) => {
    const classes = patch.classNames
      .map((name) => exports[name])
      .filter((value) => typeof value === "function");
    // A class of an unknown version is patched too, in case the application catches the error and goes on.
    for (const exportedClass of classes)
      if (!patchResults.has(exportedClass))
        patchResults.set(exportedClass, patch.patchClass(exportedClass as never));
    if (patch.versions.test(version) && classes.every((exportedClass) => patchResults.get(exportedClass)))
      return;
    throw new SetupError(
      "HOOK_MISSING",
      `${patch.packageName} ${version} cannot be masked. Install an unmodified version ${patch.versionRange}, or upgrade spanward.`,
    );
  };
}
