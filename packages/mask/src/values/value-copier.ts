import { hasPatterns } from "../engine/scan-context.ts";
import type { MaskFailure, Settings } from "../types.ts";
import { copyBuiltIn } from "./built-ins.ts";
import {
  type FieldContext,
  getColumnContexts,
  getMemberContext,
  getNamedItemContext,
  NO_FIELD,
} from "./field-context.ts";
import { addPersonalField, getPersonalRole } from "./personal-context.ts";

/** The operations of a masker that a deep copy needs. */
export interface StringMasker {
  readonly settings: Settings;
  maskFieldString(text: string, context: FieldContext): string;
  reportFailure(reason: MaskFailure): string;
}

const CIRCULAR_MARKER = "[Circular]";
const ERROR_FIELDS = ["name", "message", "stack", "code", "cause", "errors"];
const COMMAND_FLAG = /^-[-A-Za-z]/;

/** Masks a string, or a number whose digits are a secret. Returns any other `value` unchanged. */
export function maskPrimitive(masker: StringMasker, value: unknown, context: FieldContext): unknown {
  if (typeof value === "string") return masker.maskFieldString(value, context);
  if (typeof value !== "number" && typeof value !== "bigint") return value;
  if (!masker.settings.classify(context.name) && !hasPatterns(masker.settings)) return value;
  const digits = String(value);
  const masked = masker.maskFieldString(digits, context);
  return masked === digits ? value : masked;
}

/** Makes one masked deep copy. */
export class ValueCopier {
  readonly #masker: StringMasker;
  readonly #ancestors = new Set<object>();
  /** A shared object is copied once. Otherwise the time could be exponential in the size of the graph. */
  readonly #copies = new Map<object, { sensitiveName: string; copy: unknown }>();

  constructor(masker: StringMasker) {
    this.#masker = masker;
  }

  copyValue(value: unknown, context = NO_FIELD): unknown {
    const masker = this.#masker;
    if (typeof value !== "object" || value === null) return maskPrimitive(masker, value, context);
    if (this.#ancestors.has(value)) return CIRCULAR_MARKER;
    if (this.#ancestors.size >= masker.settings.maxDepth) return masker.reportFailure("too-deep");
    let sensitiveName = context.name && masker.settings.classify(context.name) ? context.name : "";
    if (masker.settings.personalData) sensitiveName ||= getPersonalRole(context);
    const cached = this.#copies.get(value);
    if (cached?.sensitiveName === sensitiveName) return cached.copy;
    this.#ancestors.add(value);
    let copy: unknown;
    try {
      copy = this.#copyObject(value, context);
    } catch {
      copy = masker.reportFailure("unreadable");
    }
    this.#ancestors.delete(value);
    this.#copies.set(value, { sensitiveName, copy });
    return copy;
  }

  /** Masks `key`. Appends a number while `isTaken`, because two secrets of one kind have one placeholder. */
  maskKey(key: string, isTaken: (key: string) => boolean): string {
    const masked = this.#masker.maskFieldString(key, NO_FIELD);
    if (masked === key) return key;
    let uniqueKey = masked;
    for (let count = 2; isTaken(uniqueKey); count++) uniqueKey = `${masked} (${count})`;
    return uniqueKey;
  }

  #copyObject(source: object, context: FieldContext): unknown {
    if (Array.isArray(source)) return this.#copyArray(source, context);
    const prototype = Object.getPrototypeOf(source);
    const { toJSON } = source as { toJSON?: unknown };
    if (prototype === Object.prototype || prototype === null) {
      if (typeof toJSON === "function") return this.copyValue(toJSON.call(source), context);
      return this.#copyProperties(prototype ? {} : Object.create(null), source, Object.keys(source), context);
    }
    const tag = Object.prototype.toString.call(source).slice("[object ".length, -1);
    if (source instanceof Error || tag === "Error") return this.#copyError(source);
    const builtInCopy = copyBuiltIn(this, source, tag, context);
    if (builtInCopy !== undefined) return builtInCopy;
    const copy = Object.create(tag === "Object" ? prototype : Object.prototype);
    this.#copyProperties(copy, source, Object.keys(source), context);
    if (typeof toJSON !== "function") return copy;
    // State in private fields or closures cannot be copied, so such an instance is replaced by its JSON form.
    const isCompleteCopy = tag === "Object" && !Object.hasOwn(source, "toJSON") && isSerializable(copy);
    return isCompleteCopy ? copy : this.copyValue(toJSON.call(source), context);
  }

  #copyArray(items: unknown[], context: FieldContext): unknown[] {
    const columnContexts = getColumnContexts(items);
    const copy = items.map((item, index) => {
      const namedContext = getNamedItemContext(this.#masker.settings, items[index - 1], item);
      if (namedContext) return this.copyValue(item, namedContext);
      const itemCopy = this.copyValue(item, context);
      if (!columnContexts || index === 0 || !Array.isArray(item)) return itemCopy;
      return (itemCopy as unknown[]).map((cell, columnIndex) =>
        typeof cell === "object" ? cell : this.copyValue(cell, columnContexts[columnIndex]),
      );
    });
    return isCommandLine(copy) ? this.#maskCommandLine(copy) : copy;
  }

  /** Which flag takes a password depends on the program, so the command detector searches the whole array. */
  #maskCommandLine(commandLine: string[]): string[] {
    const json = this.#masker.maskFieldString(JSON.stringify(commandLine), NO_FIELD);
    return json.startsWith('["') ? JSON.parse(json) : commandLine;
  }

