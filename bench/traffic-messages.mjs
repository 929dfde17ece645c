import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const DIRECTORY = join(import.meta.dirname, "../../shared/traffic");

export const hasTraffic = existsSync(DIRECTORY);

/** Returns the messages of `../shared/traffic` in file order: one JSON string per line. */
export const loadMessages = () =>
  readdirSync(DIRECTORY)
    .filter((name) => name.endsWith(".jsonl"))
    .flatMap((name) => readFileSync(join(DIRECTORY, name), "utf8").trim().split("\n"))
    .map((line) => JSON.parse(line));
