import { isObject } from "@spanward/common/objects";
import { toJSONSchema } from "zod";
import type { ToolGuard } from "../core/guard.ts";

/** Returns `args` parsed by the schema of the tool `name`. Throws if the server would reject the call. */
export type Validate = (name: string, args: unknown) => Promise<unknown>;

interface RegisteredTool {
  enabled: boolean;
  inputSchema?: unknown;
}

/** The SDK's `McpServer`. */
export interface ToolServer {
  server: unknown;
  _registeredTools: Record<string, RegisteredTool>;
  validateToolInput(tool: RegisteredTool, args: unknown, name: string): Promise<unknown>;
}

export const isToolServer = (value: object): value is ToolServer =>
  isObject(value) && "_registeredTools" in value && "validateToolInput" in value;

/** Converts `schema` for `gate.checkSchema`. For Zod 3, only the names of string fields are converted. */
function toJsonSchema(schema: unknown): unknown {
  if (!isObject(schema)) return undefined;
  if ("_zod" in schema) return toJSONSchema(schema as never, { io: "input", unrepresentable: "any" });
  if (!isObject(schema.shape)) return "_def" in schema ? undefined : schema;
  const isStringField = (field: unknown): boolean =>
    isObject(field) &&
    isObject(field._def) &&
    (field._def.typeName === "ZodString" || isStringField(field._def.innerType));
  const names = Object.entries(schema.shape).filter(([, field]) => isStringField(field));
  return { properties: Object.fromEntries(names.map(([name]) => [name, {}])) };
}

const checkedTools = new WeakSet<RegisteredTool>();

function checkSchema(guard: ToolGuard, name: string, tool: RegisteredTool): void {
  if (checkedTools.has(tool) || guard.isExempt(name)) return;
  guard.gate.checkSchema(name, toJsonSchema(tool.inputSchema));
  checkedTools.add(tool);
}

/** Checks the schemas of the registered tools. A tool that is registered later is checked on its first call. */
export function checkSchemas(guard: ToolGuard, server: ToolServer): void {
  for (const [name, tool] of Object.entries(server._registeredTools)) checkSchema(guard, name, tool);
}

export const createValidator =
  (guard: ToolGuard, server: ToolServer): Validate =>
  async (name, args) => {
    const tool = Object.hasOwn(server._registeredTools, name) ? server._registeredTools[name] : undefined;
    if (!tool?.enabled) throw new Error(`Tool ${name} ${tool ? "disabled" : "not found"}`);
    checkSchema(guard, name, tool);
    return server.validateToolInput(tool, args, name);
  };

/** The key under which a `Server` and its transport store their `McpServer`. */
export const OWNER = Symbol.for("spanward.mcpServer.v1");

/** Returns the validator of the `McpServer` that is connected through `serverOrTransport`, if it is known. */
export function findValidator(guard: ToolGuard, serverOrTransport: object | undefined): Validate | undefined {
  const owner: ToolServer | undefined = serverOrTransport && Reflect.get(serverOrTransport, OWNER);
  return owner && createValidator(guard, owner);
}
