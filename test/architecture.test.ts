// Checks the imports between packages against the table in docs/architecture.md.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { repositoryRoot } from "@spanward/testing/processes";
import typescript from "typescript";
import { expect, test } from "vitest";

const readText = (path) => readFileSync(join(repositoryRoot, path), "utf8");

const listSourceFiles = (directory) =>
  readdirSync(join(repositoryRoot, directory), { withFileTypes: true }).flatMap((entry) => {
    const path = join(directory, entry.name);
    if (!entry.isDirectory()) return /\.(tsx?|mjs)$/.test(path) ? [path] : [];
    return /^(node_modules|dist|\..*)$/.test(entry.name) ? [] : listSourceFiles(path);
  });

const getWorkspace = (path) => /^(?:(?:packages|examples)\/)?[^/]+/.exec(path)[0];
const isTestCode = (path) => /\.test\.ts$|\/testing\//.test(path) || !path.startsWith("packages/");

const imports = ["packages", "examples", "test", "bench"]
  .flatMap(listSourceFiles)
  .flatMap((path) =>
    typescript
      .preProcessFile(readText(path))
      .importedFiles.map(({ fileName }) => ({ path, specifier: fileName })),
  );

const workspaceImports = imports.flatMap(({ path, specifier }) => {
  const [, target, subpath = ""] = /^@spanward\/([^/]+)(\/.*)?$/.exec(specifier) ?? [];
  return target ? [{ path, target, entryPoint: `.${subpath}` }] : [];
});

test("each package imports only the packages that the architecture lists for it", () => {
  const rows = [...readText("docs/architecture.md").matchAll(/^\| `(\w+)` \|[^|]*\|([^|]*)\|$/gm)];
  const allowedImports = Object.fromEntries(rows.map(([, name, cell]) => [`packages/${name}`, cell]));
  expect(rows.map(([, name]) => name).sort()).toEqual(readdirSync(join(repositoryRoot, "packages")));
  const violations = workspaceImports.filter(
    ({ path, target }) => !isTestCode(path) && !allowedImports[getWorkspace(path)].includes(`\`${target}\``),
  );
  expect(violations).toEqual([]);
});

test("a package is imported only through the entry points in its manifest, and each is used", () => {
  const declared = readdirSync(join(repositoryRoot, "packages")).flatMap((name) => {
    const manifest = JSON.parse(readText(`packages/${name}/package.json`));
    return manifest.private
      ? Object.keys(manifest.exports ?? {}).map((entryPoint) => `${name} ${entryPoint}`)
      : [];
  });
  const used = new Set(workspaceImports.map(({ target, entryPoint }) => `${target} ${entryPoint}`));
  expect([...used].filter((entry) => !declared.includes(entry))).toEqual([]);
  expect(declared.filter((entry) => !used.has(entry) && !entry.endsWith(" ."))).toEqual([]);
});

test("no relative import of code leaves its package", () => {
  const violations = imports.filter(({ path, specifier }) => {
    if (!specifier.startsWith(".") || specifier.endsWith("package.json")) return false;
    const target = join(repositoryRoot, dirname(path), specifier);
    return existsSync(target) && getWorkspace(relative(repositoryRoot, target)) !== getWorkspace(path);
  });
  expect(imports.length).toBeGreaterThan(1000);
  expect(violations).toEqual([]);
});
