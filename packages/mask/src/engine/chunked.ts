import { secretRegistry } from "../registry/secret-registry.ts";
import type { ChunkMasker, ChunkRole, MaskedChunk, MaskFailure, Match } from "../types.ts";
import { findEnclosingJsonNumber } from "./json-numbers.ts";
import { findOpenSecret } from "./open-secret.ts";
import type { Replacer } from "./replacer.ts";
import type { EngineSettings } from "./scan-context.ts";
import { MAX_LOOKBEHIND } from "./scan-context.ts";
import { type ScannedRange, StreamScanner } from "./stream-scanner.ts";

/** A shorter chunk may be a prefix of the next by chance. */
const MIN_SNAPSHOT_LENGTH = 8;
/** The same, while every chunk of the stream has started with its predecessor. */
const MIN_INITIAL_SNAPSHOT_LENGTH = 3;
/** Classifying a chunk searches at most this much text beyond twice its length, which keeps the cost linear. */
const MAX_EXTRA_SEARCH_LENGTH = 4096;
/** A `result` chunk that starts with this does not continue a secret at the end of the previous chunk. */
const PLAIN_WORD_START = /^[A-Za-z][a-z]{3,}(?![\w+/=-])/;

/** A range of the stream, and its replacement. */
interface Edit {
  start: number;
  end: number;
  replacement: string;
}

/** A chunk, as a range of the stream. A snapshot repeats its predecessor, so the two start at one offset. */
interface Chunk extends MaskedChunk {
  input: string;
  start: number;
  /** The secrets that the chunk contains by itself, at offsets within it. */
  ownEdits: Edit[];
}

export interface ChunkMaskerDependencies {
  settings: EngineSettings;
  replacer: Replacer;
  /** The same replacer without observers, for secrets that are reported when the stream finds them. */
  silentReplacer: Replacer;
  findMatches(text: string): readonly Match[];
}

function toEdits(
  { text, matches, offset }: Pick<ScannedRange, "text" | "matches" | "offset">,
  replacer: Replacer,
) {
  return matches.flatMap((match): Edit[] => {
    const { start, end } = findEnclosingJsonNumber(text, match) ?? match;
    const replacement = replacer.replaceMatches(text, [match], start, end);
    return replacement === text.slice(start, end)
      ? []
      : [{ start: offset + start, end: offset + end, replacement }];
  });
}

/** Applies the edits of one `StreamScanner` to the chunks that its text arrived in. */
export class ChunkedStream implements ChunkMasker {
  readonly #dependencies: ChunkMaskerDependencies;
  #scanner: StreamScanner;
  #length = 0;
  #pending: Chunk[] = [];
  /** The final edits that a pending chunk, or a snapshot of the last chunk, may overlap. In order. */
  #edits: Edit[] = [];
  #last: Chunk | undefined;
  /** Whether every chunk so far has started with its predecessor. */
  #isPrefixChain = true;
  /** For the last output chunk: the end of its last edit, its start, and whether that is inside a secret. */
  #lastOutput = { maskedEnd: -1, start: 0, startsMasked: false };
  #failure: string | undefined;
  /** The stream's length when `flush` last found an open secret, so that it does not search again. */
  #blockedLength = -1;

  constructor(dependencies: ChunkMaskerDependencies) {
    this.#dependencies = dependencies;
    this.#scanner = new StreamScanner(dependencies.settings);
  }

