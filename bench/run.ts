import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";

const directory = import.meta.dirname;
const all = readdirSync(directory).flatMap((file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? []);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = chosen.find((name) => !all.includes(name));
if (unknown) throw new Error(`There is no benchmark named ${unknown}. Choose from: ${all.join(", ")}.`);

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const name of chosen) {
  console.log(`\n## ${name}`);
  // Each has a process of its own, so that none inherits another's heap or compiled code.
  const { status } = spawnSync(process.execPath, ["--expose-gc", "--import=tsx", `${name}.bench.ts`], {
    cwd: directory,
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
