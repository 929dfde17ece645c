import { isObject } from "@spanward/common/objects";
import { isSecretName } from "@spanward/mask";
import type { Action } from "../documents/policy.ts";
import { GateError } from "../errors.ts";

interface StandardJsonSchema {
  "~standard"?: { jsonSchema?: { input(options: { target: string; libraryOptions: object }): unknown } };
}

const CONNECTION_STRING_NAME = /^(connection[-_]?string|dsn|(database|db)[-_]?ur[il])$/i;

/** Throws if `schema`, a JSON Schema or a Standard JSON Schema such as Zod 4's, has a credential field. */
export function assertNoCredentialFields(name: string, action: Action | undefined, schema: unknown): void {
  const standard = (schema as StandardJsonSchema | undefined)?.["~standard"];
  if (standard && !standard.jsonSchema) {
    throw new GateError(
      "OPTION_INVALID",
      `The schema of ${name} cannot be converted to JSON Schema; pass a JSON Schema instead.`,
    );
  }
  const json =
    standard?.jsonSchema?.input({ target: "draft-07", libraryOptions: { unrepresentable: "any" } }) ?? schema;
  const allowedFields = action?.definition.secret_args?.map((path) => path.split(".").at(-1)) ?? [];
  const fields = [...findSecretFields(json)].filter((field) => !allowedFields.includes(field));
  if (fields.length === 0) return;
  throw new GateError(
    "TOOL_ASKS_FOR_CREDENTIAL",
    `The tool ${name} asks the model for ${fields.join(", ")}. Remove that from its schema and give the action a ` +
      `"credential"; or, if the model must supply it, list it in the action's "secret_args".`,
  );
}

function findSecretFields(schema: unknown): Set<string> {
  const fields = new Set<string>();
  // A Set's iterator visits entries added during iteration, and terminates on a cyclic schema.
  const nodes = new Set([schema]);
  for (const node of nodes) {
    if (!isObject(node)) continue;
    for (const child of Object.values(node)) nodes.add(child);
    for (const [field, definition] of Object.entries((node as { properties?: object }).properties ?? {})) {
      const isEnumerated =
        definition?.type === "boolean" || definition?.enum !== undefined || definition?.const !== undefined;
      if (!isEnumerated && (isSecretName(field) || CONNECTION_STRING_NAME.test(field))) fields.add(field);
    }
  }
  return fields;
}
