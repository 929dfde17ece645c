import {
  type IDataObject,
  type IExecuteFunctions,
  type INodeExecutionData,
  jsonParse,
  NodeApiError,
  NodeOperationError,
} from "n8n-workflow";

export type ItemOperation = (
  node: IExecuteFunctions,
  itemIndex: number,
) => Promise<IDataObject | IDataObject[]>;

/** Throws `cause` as an n8n error, or returns an error item if the node has "continue on fail" set. */
export function handleItemError(
  node: IExecuteFunctions,
  cause: unknown,
  itemIndex: number,
): INodeExecutionData {
  const error =
    cause instanceof NodeApiError ? cause : new NodeOperationError(node.getNode(), cause as Error);
  error.context.itemIndex = itemIndex;
  if (!node.continueOnFail()) throw error;
  return { json: { error: error.message }, error, pairedItem: { item: itemIndex } };
}

export async function mapItems(node: IExecuteFunctions, run: ItemOperation): Promise<INodeExecutionData[]> {
  const results: INodeExecutionData[] = [];
  for (const item of node.getInputData().keys()) {
    try {
      for (const json of [await run(node, item)].flat()) results.push({ json, pairedItem: { item } });
    } catch (error) {
      results.push(handleItemError(node, error, item));
    }
  }
  return results;
}

/**
 * Returns `value` as a non-empty string, or throws. An empty expression result must not mean "no tenant" or
 * "no order", which would widen the call's scope.
 */
export function requireString(label: string, value: unknown): string {
  if (typeof value === "number" || (typeof value === "string" && value !== "")) return String(value);
  throw new Error(`'${label}' is empty, or is not a string`);
}

/** Returns `value`, an object or its JSON text, as an object, or throws. */
export function requireObject(label: string, value: unknown): IDataObject {
  const parsed = typeof value === "string" ? jsonParse<unknown>(value, { fallbackValue: null }) : value;
  if (Object(parsed) !== parsed || Array.isArray(parsed)) throw new Error(`'${label}' is not a JSON object`);
  return parsed as IDataObject;
}

/** Whether an AI agent runs the node as its tool. */
export const isAgentTool = (node: IExecuteFunctions): boolean => node.getNode().type.endsWith("Tool");

export const getStringParameter = (node: IExecuteFunctions, name: string, itemIndex: number): string =>
  requireString(name, node.getNodeParameter(name, itemIndex, ""));

/** Returns the entries of `options` whose keys are in `names`, as non-empty strings. */
export function getStringOptions(options: IDataObject, names = Object.keys(options)): Record<string, string> {
  const presentNames = names.filter((name) => name in options);
  return Object.fromEntries(presentNames.map((name) => [name, requireString(name, options[name])]));
}
