import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { repositoryRoot, runProcess } from "@spanward/testing/processes";
import { expect, onTestFinished, test } from "vitest";

const listFiles = (directory, pattern) =>
  readdirSync(join(repositoryRoot, directory), { recursive: true })
    .filter((file) => pattern.test(file))
    .map((file) => join(directory, file));
const readText = (file) => readFileSync(join(repositoryRoot, file), "utf8");
const pages = ["README.md", ...listFiles("docs", /\.md$/)];

test("every TypeScript sample compiles against the built package", async () => {
  // Inside the workspace, so that the samples' imports resolve.
  const directory = join(repositoryRoot, "test/.samples");
  mkdirSync(directory, { recursive: true });
  onTestFinished(() => rmSync(directory, { recursive: true }));
  for (const page of pages) {
    for (const [index, [, code]] of [...readText(page).matchAll(/^ *```ts\n(.*?)^ *```$/gms)].entries()) {
      writeFileSync(join(directory, `${page.replaceAll("/", "-")}-${index + 1}.ts`), `${code}\nexport {};\n`);
    }
  }
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: "nodenext",
    types: ["node"],
  };
  writeFileSync(join(directory, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  expect(readdirSync(directory).length).toBeGreaterThan(20);
  expect(await runProcess(join(repositoryRoot, "node_modules/.bin/tsc"), ["-p", directory])).toMatchObject({
    stdout: "",
    status: 0,
  });
}, 300_000);

test("every link within the docs leads to a file and a heading", () => {
  const listAnchors = (file) =>
    [...readText(file).matchAll(/^#+ (.*)$/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = pages.flatMap((page) =>
    [...readText(page).matchAll(/\]\((?!\w+:)([^)#\s]*)(?:#([^)]+))?\)/g)].flatMap(([link, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return existsSync(join(repositoryRoot, target)) && (!anchor || listAnchors(target).includes(anchor))
        ? []
        : [`${page}: ${link}`];
    }),
  );
  expect(broken).toEqual([]);
});

test("every error and denial code is in the docs", () => {
  const docs = pages.map(readText).join("\n");
  const directories = readdirSync(join(repositoryRoot, "packages")).map((name) => `packages/${name}/src`);
  const sources = directories
    .filter((directory) => existsSync(join(repositoryRoot, directory)))
    .flatMap((directory) => listFiles(directory, /(errors|codes|problems)\.ts$/));
  const codes = sources.flatMap((file) =>
    [...readText(file).matchAll(/(?:[|=] "|^ {2})([A-Z]+(?:_[A-Z]+)+)[":]/gm)].map(([, code]) => code),
  );
  expect(codes.length).toBeGreaterThan(60);
  expect(codes.filter((code) => !docs.includes(code))).toEqual([]);
});
