import { repositoryRoot, runProcess } from "@spanward/testing/processes";
import { expect, test } from "vitest";

test("an unknown option is reported without its value", async () => {
  const { status, stderr } = await runProcess(process.execPath, [
    `${repositoryRoot}packages/gateway/dist/cli.js`,
    "--jornal=postgres://app:hunter2@db/app",
  ]);
  expect(status).toBe(1);
  expect(stderr).toContain("unknown option '--jornal'");
  expect(stderr).not.toContain("hunter2");
});
