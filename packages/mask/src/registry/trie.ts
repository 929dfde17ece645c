import { END_OF_TEXT } from "../text/charsets.ts";
import { getCodeOrZero } from "../text/code-units.ts";

/** The source of the characters that a lookup compares. */
interface Cursor {
  readonly offset: number;
  readonly code: number;
  advanceIntoLinePrefix(): unknown;
}

interface TrieNode {
  label: string;
  /** Indexed by the first character code of each child's label. */
  children: Map<number, TrieNode> | undefined;
  /** The secret of the key that ends at this node. */
  secret: string | undefined;
  /** The number of times that key was added and not removed. */
  referenceCount: number;
}

interface TrieMatch {
  /** The secret of the longest key that matched completely, and the offset at which that key ends. */
  secret: string | undefined;
  end: number;
  /** The length of the longest prefix of any key that matched. */
  length: number;
}

const createNode = (label: string): TrieNode => ({
  label,
  children: undefined,
  secret: undefined,
  referenceCount: 0,
});

/** A radix tree from encoded variants to their secrets. Its cost does not depend on the number of keys. */
export class Trie {
  readonly #root = createNode("");

  add(key: string, secret: string): void {
    let node = this.#root;
    for (let offset = 0; offset < key.length; offset += node.label.length) {
      node.children ??= new Map();
      const code = key.charCodeAt(offset);
      let child = node.children.get(code) ?? createNode(key.slice(offset));
      if (!key.startsWith(child.label, offset)) child = splitNode(child, key, offset);
      node.children.set(code, child);
      node = child;
    }
    node.secret = secret;
    node.referenceCount++;
  }

  remove(key: string): void {
    removeKey(this.#root, key);
  }

  /** As `matchLongest`, for `text` from `start` on, without decoding escapes. */
  matchLongestLiteral(text: string, start: number): TrieMatch {
    const cursor = {
      offset: start,
      code: getCodeOrZero(text, start),
      advanceIntoLinePrefix() {
        this.code = ++this.offset < text.length ? getCodeOrZero(text, this.offset) : END_OF_TEXT;
      },
    };
    return this.matchLongest(cursor);
  }

  /** Matches the keys against the text at `cursor`, and leaves `cursor` after the last character that matched. */
  matchLongest(cursor: Cursor): TrieMatch {
    const match: TrieMatch = { secret: undefined, end: 0, length: 0 };
    for (let node = this.#root.children?.get(cursor.code); node; node = node.children?.get(cursor.code)) {
      for (let index = 0; index < node.label.length; index++, match.length++) {
        if (node.label.charCodeAt(index) !== cursor.code) return match;
        cursor.advanceIntoLinePrefix();
      }
      if (node.secret === undefined) continue;
      match.secret = node.secret;
      match.end = cursor.offset;
    }
    return match;
  }
}

/** Returns a new parent of `node`, labeled with the common prefix of its label and `key` from `offset` on. */
function splitNode(node: TrieNode, key: string, offset: number): TrieNode {
  let commonLength = 1;
  while (node.label[commonLength] === key[offset + commonLength]) commonLength++;
  const parent = createNode(node.label.slice(0, commonLength));
  node.label = node.label.slice(commonLength);
  parent.children = new Map([[node.label.charCodeAt(0), node]]);
  return parent;
}

/** Removes one reference to the key at the path `suffix` below `node`, and prunes the nodes that become empty. */
function removeKey(node: TrieNode, suffix: string): void {
  if (suffix === "") {
    if (--node.referenceCount === 0) node.secret = undefined;
    return;
  }
  const code = suffix.charCodeAt(0);
  const child = node.children?.get(code);
  if (!child) return;
  removeKey(child, suffix.slice(child.label.length));
  if (child.referenceCount === 0 && !child.children?.size) node.children?.delete(code);
}