  write(input: string, role: ChunkRole = "fragment"): MaskedChunk {
    if (this.#failure !== undefined) return { output: this.#failure };
    if (input === "") return { output: "" };
    const chunk: Chunk = { output: undefined, input, start: 0, ownEdits: [] };
    try {
      this.#append(chunk, role);
    } catch {
      this.abort("masking-failed");
    }
    if (this.#scanner.isOverLimit) this.abort("too-large");
    chunk.output ??= this.#failure;
    return chunk;
  }

  flush(): void {
    if (this.#pending.length === 0 || this.#blockedLength === this.#length) return;
    try {
      const last = this.#last as Chunk;
      const ownEdit = last.ownEdits.at(-1);
      const maskedFrom = ownEdit?.end === last.input.length ? last.start + ownEdit.start : undefined;
      if (findOpenSecret(this.#scanner, maskedFrom) !== undefined) {
        this.#blockedLength = this.#length;
        return;
      }
      const range = this.#scanner.peek();
      this.#resolveChunks(this.#length, [
        ...this.#edits,
        ...toEdits(range, this.#dependencies.silentReplacer),
      ]);
      // Ids that follow each other in a field form one word, which would grow without bound.
      if (range.matches.length === 0) this.#scanner.truncateTo(MAX_LOOKBEHIND);
    } catch {
      this.abort("masking-failed");
    }
  }

  end(): void {
    try {
      if (this.#failure === undefined) this.#commitRange(this.#scanner.end());
    } catch {
      this.abort("masking-failed");
    }
    this.#restart();
  }

  abort(reason: MaskFailure): void {
    this.#failure ??= this.#dependencies.replacer.reportFailure(reason);
    for (const chunk of this.#pending.splice(0)) chunk.output = this.#failure;
    this.#restart();
  }

  #restart(): void {
    this.#scanner = new StreamScanner(this.#dependencies.settings);
    this.#length = 0;
    this.#edits = [];
    this.#last = undefined;
    this.#lastOutput = { maskedEnd: -1, start: 0, startsMasked: false };
    this.#blockedLength = -1;
  }

  #append(chunk: Chunk, role: ChunkRole): void {
    const { input } = chunk;
    const startsNewText =
      role === "result" &&
      this.#endsInWholeSecret() &&
      PLAIN_WORD_START.test(input) &&
      !this.#extendsLast(input);
    if (startsNewText) this.end();
    const isSnapshot = this.#detectSnapshot(input);
    chunk.start = isSnapshot ? (this.#last as Chunk).start : this.#length;
    if (isSnapshot || role !== "fragment") {
      const matches = this.#dependencies.findMatches(input);
      chunk.ownEdits = toEdits({ text: input, matches, offset: 0 }, this.#dependencies.silentReplacer);
    }
    const newText = input.slice(this.#length - chunk.start);
    this.#length += newText.length;
    this.#last = chunk;
    this.#pending.push(chunk);
    const range = this.#scanner.write(newText);
    if (range) this.#commitRange(range);
  }

  #extendsLast(input: string): boolean {
    return this.#last !== undefined && input.startsWith(this.#last.input);
  }

  #endsInWholeSecret(): boolean {
    const last = this.#last;
    const edit = last?.ownEdits.at(-1);
    if (!last || edit?.end !== last.input.length || !this.#isCheapToSearch(last)) return false;
    return findOpenSecret(this.#scanner, last.start) === undefined;
  }

  #isCheapToSearch({ input }: Chunk): boolean {
    return this.#scanner.searchLength <= 2 * input.length + MAX_EXTRA_SEARCH_LENGTH;
  }

  /** Whether `input` is the last chunk again, possibly longer: a repeated id, or the whole text so far. */
  #detectSnapshot(input: string): boolean {
    const last = this.#last;
    if (!last) return false;
    const extendsLast = this.#extendsLast(input);
    this.#isPrefixChain &&= extendsLast;
    const minLength = this.#isPrefixChain ? MIN_INITIAL_SNAPSHOT_LENGTH : MIN_SNAPSHOT_LENGTH;
    if (!extendsLast || last.input.length < minLength) return false;
    // The repetition may be part of a periodic known secret.
    if (secretRegistry.trie.matchLongestLiteral(last.input + input, 0).length >= 2 * last.input.length)
      return false;
    if (!this.#isPrefixChain)
      return this.#isCheapToSearch(last) && (findOpenSecret(this.#scanner) ?? last.start) >= last.start;
    if (last.start > 0) {
      // The first snapshots were too short to recognize, and were appended as fragments.
      this.#restart();
      for (const chunk of [...this.#pending, last]) chunk.start = 0;
      this.#last = last;
    }
    return true;
  }

  #commitRange(range: ScannedRange): void {
    for (const edit of toEdits(range, this.#dependencies.replacer)) this.#edits.push(edit);
    this.#resolveChunks(range.offset + range.end, this.#edits);
    const minOffset = (this.#pending[0] ?? this.#last)?.start ?? 0;
    if ((this.#edits[0]?.end ?? Infinity) <= minOffset)
      this.#edits = this.#edits.filter(({ end }) => end > minOffset);
  }

  /** Sets the output of each pending chunk that ends at or before `end`. */
  #resolveChunks(end: number, edits: Edit[]): void {
    let resolvedCount = 0;
    let firstIndex = 0;
    for (const chunk of this.#pending) {
      const chunkEnd = chunk.start + chunk.input.length;
      if (chunkEnd > end) break;
      while ((edits[firstIndex]?.end ?? Infinity) <= chunk.start) firstIndex++;
      let endIndex = firstIndex;
      while ((edits[endIndex]?.start ?? Infinity) < chunkEnd) endIndex++;
      chunk.output = this.#applyEdits(chunk, edits.slice(firstIndex, endIndex));
      resolvedCount++;
    }
    if (resolvedCount > 0) this.#pending = this.#pending.slice(resolvedCount);
  }

  /** Returns the output of a chunk. A secret that spans chunks is replaced in the first, and removed from the rest. */
  #applyEdits({ input, start, ownEdits }: Chunk, streamEdits: Edit[]): string {
    const previous = this.#lastOutput;
    const startsMasked = start === previous.start ? previous.startsMasked : previous.maskedEnd >= start;
    const edits = streamEdits
      .map((edit) => ({ ...edit, start: edit.start - start, end: edit.end - start }))
      .concat(ownEdits)
      .sort((a, b) => a.start - b.start);
    let output = "";
    let offset = 0;
    for (const edit of edits) {
      if (edit.start >= offset) output += input.slice(offset, edit.start) + edit.replacement;
      else if (offset === 0 && !startsMasked) output += edit.replacement;
      offset = Math.max(offset, edit.end);
    }
    this.#lastOutput = { maskedEnd: start + offset, start, startsMasked };
    return output + input.slice(offset);
  }
}
