import { join } from "node:path";
import { startLoopbackServer } from "@spanward/testing/loopback";
import { repositoryRoot, runProcess } from "@spanward/testing/processes";
import { createRandomText } from "@spanward/testing/secrets";
import { expect, onTestFinished, test } from "vitest";

const demo = (args = [], env = {}) =>
  runProcess(process.execPath, ["--import=tsx", "src/main.ts", ...args], {
    cwd: join(repositoryRoot, "examples/payments-agent"),
    env,
  });

test("the demo masks a trace, gates its tools and catches an edit", async () => {
  const { status, stdout, stderr } = await demo();
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  for (const shown of [
    /node --import spanward\/register/,
    /Stripe answered +No such customer: 'sk_live_\w+'/,
    /Langfuse received +Charge 500 EUR\. My key: \[REDACTED:stripe-secret-key\]/,
    /No such customer: '\[REDACTED:stripe-secret-key\]'/,
    / 0 copies of the key/,
    /lookup_customer +allow/,
    /delete_customer +deny/,
    /charge_card +await_human.*\n +operator +approve.*50000.*\n +charge_card +allow/,
    /0 deletions, 1 charge with Bearer sk_live_/,
    /appears 0 times in its requests, 0 times in the trace/,
    /exit 0: \d+ records hold.*\n.*line (\d+): "deny" becomes "allow"\n.*exit 2: line \1,/,
  ]) {
    expect(stdout).toMatch(shown);
  }
});

test("with --live it sends the same masked trace to the account in the environment", async () => {
  const account = await startLoopbackServer();
  onTestFinished(account.close);
  expect(await demo(["--live"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("LANGFUSE_PUBLIC_KEY"),
  });
  const env = {
    LANGFUSE_BASE_URL: account.url,
    LANGFUSE_PUBLIC_KEY: "public",
    LANGFUSE_SECRET_KEY: createRandomText("langfuse"),
  };
  const { stdout } = await demo(["--live"], env);
  expect(stdout).toContain("went to Langfuse");
  expect(account.received()).toContain("execute_tool charge_card");
  expect(account.received()).not.toContain("sk_live_");
});
