import { text } from "node:stream/consumers";
import { printJson, printTable } from "@spanward/common/terminal";
import { ServerError } from "../errors.ts";
import { generatePassword, hashPassword } from "./passwords.ts";
import { type User, type UserChanges, UserStore } from "./user-store.ts";

interface Flags {
  data: string;
  json?: boolean;
  role?: "operator" | "viewer";
  telegram?: number | "none";
  passwordStdin?: boolean;
  newPassword?: boolean;
}

const toPublicUser = ({ name, role, telegramId, addedAt }: User) => ({ name, role, telegramId, addedAt });

async function readPassword(): Promise<string> {
  if (process.stdin.isTTY)
    throw new ServerError(
      "PASSWORD_INVALID",
      "--password-stdin requires a pipe: a terminal would echo the password.",
    );
  return text(process.stdin);
}

async function buildUserChanges(
  { role, telegram, passwordStdin }: Flags,
  generatedPassword?: string,
): Promise<UserChanges> {
  const password = passwordStdin ? await readPassword() : generatedPassword;
  return {
    ...(role && { role }),
    ...(telegram && { telegramId: telegram === "none" ? undefined : telegram }),
    ...(password !== undefined && { password: await hashPassword(password) }),
  };
}

function printUser(verb: string, user: User, password: string | undefined, { json }: Flags): void {
  if (json) printJson({ ...toPublicUser(user), password });
  else {
    console.log(`${verb} ${user.name} (${user.role}).`);
    if (password) console.log(`Their password, which is not shown again:\n\n  ${password}\n`);
  }
}

export async function addUser(name: string, flags: Flags): Promise<void> {
  const password = flags.passwordStdin ? undefined : generatePassword();
  printUser(
    "Added",
    await new UserStore(flags.data).add(name, await buildUserChanges(flags, password)),
    password,
    flags,
  );
}

export async function updateUser(name: string, flags: Flags): Promise<void> {
  const password = flags.newPassword ? generatePassword() : undefined;
  const changes = await buildUserChanges(flags, password);
  if (Object.keys(changes).length === 0)
    throw new ServerError("OPTION_INVALID", "Give --new-password, --password-stdin, --telegram or --role.");
  printUser("Changed", await new UserStore(flags.data).update(name, changes), password, flags);
}

export async function removeUser(name: string, { data }: Flags): Promise<void> {
  console.log(`Removed ${(await new UserStore(data).remove(name)).name}.`);
}

export async function listUsers({ data, json }: Flags): Promise<void> {
  const users = await new UserStore(data).listActive();
  if (json) printJson(users.map(toPublicUser));
  else if (users.length === 0) console.log("Nobody yet. Add a person with: spanward-server people add NAME");
  else
    printTable(
      ["NAME", "ROLE", "TELEGRAM", "ADDED"],
      users.map(({ name, role, telegramId, addedAt }) => [
        name,
        role,
        `${telegramId ?? "-"}`,
        addedAt.slice(0, 10),
      ]),
    );
}
