import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { createTempDirectory } from "@spanward/testing/directories";
import { createRandomText } from "@spanward/testing/secrets";
import { expect, test } from "vitest";
import { runServerCommand } from "../testing/serve.ts";
import { verifyPassword } from "./passwords.ts";
import { UserStore } from "./user-store.ts";

function setUp() {
  const data = join(createTempDirectory(), "data");
  return {
    data,
    runPeopleCommand: (args, input?) => runServerCommand(["--data", data, "people", ...args], { input }),
    canSignIn: (name, password) => verifyPassword(password, new UserStore(data).find(name)?.password),
  };
}

test("people add prints a generated password once, and stores only its hash", async () => {
  const { data, runPeopleCommand, canSignIn } = setUp();
  const { name, role, password } = JSON.parse((await runPeopleCommand(["add", "On-Call", "--json"])).stdout);
  expect([name, role]).toEqual(["on-call", "operator"]);
  expect(await canSignIn(" On-call ", password)).toBe(true);

  const file = join(data, "people", "on-call.json");
  expect(readFileSync(file, "utf8")).not.toContain(password);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(JSON.parse((await runPeopleCommand(["list", "--json"])).stdout)).toEqual([
    { name, role, addedAt: expect.any(String) },
  ]);
});

test("a piped password is normalized: BOM, CRLF, surrounding whitespace and decomposed accents", async () => {
  const { runPeopleCommand, canSignIn } = setUp();
  const password = createRandomText("piped");
  const { stdout } = await runPeopleCommand(
    ["add", "finance", "--password-stdin"],
    `\ufeff${password} e\u0301 \r\n`,
  );
  expect(stdout).toBe("Added finance (operator).\n");
  expect(await canSignIn("finance", `${password} \u00e9`)).toBe(true);
  expect(await canSignIn("finance", password)).toBe(false);
});

test("people set changes only the specified fields, and people remove releases the name and the Telegram id", async () => {
  const { data, runPeopleCommand, canSignIn } = setUp();
  const { password } = JSON.parse(
    (await runPeopleCommand(["add", "finance", "--telegram", "42", "--json"])).stdout,
  );
  await runPeopleCommand(["set", "finance", "--role", "viewer"]);
  expect(new UserStore(data).find("finance")).toMatchObject({ role: "viewer", telegramId: 42 });
  expect(await canSignIn("finance", password)).toBe(true);
  expect((await runPeopleCommand(["add", "on-call", "--telegram", "42"])).stderr).toContain(
    "TELEGRAM_ID_TAKEN",
  );
  expect((await runPeopleCommand(["add", "finance"])).stderr).toContain("PERSON_EXISTS");

  await runPeopleCommand(["remove", "finance"]);
  expect(await canSignIn("finance", password)).toBe(false);
  expect((await runPeopleCommand(["add", "finance", "--telegram", "42"])).status).toBe(0);
});

test.each([
  [["add", "../elsewhere"], "", "NAME_INVALID"],
  [["add", "finance", "--password-stdin"], "", "PASSWORD_INVALID"],
  [["add", "finance", "--password-stdin"], "a first line\nand a second", "PASSWORD_INVALID"],
  [["add", "finance", "--telegram", "@finance"], "", "not a @username"],
  [["set", "finance", "--role", "viewer"], "", "PERSON_UNKNOWN"],
])("rejects %j", async (args, input, cause) => {
  const { data, runPeopleCommand } = setUp();
  expect(await runPeopleCommand(args, input)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(cause),
  });
  expect(await new UserStore(data).listActive()).toEqual([]);
});
