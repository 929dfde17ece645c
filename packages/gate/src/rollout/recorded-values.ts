import { isObject } from "@spanward/common/objects";
import { resolvePointer } from "../documents/pointer.ts";
import type { Input, InputPath } from "./inputs.ts";

type Fields = Record<string, unknown>;
type SourceName = "complete" | "partial";

const PSEUDONYM = /hmac:[0-9a-f]{32}/;
/** The value of a field whose parent object is masked. */
const HIDDEN = Symbol("hidden");

/** A decision span has an amount or a currency in clear even if an equal value has a pseudonym. */
const AMOUNT_OR_CURRENCY = /^(?:[\d.]+|[a-z]{3})$/i;

const isFields = (value: unknown): value is Fields => isObject(value) && !Array.isArray(value);

export const isPseudonym = (value: unknown): boolean => typeof value === "string" && PSEUDONYM.test(value);

/** The values of one call, from the two kinds of source. */
export interface ValueSources {
  /** Complete objects, in which values may be masked: a framework's arguments, or the user's assumptions. */
  complete: { args?: Fields | undefined; context?: Fields | undefined; tenant?: string | undefined };
  /** A decision span's values. An object has only some fields, and a value may be a pseudonym. */
  partial: { args?: Fields | undefined; context?: Fields | undefined; tenant?: string | undefined };
  /** True if a missing tenant means that the call had none. */
  isTenantKnown: boolean;
  /** The strings that the deciding gate did not pseudonymize, so that no pseudonym stands for one. */
  clearLiterals: ReadonlySet<unknown>;
  placeholderPattern: RegExp;
}

export interface UnknownInput {
  input: Input;
  cause: "missing" | "masked";
}

/** A view of a call's values that prefers one of its sources, and reports what that view cannot supply. */
export class RecordedValues {
  readonly #sources: ValueSources;
  readonly #preferred: SourceName;

  constructor(sources: ValueSources, preferred: SourceName) {
    this.#sources = sources;
    this.#preferred = preferred;
  }

  findUnknownInputs(inputs: Input[]): UnknownInput[] {
    return inputs.flatMap((input) => {
      const cause = this.#findUnknownCause(input);
      return cause ? [{ input, cause }] : [];
    });
  }

  /** Returns the fields that `inputs` read, without the placeholders for which a gate would deny the call. */
  toRequest(inputs: Input[]): { args: Fields; context: Fields; tenant: string | undefined } {
    const { complete, partial, placeholderPattern } = this.#sources;
    const selectFields = (variable: "args" | "context"): Fields => {
      const paths = inputs.map(({ path }) => path).filter(([name]) => name === variable);
      const isRead = (field: string) => paths.some(([, name = field]) => name === field);
      const [preferred, other] = this.#getPrecedence(variable).map((name) => this.#sources[name][variable]);
      // A complete source that is preferred also determines which fields are absent.
      const fields =
        preferred && preferred === complete[variable] ? preferred : mergeFields(other, preferred);
      const entries = Object.entries(fields ?? {}).filter(([field]) => isRead(field));
      return JSON.parse(JSON.stringify(Object.fromEntries(entries)), (_, value) =>
        typeof value === "string" ? value.replace(placeholderPattern, "masked") : value,
      );
    };
    const tenant = partial.tenant ?? complete.tenant;
    return { args: selectFields("args"), context: selectFields("context"), tenant };
  }

  /** An assumed tenant or context never overrides a recorded one. */
  #getPrecedence(variable: string): readonly SourceName[] {
    return variable === "args" && this.#preferred === "complete"
      ? ["complete", "partial"]
      : ["partial", "complete"];
  }

  /** Returns undefined if no source has the value at `path`. */
  #lookUp(path: InputPath): { value: unknown; isPartial: boolean } | undefined {
    const [variable] = path;
    for (const name of this.#getPrecedence(variable)) {
      const source = this.#sources[name];
      const isPartial = name === "partial";
      const root = resolvePointer(source, [variable]);
      if (root === undefined) continue;
      const value = path.slice(1).reduce<unknown>((owner, field) => {
        const isHidden =
          owner === HIDDEN || isPseudonym(owner) || (typeof owner === "string" && this.#isMasked(owner));
        return isHidden ? HIDDEN : resolvePointer(owner, [field]);
      }, root);
      // A decision span omits fields at any depth, so neither a missing value nor an object is conclusive.
      if (isPartial && (value === undefined || isFields(value))) continue;
      return { value, isPartial };
    }
    return variable === "tenant" && this.#sources.isTenantKnown
      ? { value: undefined, isPartial: true }
      : undefined;
  }

  #isMasked(text: string): boolean {
    return text.search(this.#sources.placeholderPattern) >= 0;
  }

  #findUnknownCause(input: Input): UnknownInput["cause"] | undefined {
    const found = this.#lookUp(input.path);
    if (!found) return "missing";
    const { value, isPartial } = found;
    const text = JSON.stringify(value) ?? "";
    if (value === HIDDEN || this.#isMasked(text)) return "masked";
    if (!isPartial) return undefined;
    if (!isPseudonym(text)) return input.usage !== "origin" && isUrlOrigin(value) ? "masked" : undefined;
    return this.#acceptsPseudonym(input, value) ? undefined : "masked";
  }

  #acceptsPseudonym(input: Input, value: unknown): boolean {
    if (input.usage === "identity") return true;
    if (input.usage === "comparison") {
      const other = this.#lookUp(input.otherPath);
      return other?.isPartial === true && !AMOUNT_OR_CURRENCY.test(String(other.value));
    }
    if (typeof value !== "string") return false;
    return (
      input.usage === "literals" &&
      input.literals.every((literal) => this.#sources.clearLiterals.has(literal))
    );
  }
}

/** A decision span truncates a `system_from` URL to its origin, so a bare origin may be incomplete. */
const isUrlOrigin = (value: unknown): boolean =>
  typeof value === "string" && URL.canParse(value) && new URL(value).origin === value;

/** Returns `base` with the fields of `override`, at every depth. */
function mergeFields(base: unknown, override: unknown): unknown {
  if (!isFields(base) || !isFields(override)) return override === undefined ? base : override;
  const overrides = Object.entries(override).map(([name, value]) => [
    name,
    mergeFields(resolvePointer(base, [name]), value),
  ]);
  return { ...base, ...Object.fromEntries(overrides) };
}
