import type { IDataObject, IExecuteFunctions } from "n8n-workflow";
import { isAgentTool } from "./items.ts";

const FROM_AI_PATTERN = /\$fromAI\b/i;
const VARIABLE_PATTERN = /\$[a-z]\w*/gi;
/** The expression variables that cannot read the node's input, which in a tool contains the model's arguments. */
const TRUSTED_VARIABLES = ["$node", "$vars", "$env", "$workflow", "$execution", "$now", "$today"];

/** Throws if the unevaluated Context option reads a value that a model supplies. */
export function assertTrustedContext(node: IExecuteFunctions): void {
  const { options } = node.getNode().parameters;
  // `options` is a string if the whole collection is an expression.
  const source =
    JSON.stringify(typeof options === "string" ? options : (options as IDataObject)?.context) ?? "";
  const variable = isAgentTool(node)
    ? source.match(VARIABLE_PATTERN)?.find((name) => !TRUSTED_VARIABLES.includes(name))
    : FROM_AI_PATTERN.exec(source)?.[0];
  if (variable)
    throw new Error(
      `'Context' reads ${variable}, which an AI agent can control. Use fixed values, or read an earlier node with $('Node name')`,
    );
}
