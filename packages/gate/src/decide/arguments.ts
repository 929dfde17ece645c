import { holdsKnownSecret } from "@spanward/mask";
import { containsPlaceholder } from "./placeholders.ts";

const MAX_SIZE = 8_000_000;
const MAX_DEPTH = 100;

export type ArgumentsErrorKind = "invalid" | "too_large" | "secret" | "placeholder";

/**
 * Creates the private, plain-JSON copy of the arguments that is checked, digested, previewed and passed to
 * the tool, so that a getter, `toJSON` or later mutation cannot make those differ. Sets `errorKind` for a
 * value that JSON serialization would alter silently.
 */
export class ArgumentsCopy {
  readonly value: unknown;
  errorKind: ArgumentsErrorKind | undefined;
  #remainingSize = MAX_SIZE;
  readonly #placeholderPattern: RegExp | undefined;

  /** Rejects any string or key in `args` that matches `placeholderPattern`. */
  constructor(args: unknown, placeholderPattern?: RegExp) {
    this.#placeholderPattern = placeholderPattern;
    try {
      this.value = args === undefined ? undefined : this.#copyValue(args, 0);
    } catch {
      this.errorKind ??= "invalid";
    }
  }

  #copyValue(value: unknown, depth: number): unknown {
    this.#consumeSize(depth > MAX_DEPTH ? Number.POSITIVE_INFINITY : 1);
    if (typeof value === "string") return this.#checkString(value);
    if (value === null || typeof value === "boolean") return value;
    // Adding 0 normalizes -0, which has the same digest as 0.
    if (typeof value === "number" && Number.isFinite(value)) return value + 0;
    if (Array.isArray(value)) {
      const items: unknown[] = [];
      for (let index = 0; index < value.length; index++) items.push(this.#copyValue(value[index], depth + 1));
      return items;
    }
    if (Object.prototype.toString.call(value) !== "[object Object]") this.#reject("invalid");
    const source = value as Record<string, unknown>;
    const fields: Record<string, unknown> = {};
    for (const name of Object.keys(source)) {
      const field = source[name];
      if (field === undefined) continue;
      // An own `__proto__` key would set the prototype of any object that the tool merges it into.
      if (name === "__proto__") this.#reject("invalid");
      fields[this.#checkString(name)] = this.#copyValue(field, depth + 1);
    }
    return fields;
  }

  #checkString(text: string): string {
    this.#consumeSize(text.length);
    if (!text.isWellFormed()) this.#reject("invalid");
    if (holdsKnownSecret(text)) this.#reject("secret");
    if (this.#placeholderPattern && containsPlaceholder(text, this.#placeholderPattern))
      this.#reject("placeholder");
    return text;
  }

  #consumeSize(size: number): void {
    this.#remainingSize -= size;
    if (this.#remainingSize < 0) this.#reject("too_large");
  }

  #reject(errorKind: ArgumentsErrorKind): never {
    this.errorKind = errorKind;
    throw new RangeError(errorKind);
  }
}
