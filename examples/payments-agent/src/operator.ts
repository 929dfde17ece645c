import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type { PendingCall } from "spanward/gate";

const CLI = fileURLToPath(new URL("dist/cli.js", import.meta.resolve("spanward/package.json")));

/** Runs the `spanward` command in another process, as a person would. */
export function runSpanward(...args: string[]): Promise<{ status: number; output: string }> {
  return new Promise((resolve) => {
    // No journal or key of the user's own may reach the demo through the environment.
    const child = execFile(process.execPath, [CLI, ...args], { env: {} }, (_, stdout, stderr) =>
      resolve({ status: child.exitCode ?? 1, output: `${stdout}${stderr}`.trim() }),
    );
  });
}

/** Acts as the operator: polls for a pending call, and signs it with a key that the agent never loads. */
export async function approveNext(journal: string, keyFile: string): Promise<PendingCall> {
  for (let attempt = 0; attempt < 200; attempt++) {
    const [call]: PendingCall[] = JSON.parse(
      (await runSpanward("pending", "--journal", journal, "--json")).output,
    );
    if (call) {
      const { status, output } = await runSpanward(
        "approve",
        call.id,
        "--journal",
        journal,
        "--operator-key",
        keyFile,
      );
      if (status !== 0) throw new Error(output);
      return call;
    }
    await sleep(50);
  }
  throw new Error("No call was pending after 200 polls.");
}
