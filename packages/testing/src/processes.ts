import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

export const repositoryRoot = fileURLToPath(new URL("../../..", import.meta.url));

export interface RunOptions {
  input?: string | Uint8Array;
  cwd?: string;
  /** The child's whole environment, besides PATH, so that no real key or endpoint reaches it. */
  env?: Record<string, string>;
}

export async function runProcess(command: string, args: string[], { input, cwd, env }: RunOptions = {}) {
  const child = spawn(command, args, { cwd, env: { PATH: process.env.PATH, ...env } });
  // A command may exit before it has read all of its input.
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { status: status as number | null, stdout, stderr };
}

/** Runs the built `spanward` command. */
export const runSpanward = (args: string[], options?: RunOptions) =>
  runProcess(process.execPath, [`${repositoryRoot}dist/cli.js`, ...args], options);
