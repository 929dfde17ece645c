import { z } from "zod";
import { ServerError } from "../errors.ts";
import { JsonFileStore } from "../json-file-store.ts";
import { passwordHashSchema } from "./passwords.ts";

export const MAX_NAME_LENGTH = 64;
const NAME_PATTERN = new RegExp(`^[a-z0-9][a-z0-9._@+-]{0,${MAX_NAME_LENGTH - 1}}$`);

const userSchema = z.strictObject({
  name: z.string().regex(NAME_PATTERN),
  /** Removed users are retained, so that their journal records still resolve to a name. */
  role: z.enum(["operator", "viewer", "removed"]),
  addedAt: z.iso.datetime(),
  password: passwordHashSchema.optional(),
  telegramId: z.int().positive().optional(),
});

export type User = z.infer<typeof userSchema>;
export type UserChanges = Partial<Omit<User, "name" | "addedAt">>;

/** Undoes the capitalization and trailing space that mobile keyboards add. */
export const normalizeName = (rawName: string): string => rawName.trim().toLowerCase();

/** The accounts for the panel and Telegram. Reads are not cached, so changes apply without a restart. */
export class UserStore {
  readonly #store: JsonFileStore<User>;

  constructor(dataDirectory: string) {
    this.#store = new JsonFileStore(dataDirectory, "people", userSchema);
  }

  find(rawName: string): User | undefined {
    const name = normalizeName(rawName);
    const user = NAME_PATTERN.test(name) ? this.#store.get(name) : undefined;
    return user?.role === "removed" ? undefined : user;
  }

  async listActive(): Promise<User[]> {
    return (await this.#store.list()).filter(({ role }) => role !== "removed");
  }

  async listAllNames(): Promise<string[]> {
    return (await this.#store.list()).map(({ name }) => name);
  }

  async add(rawName: string, details: UserChanges): Promise<User> {
    const name = normalizeName(rawName);
    if (!NAME_PATTERN.test(name))
      throw new ServerError(
        "NAME_INVALID",
        `A name has up to ${MAX_NAME_LENGTH} ASCII letters, digits and . _ @ + -, and starts with a letter or digit.`,
      );
    if (this.find(name))
      throw new ServerError("PERSON_EXISTS", `${name} exists already; \`people set\` changes a person.`);
    return this.#save({ name, role: "operator", addedAt: new Date().toISOString(), ...details });
  }

  async update(rawName: string, changes: UserChanges): Promise<User> {
    const user = this.find(rawName);
    if (!user)
      throw new ServerError("PERSON_UNKNOWN", "No person has that name. `people list` shows the names.");
    return this.#save({ ...user, ...changes });
  }

  remove(rawName: string): Promise<User> {
    return this.update(rawName, { role: "removed", password: undefined, telegramId: undefined });
  }

  async #save(user: User): Promise<User> {
    const { name, telegramId } = user;
    const conflictingUser = (await this.listActive()).find(
      (other) => other.name !== name && other.telegramId === telegramId,
    );
    if (telegramId !== undefined && conflictingUser)
      throw new ServerError(
        "TELEGRAM_ID_TAKEN",
        `Telegram id ${telegramId} belongs to ${conflictingUser.name}.`,
      );
    await this.#store.put(name, user);
    return user;
  }
}
