import { isPlainObject } from "@spanward/common/objects";

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters that JSON escapes
const ESCAPED_OR_SURROGATE = /["\\\u0000-\u001f\ud800-\udfff]/;
const LONE_SURROGATE = /\p{Cs}/u;

/**
 * Returns the RFC 8785 serialization of `value`, omitting `undefined` members. Throws a TypeError for a
 * value that JSON cannot represent: NaN, a Date, a sparse array or a lone surrogate.
 */
export function canonicalJson(value: unknown): string {
  if (typeof value === "string") return quoteString(value);
  if (Number.isFinite(value) || typeof value === "boolean" || value === null) return `${value}`;
  if (Array.isArray(value)) {
    let text = "[";
    for (let index = 0; index < value.length; index++) {
      text += index === 0 ? canonicalJson(value[index]) : `,${canonicalJson(value[index])}`;
    }
    return `${text}]`;
  }
  if (!isPlainObject(value))
    throw new TypeError(`Only plain JSON has a canonical form, not this ${typeof value}`);
  let text = "";
  for (const { key, first, subsequent } of getMemberPrefixes(value)) {
    const member = value[key];
    if (member !== undefined) text += (text === "" ? first : subsequent) + canonicalJson(member);
  }
  return `{${text}}`;
}

/** Parses `line`. Returns `undefined` unless it is a JSON object. */
export function parseObject(line: string): Record<string, unknown> | undefined {
  try {
    const value = JSON.parse(line);
    return isPlainObject(value) ? value : undefined;
  } catch {
    // The parser's message would quote the line.
    return undefined;
  }
}

function quoteString(text: string): string {
  if (!ESCAPED_OR_SURROGATE.test(text)) return `"${text}"`;
  if (LONE_SURROGATE.test(text)) throw new TypeError("A string with a lone surrogate has no canonical form");
  return JSON.stringify(text);
}

/** A key and the text that precedes its value, in the first member of an object and in a subsequent one. */
interface MemberPrefix {
  readonly key: string;
  readonly first: string;
  readonly subsequent: string;
}

const CACHE_SLOTS = 256;
const MAX_CACHED_KEYS = 32;
const MAX_CACHED_CHARACTERS = 1024;
const keyOrderCache = new Array<{ keys: string[]; prefixes: MemberPrefix[] } | undefined>(CACHE_SLOTS).fill(
  undefined,
);

/** Returns the prefixes of the members of `object` in canonical order, cached by key list. */
function getMemberPrefixes(object: object): readonly MemberPrefix[] {
  const keys = Object.keys(object);
  let slot = 0;
  let characterCount = 0;
  for (const key of keys) {
    slot = (slot * 31 + key.length + (key.charCodeAt(0) | 0)) & (CACHE_SLOTS - 1);
    characterCount += key.length;
  }
  const cached = keyOrderCache[slot];
  if (cached?.keys.length === keys.length && cached.keys.every((key, index) => key === keys[index])) {
    return cached.prefixes;
  }
  const prefixes = keys.toSorted().map((key) => {
    const first = `${quoteString(key)}:`;
    return { key, first, subsequent: `,${first}` };
  });
  if (keys.length <= MAX_CACHED_KEYS && characterCount <= MAX_CACHED_CHARACTERS)
    keyOrderCache[slot] = { keys, prefixes };
  return prefixes;
}
