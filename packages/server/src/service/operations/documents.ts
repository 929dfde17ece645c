import { passportSchema, withScope } from "spanward/gate";
import { z } from "zod";
import { ServerError } from "../../errors.ts";
import { defineOperation } from "../operation.ts";
import * as field from "./fields.ts";
import { permissionsSchema, toPermissions } from "./permissions.ts";

const passportVersionSchema = z
  .object({
    agent: z.string(),
    version: z.string(),
    hash: z.string(),
    since: field.timestamp.describe("When it came into force."),
    until: field.timestamp.optional().describe("When it was superseded."),
    passport: passportSchema,
  })
  .meta({ title: "PassportVersion" });

export const documentOperations = [
  defineOperation({
    name: "get_mandate",
    title: "See what is permitted",
    description:
      "Lists the actions and systems that the mandate allows, which actions wait for a person, and what is left of each limit. Conditions are listed only by name: `check` applies them.",
    method: "GET",
    path: "/v1/mandate",
    effect: "read",
    input: z.strictObject({
      tenant: field.tenant,
      order: field.text.optional().describe("Adds this order's limits."),
    }),
    output: permissionsSchema,
    async run({ order }, { gate, grant }) {
      const budgets = await withScope({ order }, () => gate.budgets());
      return toPermissions(gate, budgets, grant);
    },
  }),

  defineOperation({
    name: "list_passports",
    title: "List the agent's passports",
    description: "Returns each passport that the agent has had, oldest first, with when it was in force.",
    method: "GET",
    path: "/v1/passports",
    effect: "read",
    input: z.strictObject({ at: field.time.optional().describe("Only the one in force at this time.") }),
    output: z.object({ passports: z.array(passportVersionSchema) }).meta({ title: "Passports" }),
    run: async ({ at }, { desk, grant: { agent } }) => ({
      passports: await desk.passports({ agent, at: at === undefined ? undefined : new Date(at) }),
    }),
  }),

  defineOperation({
    name: "get_passport",
    title: "Read a passport by version",
    description: "Returns one version of the agent's passport: its purpose, its risk and what it never does.",
    method: "GET",
    path: "/v1/passports/{version}",
    effect: "read",
    input: z.strictObject({ version: field.text }),
    output: passportVersionSchema,
    async run({ version }, { desk, grant: { agent } }) {
      const latest = (await desk.passports({ agent, version })).at(-1);
      if (!latest)
        throw new ServerError("PASSPORT_UNKNOWN", "This agent has had no passport of that version.");
      return latest;
    },
  }),
];
