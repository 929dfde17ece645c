// A strict JSON parser for one line. Unlike JSON.parse, it rejects input that two parsers could read differently:
// duplicate keys, lone surrogates, and integers that lose digits as a double.

export const MAX_DEPTH = 128;

export type ParseFault = "NOT_JSON" | "DUPLICATE_KEY" | "UNSAFE_NUMBER" | "BAD_UNICODE" | "TOO_DEEP";

export class ParseError extends Error {
  readonly fault: ParseFault;

  constructor(fault: ParseFault) {
    super(fault);
    this.fault = fault;
  }
}

const WHITESPACE = /[ \t\r]*/y;
/** A number or a literal extends to the next whitespace, control character or delimiter. */
const SCALAR_TOKEN = /[^\0- ,\]}]*/y;
const NUMBER = /^-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][+-]?[0-9]+)?$/;
const INTEGER = /^(-?[0-9]+)(?:\.0+)?$/;
const LONE_SURROGATE = /\p{Cs}/u;
const LITERALS = new Map([
  ["true", true],
  ["false", false],
  ["null", null],
]);

/** Parses `line`, which must be exactly one JSON object. Throws a ParseError otherwise. */
export function parseLine(line: string): Record<string, unknown> {
  return new LineParser(line).parse();
}

/** Parses a JSON number. Throws a ParseError if `token` is malformed, overflows, or is a rounded integer. */
export function parseNumber(token: string): number {
  if (!NUMBER.test(token)) throw new ParseError("NOT_JSON");
  const value = Number(token);
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value;
  if (!Number.isFinite(value)) throw new ParseError("UNSAFE_NUMBER");
  // Digits lost to rounding are not hashed, but a parser with big integers would read them.
  const digits = INTEGER.exec(token)?.[1];
  const isRounded = digits !== undefined && digits !== `${value}` && BigInt(digits) !== BigInt(value);
  if (isRounded) throw new ParseError("UNSAFE_NUMBER");
  return value;
}

/** Recursive descent. `depth` is the number of enclosing objects and arrays. */
class LineParser {
  readonly #line: string;
  #offset = 0;

  constructor(line: string) {
    this.#line = line;
  }

  parse(): Record<string, unknown> {
    const object = this.#readObject(0);
    if (this.#peek() !== undefined) throw new ParseError("NOT_JSON");
    return object;
  }

  #readValue(depth: number): unknown {
    const next = this.#peek();
    if (next === "{") return this.#readObject(depth);
    if (next === "[") return this.#readList("[", "]", depth, () => this.#readValue(depth + 1));
    if (next === '"') return this.#readString();
    const token = this.#readMatch(SCALAR_TOKEN);
    return LITERALS.has(token) ? LITERALS.get(token) : parseNumber(token);
  }

  #readObject(depth: number): Record<string, unknown> {
    const members = this.#readList("{", "}", depth, () => {
      const key = this.#readString();
      this.#expect(":");
      return [key, this.#readValue(depth + 1)] as const;
    });
    if (new Map(members).size < members.length) throw new ParseError("DUPLICATE_KEY");
    return Object.fromEntries(members);
  }

  /** Reads comma-separated items between the delimiters `open` and `close`. */
  #readList<Item>(open: string, close: string, depth: number, readItem: () => Item): Item[] {
    if (depth === MAX_DEPTH) throw new ParseError("TOO_DEEP");
    this.#expect(open);
    const items: Item[] = [];
    while (this.#peek() !== close) {
      if (items.length > 0) this.#expect(",");
      items.push(readItem());
    }
    this.#expect(close);
    return items;
  }

  #readString(): string {
    this.#expect('"');
    const start = this.#offset - 1;
    while (this.#offset < this.#line.length && this.#line[this.#offset] !== '"') {
      this.#offset += this.#line[this.#offset] === "\\" ? 2 : 1;
    }
    this.#offset++;
    let text: string;
    try {
      text = JSON.parse(this.#line.slice(start, this.#offset));
    } catch {
      throw new ParseError("NOT_JSON");
    }
    if (LONE_SURROGATE.test(text)) throw new ParseError("BAD_UNICODE");
    return text;
  }

  /** Skips whitespace and returns the next character without consuming it. */
  #peek(): string | undefined {
    this.#readMatch(WHITESPACE);
    return this.#line[this.#offset];
  }

  #expect(character: string): void {
    if (this.#peek() !== character) throw new ParseError("NOT_JSON");
    this.#offset++;
  }

  #readMatch(stickyPattern: RegExp): string {
    stickyPattern.lastIndex = this.#offset;
    const text = stickyPattern.exec(this.#line)?.[0] ?? "";
    this.#offset += text.length;
    return text;
  }
}
