// import-in-the-middle is not used here. It keeps one list of included packages for each installed copy, so
// an application that registers it too would replace Spanward's list, or have its own replaced.
import type { LoadFnOutput } from "node:module";
import { type FunctionLocation, OBSERVERS_KEY } from "./observed-functions.ts";
import { getPackageName, isEsEntryPoint } from "./packages.ts";

export interface LoaderOptions {
  packageNames: string[];
  observedFunctions: FunctionLocation[];
  /** The `Symbol.for` key of the global function that receives each module's URL and namespace. */
  callbackKey: string;
}

const quote = (text: string): string => JSON.stringify(text);

/** Returns a statement that reassigns the function, so that it calls its observer first. */
const formatObserverStatement = (
  { packageName, functionName }: FunctionLocation,
  namespace: string,
): string =>
  `{
    const observer = globalThis[Symbol.for(${quote(OBSERVERS_KEY)})].get(${quote(packageName)});
    const original = ${functionName};
    ${functionName} = function (...args) { observer.onCall?.(...args); return original.apply(this, args); };
    observer.rewrittenModules.push(${namespace});
  }`;

/**
 * Appends statements to an ES module, which run once it is evaluated: a module that declares an observed function
 * wraps it, and a package's entry point reports its namespace. Returns `output` itself for any other module.
 */
export function rewriteModule<Output extends LoadFnOutput>(
  url: string,
  output: Output,
  { packageNames, observedFunctions, callbackKey }: LoaderOptions,
): Output {
  if (output.format !== "module" || !output.source) return output;
  const isEntryPoint = isEsEntryPoint(url, packageNames);
  const observed = observedFunctions.find(({ packageName }) => packageName === getPackageName(url));
  if (!isEntryPoint && !observed) return output;

  const source = typeof output.source === "string" ? output.source : new TextDecoder().decode(output.source);
  const namespace = `__spanward_${callbackKey.replace(/\W/g, "_")}`;
  const statements: string[] = [];
  if (observed && source.includes(`\nfunction ${observed.functionName}(`))
    statements.push(formatObserverStatement(observed, namespace));
  if (isEntryPoint)
    statements.push(`globalThis[Symbol.for(${quote(callbackKey)})]?.(${quote(url)}, ${namespace});`);
  if (statements.length === 0) return output;
  return {
    ...output,
    source: `${source}\n;import * as ${namespace} from ${quote(url)};${statements.join("")}`,
  };
}
