import type { ASTNode, Environment } from "@marcbachmann/cel-js";
import type { RE2JS } from "re2js";

/** Bounds the compile time of a pattern that is computed during a call, possibly from its arguments. */
const MAX_COMPUTED_PATTERN_LENGTH = 1000;

/** The parts of cel-js's macro interface that are used here. The package declares no types for it. */
interface TypeChecker {
  check(node: ASTNode, context: unknown): { kind: string; name: string };
  getType(name: string): unknown;
}
interface Evaluator {
  run(node: ASTNode, context: unknown): unknown;
}

/** Makes `text.matches(pattern)` and `matches(text, pattern)` use RE2, as CEL specifies. */
export async function registerRe2Matches(environment: Environment): Promise<void> {
  const { RE2JS } = await import("re2js");

  function compilePattern(pattern: string): RE2JS {
    try {
      return RE2JS.compile(pattern);
    } catch (error) {
      throw new SyntaxError(
        `matches() takes RE2 syntax, which has no lookaround or backreferences: ${(error as Error).message}`,
      );
    }
  }

  function createMacro(textNode: ASTNode, patternNode: ASTNode) {
    const literal = patternNode.op === "value" ? patternNode.args : undefined;
    let compiled = typeof literal === "string" ? compilePattern(literal) : undefined;
    return {
      async: false,
      typeCheck(checker: TypeChecker, _macro: unknown, context: unknown) {
        for (const node of [textNode, patternNode]) {
          const { kind, name } = checker.check(node, context);
          if (kind !== "dyn" && name !== "string")
            throw new TypeError(`matches() takes strings, not ${name}`);
        }
        return checker.getType("bool");
      },
      evaluate(evaluator: Evaluator, _macro: unknown, context: unknown): boolean {
        const text = evaluator.run(textNode, context);
        const pattern = evaluator.run(patternNode, context);
        if (typeof text !== "string" || typeof pattern !== "string")
          throw new TypeError("matches() takes strings");
        if (compiled?.pattern() !== pattern) {
          if (pattern.length > MAX_COMPUTED_PATTERN_LENGTH)
            throw new RangeError(`a computed pattern exceeds ${MAX_COMPUTED_PATTERN_LENGTH} characters`);
          compiled = compilePattern(pattern);
        }
        return compiled.test(text);
      },
    };
  }

  // cel-js refuses a second `string.matches`, but expands a macro by name and arity alone, whatever its
  // receiver type. So this declaration replaces the built-in overload, which uses JavaScript's dialect.
  environment.registerFunction(
    "bytes.matches(ast): bool",
    ({ receiver, args }: { receiver: ASTNode; args: [ASTNode] }) => createMacro(receiver, args[0]),
  );
  environment.registerFunction("matches(ast, ast): bool", ({ args }: { args: [ASTNode, ASTNode] }) =>
    createMacro(...args),
  );
}
