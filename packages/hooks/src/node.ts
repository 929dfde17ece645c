// No module of this package imports `node:` statically, so that bundles for edge runtimes can include it.

export const loadBuiltin: typeof process.getBuiltinModule = (id: string) =>
  process.getBuiltinModule(id) as never;

export const requireFrom = (file: string): NodeJS.Require => loadBuiltin("node:module").createRequire(file);