  #copyError(error: object): object {
    const copy = Object.setPrototypeOf(new Error(), Object.getPrototypeOf(error));
    delete copy.stack;
    // In errors such as `DOMException`, these are inherited getters that work only on the original.
    const inheritedKeys = ERROR_FIELDS.filter((key) => key in error && !Object.hasOwn(error, key));
    const ownKeys = Object.getOwnPropertyNames(error).filter((key) => key !== "toJSON");
    const keys = [...inheritedKeys, ...ownKeys];
    this.#copyProperties(copy, error, keys, NO_FIELD);
    for (const key of keys)
      if (Object.hasOwn(copy, key) && !isEnumerable(error, key))
        Object.defineProperty(copy, key, { enumerable: false });
    // Libraries identify their errors by symbol properties, for example to decide whether to retry.
    for (const symbol of Object.getOwnPropertySymbols(error))
      defineDataProperty(
        copy,
        symbol,
        this.copyValue(this.#readProperty(error, symbol)),
        isEnumerable(error, symbol),
      );
    return copy;
  }

  #copyProperties(
    target: Record<string, unknown>,
    source: object,
    keys: string[],
    context: FieldContext,
  ): object {
    const { settings } = this.#masker;
    const values = keys.map((key) => this.#readProperty(source, key));
    const isPlainObject = Object.getPrototypeOf(target) === Object.prototype;
    const isTaken = (key: string) => Object.hasOwn(target, key);
    for (let index = 0; index < keys.length; index++) {
      const key = keys[index] as string;
      let memberContext = getMemberContext(settings, key, keys, values, context);
      if (settings.personalData) memberContext = addPersonalField(memberContext, keys, values, context);
      const value = this.copyValue(values[index], memberContext);
      const maskedKey = this.maskKey(key, isTaken);
      // Assignment is faster, but would call an inherited setter.
      if (isPlainObject && maskedKey !== "__proto__") target[maskedKey] = value;
      else defineDataProperty(target, maskedKey, value, true);
    }
    return target;
  }

  #readProperty(source: object, key: string | symbol): unknown {
    try {
      return Reflect.get(source, key);
    } catch {
      return this.#masker.reportFailure("unreadable");
    }
  }
}

function isCommandLine(items: unknown[]): items is string[] {
  return items.every((item) => typeof item === "string") && items.some((item) => COMMAND_FLAG.test(item));
}

function isSerializable(instance: object): boolean {
  try {
    return Object.keys(instance).length > 0 && (instance as { toJSON(): unknown }).toJSON() !== undefined;
  } catch {
    return false;
  }
}

function isEnumerable(source: object, key: string | symbol): boolean {
  return Object.prototype.propertyIsEnumerable.call(source, key);
}

function defineDataProperty(target: object, key: string | symbol, value: unknown, enumerable: boolean): void {
  Object.defineProperty(target, key, { value, enumerable, writable: true, configurable: true });
}
