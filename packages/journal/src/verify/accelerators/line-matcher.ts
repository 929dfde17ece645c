import { hash } from "node:crypto";
import { isPlainObject } from "@spanward/common/objects";
import { SUPPORTED_VERSIONS } from "../../records/versions.ts";

// Each of these matches only what RFC 8785 would write. A decimal of up to 15 digits is its double's shortest form.
const PLAIN = String.raw`[^"\\\0-\x1f]*`;
const STRING = String.raw`"${PLAIN}(?:\\["\\bfnrt]${PLAIN})*"`;
const COUNT = "0|[1-9][0-9]{0,14}";
const SCALAR = String.raw`${STRING}|-?(?:0|[1-9][0-9]{0,8})\.[0-9]{0,5}[1-9]|${COUNT}|-[1-9][0-9]{0,14}|true|false|null`;
/** The capture is compared with a computed hash, so any 64 characters are safe. Unrolled for speed. */
const HASH = `"sha256:(${"[^]".repeat(64)})"`;

export const HASH_MEMBER_BYTES = '"hash":"sha256:",'.length + 64;
/** A longer string would be allocated in its own pages. A line that crosses the window's end does not match. */
const WINDOW_BYTES = 64 * 1024;
const USUAL_LINE_BYTES = 2048;
const SIMPLE_KEY = /^[\w.:/@+-]{1,128}$/;
/** Each node slows the pattern for lines that lack it. */
const MAX_SCHEMA_NODES = 160;

/** The object members and array items observed at one path in the records. Scalars are allowed at every path. */
interface SchemaNode {
  members?: Map<string, SchemaNode>;
  items?: SchemaNode;
}

/**
 * Fixed patterns for the chain fields. Rotations and unsupported versions must not match, since they are
 * flagged.
 */
const TOP_LEVEL = new Map([
  ["hash", `)"hash":${HASH},`],
  ["prev_hash", `"prev_hash":${HASH},`],
  ["seq", `"seq":(${COUNT})(?:,(?=")|(?=}))`],
  ["type", buildMemberPattern("type", `(?!"rotation")${STRING}`)],
  ["v", buildMemberPattern("v", SUPPORTED_VERSIONS.join("|"))],
]);

function buildMemberPattern(key: string, value: string): string {
  return `(?:"${key.replace(/[.+]/g, "\\$&")}":(?:${value})(?:,(?=")|(?=})))?`;
}

function buildObjectPattern(members: Map<string, SchemaNode>, fixed?: Map<string, string>): string {
  const sorted = [...members].sort(([a], [b]) => (a < b ? -1 : 1));
  return `\\{${sorted.map(([key, node]) => fixed?.get(key) ?? buildMemberPattern(key, buildValuePattern(node))).join("")}\\}`;
}

function buildValuePattern({ members, items }: SchemaNode): string {
  const object = members ? `${buildObjectPattern(members)}|` : "";
  const array = items ? `\\[(?:(?:${buildValuePattern(items)})(?:,(?!\\])|(?=\\])))*\\]|` : "";
  return object + array + SCALAR;
}

/**
 * Generates one regular expression from the keys observed so far. The pattern lists them in canonical order,
 * each at most once, so a matching line is canonical and has no duplicate key. The observed keys affect only
 * how many lines match, never the soundness of a match.
 */
export class CanonicalLineMatcher {
  /** Captures all before the hash member, then the hash's digits, `prev_hash`'s digits and `seq`. */
  #pattern: RegExp | undefined;
  readonly #members = new Map<string, SchemaNode>([...TOP_LEVEL.keys()].map((key) => [key, {}]));
  #nodeCount = 0;
  #block: Buffer = Buffer.alloc(0);
  /** The current window of the block, as a Latin-1 string and as bytes that can be modified for hashing. */
  #text = "";
  readonly #windowBuffer = new ArrayBuffer(WINDOW_BYTES);
  readonly #windowBytes = new Uint8Array(this.#windowBuffer);
  #windowStart = 0;
  /** The offset after the last accepted line. */
  lineEnd = 0;

  setInput(block: Buffer): void {
    this.#block = block;
    this.#windowStart = -WINDOW_BYTES;
  }

  /**
   * Returns the hash digits of the line at `offset` if it matches the pattern, its own hash, `seq` and
   * `prevHash`.
   */
  accept(offset: number, seq: number, prevHash: string): string | undefined {
    const pattern = this.#pattern;
    if (!pattern) return undefined;
    if (offset - this.#windowStart > WINDOW_BYTES - USUAL_LINE_BYTES) this.#moveWindow(offset);
    const start = offset - this.#windowStart;
    pattern.lastIndex = start;
    const match = pattern.exec(this.#text);
    if (!match || match[3] !== prevHash || Number(match[4]) !== seq) return undefined;
    const copy = this.#windowBytes;
    const lineEnd = pattern.lastIndex;
    const from = start + HASH_MEMBER_BYTES;
    copy.copyWithin(from, start, start + (match[1]?.length ?? 0));
    const end = lineEnd - (copy[lineEnd - 2] === 0x0d ? 2 : 1);
    const digest = hash("sha256", new Uint8Array(this.#windowBuffer, from, end - from));
    this.lineEnd = this.#windowStart + lineEnd;
    return digest === match[2] ? digest : undefined;
  }

  extendPattern(record: unknown): void {
    const previousNodeCount = this.#nodeCount;
    this.#mergeSchema({ members: this.#members }, record);
    if (this.#pattern && this.#nodeCount === previousNodeCount) return;
    this.#pattern = new RegExp(`(${buildObjectPattern(this.#members, TOP_LEVEL)}\\r?\\n`, "y");
  }

  #moveWindow(offset: number): void {
    // From an unaligned address, shared memory is copied a byte at a time.
    const start = offset - (offset % 8);
    const window = this.#block.subarray(start, start + WINDOW_BYTES);
    this.#windowStart = start;
    this.#windowBytes.set(window);
    this.#text = Buffer.from(this.#windowBuffer, 0, window.length).toString("latin1");
  }

  #mergeSchema(node: SchemaNode, value: unknown): void {
    if (Array.isArray(value)) {
      node.items ??= this.#allocateNode({});
      for (const item of value) if (node.items) this.#mergeSchema(node.items, item);
    } else if (isPlainObject(value)) {
      node.members ??= this.#allocateNode(new Map());
      for (const [key, inner] of Object.entries(value)) {
        const child = node.members?.get(key) ?? (SIMPLE_KEY.test(key) ? this.#allocateNode({}) : undefined);
        if (!child) continue;
        node.members?.set(key, child);
        this.#mergeSchema(child, inner);
      }
    }
  }

  #allocateNode<Node>(child: Node): Node | undefined {
    if (this.#nodeCount === MAX_SCHEMA_NODES) return undefined;
    this.#nodeCount++;
    return child;
  }
}
