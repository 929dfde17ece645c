import { isObject } from "@spanward/common/objects";
import { registerRe2Matches } from "./matches.ts";
import { isPathWithin } from "./paths.ts";

export interface ConditionVariables {
  args: unknown;
  tenant: string;
  context: unknown;
  /** By meter, in major units. */
  spends: Record<string, number>;
}

export type Condition = (variables: ConditionVariables) => unknown;

const ARITHMETIC: Record<string, (left: number, right: number) => number> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
  "%": (left, right) => left % right,
};

/** cel-js infers an object's type from `constructor`, which an argument of that name would shadow. */
function convertToMaps(value: unknown): unknown {
  if (!isObject(value)) return value;
  if (Array.isArray(value)) return value.map(convertToMaps);
  return new Map(Object.entries(value).map(([name, field]) => [name, convertToMaps(field)]));
}

const hasConstructorKey = (value: unknown): boolean =>
  isObject(value) && (Object.hasOwn(value, "constructor") || Object.values(value).some(hasConstructorKey));

const toCelValue = (value: unknown): unknown => (hasConstructorKey(value) ? convertToMaps(value) : value);

/** Returns the condition for a CEL source, or an error message. */
export type ConditionCompiler = (source: string) => Condition | string;

/** Imports only the libraries that `sources` need. */
export async function createConditionCompiler(sources: string[]): Promise<ConditionCompiler> {
  const { Environment } = await import("@marcbachmann/cel-js");
  const environment = new Environment({ homogeneousAggregateLiterals: false })
    .registerVariable("args", "dyn")
    .registerVariable("tenant", "string")
    .registerVariable("context", "dyn")
    .registerVariable("spends", "dyn")
    .registerFunction("isPathWithin(string, string): bool", isPathWithin);
  // CEL types JSON numbers as doubles and has no mixed arithmetic, so `args.amount * 2` needs these
  // overloads.
  for (const [operator, apply] of Object.entries(ARITHMETIC)) {
    const applyToMixedOperands = (left: number | bigint, right: number | bigint) =>
      apply(Number(left), Number(right));
    environment.registerOperator(`double ${operator} int: double`, applyToMixedOperands);
    environment.registerOperator(`int ${operator} double: double`, applyToMixedOperands);
  }
  if (sources.some((source) => source.includes("matches"))) await registerRe2Matches(environment);
  return (source) => {
    const { valid, type, error } = environment.check(source);
    if (!valid)
      return `not valid CEL over args, tenant, context and spends: ${error?.message.split("\n")[0]}`;
    if (type !== "bool" && type !== "dyn")
      return `the condition has type ${type}; write a condition that is true or false`;
    const evaluate = environment.parse(source);
    return ({ args, tenant, context, spends }) =>
      evaluate({ args: toCelValue(args), tenant, context: toCelValue(context), spends });
  };
}
