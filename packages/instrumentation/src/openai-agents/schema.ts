import { createRequire } from "node:module";
import { join } from "node:path";
import type { FunctionTool } from "@openai/agents";
import { requireEsmSync } from "@spanward/hooks";
import { resolveInstallations } from "../core/installations.ts";

// `tool()` parses its input inside `invoke`, which is after the gate's decision. This entry point exposes the
// parser. Each copy of the SDK can parse only for the tools that it created.
const INTERNALS_ENTRY = "@openai/agents-core/utils/internal";

type ToolFunctions = Pick<FunctionTool, "invoke" | "needsApproval">;
type ParseResult = { success: true; value: unknown } | { success: false };

interface SdkInternals {
  prepareFunctionToolInput(tool: ToolFunctions, input: string): { result: ParseResult } | undefined;
  setFunctionToolPreparedInput(details: object, prepared: object): void;
  hasDynamicFunctionToolApprovalPolicy(tool: ToolFunctions): boolean;
}

/** Returns a function that lists the SDK's ES build and, if the application has loaded it, its CommonJS build. */
function loadEsmAndCjs(file: string): () => SdkInternals[] {
  const esm = requireEsmSync(INTERNALS_ENTRY, file) as unknown as SdkInternals;
  if (!("prepareFunctionToolInput" in esm)) return () => [];
  const require = createRequire(file);
  const toolModulePath = join(file, "../../tool.js");
  return () => (require.cache[toolModulePath] ? [esm, require(file)] : [esm]);
}

let installations: (() => SdkInternals[])[] | undefined;

function getSdkCopies(): SdkInternals[] {
  try {
    installations ??= [
      ...new Set([
        ...resolveInstallations([INTERNALS_ENTRY]),
        ...resolveInstallations(["@openai/agents", INTERNALS_ENTRY]),
      ]),
    ].map(loadEsmAndCjs);
  } catch {
    return []; // An import() of it is in progress. The next call retries.
  }
  return installations.flatMap((getBuilds) => getBuilds());
}

export interface ParsedInput {
  result: ParseResult;
  /** Makes an `invoke` with `details` use `result` instead of parsing again. */
  setPreparedInput(details: object, result: ParseResult): void;
}

/** Parses `input` with the schema of `tool`. Returns undefined if no resolvable copy of `tool()` created it. */
export function parseInput(tool: ToolFunctions, input: string): ParsedInput | undefined {
  for (const sdk of getSdkCopies()) {
    const prepared = sdk.prepareFunctionToolInput(tool, input);
    if (!prepared) continue;
    return {
      result: prepared.result,
      setPreparedInput: (details, result) =>
        sdk.setFunctionToolPreparedInput(details, { ...prepared, result }),
    };
  }
  return undefined;
}

/** Whether the `needsApproval` of `tool` is a user-defined function, which receives the arguments. */
export const hasDynamicApproval = (tool: ToolFunctions): boolean => {
  const sdks = getSdkCopies();
  return sdks.length > 0 && sdks.every((sdk) => sdk.hasDynamicFunctionToolApprovalPolicy(tool));
};

const isParsedInputKey = (key: string | symbol): key is symbol =>
  typeof key === "symbol" && key.description === "openai.agents.functionToolParsedInputCallback";

/**
 * Calls `onParsed` with the parsed input just before the tool executes; if it throws, the tool does not execute.
 * `tool()` reads that callback from `details` under a private symbol, so a proxy matches its description.
 */
export function onParsedInput(details: object, onParsed: (value: unknown) => void): void {
  const key = Object.getOwnPropertySymbols(details).find(isParsedInputKey);
  const runnerCallback = key && Reflect.get(details, key);
  if (key) Reflect.deleteProperty(details, key);
  let hasNotified = false;
  const callback = (value: unknown) => {
    // Only the first call counts, because the tool may pass `details` to another tool.
    if (!hasNotified) onParsed(value);
    hasNotified = true;
    runnerCallback?.(value);
  };
  const get = (target: object, name: string | symbol) =>
    isParsedInputKey(name) ? callback : Reflect.get(target, name);
  Object.setPrototypeOf(details, new Proxy({}, { get }));
}
