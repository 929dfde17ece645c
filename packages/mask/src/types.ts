import type { DecodingCursor } from "./text/cursor.ts";
import type { Placeholder } from "./text/placeholder.ts";

// The public API.

export type PersonalKind =
  "email" | "phone" | "card" | "iban" | "national-id" | "ip-address" | "date-of-birth" | "name" | "address";

/** A custom secret format. If `pattern` has a group named `secret`, only that group is replaced. */
export interface MaskRule {
  /** The kind in placeholders and findings: lower-case letters, digits and hyphens. */
  id: string;
  pattern: RegExp;
}

/** The description of a secret. It never contains the secret's text. */
export interface MaskedSecret {
  /** A vendor format such as `stripe-secret-key`, a key name's class such as `password`, or `known-secret`. */
  kind: string;
  /** With `fingerprintKey`: equal for equal secrets, however each was escaped or encoded. */
  fingerprint?: string;
}

/** A value to mask wherever it occurs as whole words, and the kind in its placeholder. */
export interface MaskedValue {
  kind: string;
  value: string;
}

/** A secret's range in the input text, in UTF-16 code units. `end` is exclusive. */
export interface Finding extends MaskedSecret {
  start: number;
  end: number;
}

/** The reason why a whole value was replaced by `[REDACTED:<reason>]`. */
export type MaskFailure = "too-large" | "too-deep" | "unreadable" | "masking-failed";

/** Callbacks that run synchronously, during the masking call. Errors that they throw are ignored. */
export interface MaskObserver {
  onSecret?(secret: MaskedSecret): void;
  onFailure?(reason: MaskFailure): void;
}

export interface MaskerOptions {
  /** Values to mask wherever they appear, by every masker in the process. `undefined` is skipped. */
  secrets?: readonly (string | undefined)[];
  /** Whether to register the values of environment variables with sensitive names. Default `true`. */
  env?: boolean;
  /** Formats to mask besides the built-in ones. */
  rules?: readonly MaskRule[];
  /** Field names whose values are secret, besides the built-in ones, in any case style. */
  names?: readonly string[];
  /** Field names whose values are not masked for their name alone. Vendor formats and known secrets still are. */
  keepFields?: readonly string[];
  /** Whether exported telemetry omits prompts, completions, tool arguments and results. Default `false`. */
  dropContent?: boolean;
  /** Values never to mask: exact strings, or patterns that match the whole value. */
  allow?: readonly (string | RegExp)[];
  /** Personal data to mask as well: some kinds, or `true` for all. Default none. */
  pii?: boolean | readonly PersonalKind[];
  /** ISO 3166 codes of the regions whose national phone numbers are masked without a label. Enables `phone`. */
  phoneRegions?: readonly string[];
  /** The replacement template. Default `[REDACTED:{kind}]`, or `[REDACTED:{kind}:{fingerprint}]`. */
  placeholder?: string;
  /** The HMAC key that enables fingerprints. At least 16 characters. Store it as a secret. */
  fingerprintKey?: string;
  /** A longer string is replaced whole. Default 32 Mi characters. */
  maxLength?: number;
  /** A value nested deeper is replaced whole. Default 128. */
  maxDepth?: number;
}

/** The effective options: those of the policy file and those in code. */
export interface MaskPolicy {
  /** `sha256:` and a digest of the options, without `secrets` and `fingerprintKey`. */
  readonly hash: string;
  readonly dropContent: boolean;
  /** A global pattern that matches the default placeholders and those of the option `placeholder`. */
  readonly placeholderPattern: RegExp;
}

/** Masks a text that arrives in chunks. The concatenated outputs equal `masker.text` of the whole. */
export interface IncrementalMasker {
  /** Appends `chunk`, and returns the masked text that can no longer change, which may be empty. */
  write(chunk: string): string;
  /** Returns the remaining masked text, and resets the stream. */
  end(): string;
}

/**
 * A `fragment` is only a part of the text. A `value` may also be complete, so it is masked by itself as well.
 * A `result` is a `value` whose leading ordinary word does not continue a secret in the previous chunk.
 */
export type ChunkRole = "fragment" | "value" | "result";

/** One chunk of a `ChunkMasker`. `output` is undefined until later chunks can no longer change it. */
export interface MaskedChunk {
  output: string | undefined;
}

/**
 * Masks a text that arrives in chunks, and preserves their boundaries: only secrets are removed from each.
 * A chunk that starts with the whole of its predecessor is a snapshot, and is masked as the text so far.
 */
export interface ChunkMasker {
  /** Appends `chunk`. `role` defaults to `fragment`. */
  write(chunk: string, role?: ChunkRole): MaskedChunk;
  /** For a pause: outputs every pending chunk, unless the text may end inside a secret. Context is kept. */
  flush(): void;
  /** Outputs every pending chunk, and starts a new text. */
  end(): void;
  /** Replaces every pending and later chunk with `[REDACTED:<reason>]`. */
  abort(reason: MaskFailure): void;
}

/** Returns true for a secret that must not be masked. In a stream, `text` is the part around the finding. */
export type Exemption = (finding: Finding, text: string) => boolean;

/** No method throws, changes its input or needs `this`, so `list.map(masker.text)` is safe. */
export interface Masker {
  readonly policy: MaskPolicy;
  text(text: string): string;
  /**
   * Returns a masked deep copy. Errors keep their prototypes, and binary data keeps its type. A number in a
   * sensitive field, and any value that exceeds a limit, becomes a placeholder string.
   */
  value<T>(value: T): T;
  /** Masks `value` as the value of a field called `name`. Does not mask `name`. */
  field<T>(name: string, value: T): T;
  /** Returns the secrets that `masker.text` would replace, in order and without overlap. */
  find(text: string): Finding[];
  stream(): TransformStream<string, string>;
  /** The synchronous form of `stream`. */
  incremental(): IncrementalMasker;
  /** The form of `incremental` that keeps the boundaries between chunks. */
  chunked(): ChunkMasker;
  /**
   * Returns the result of `mask`, which masks the parts of one span or record with the masker that it is given.
   * A name or address in one part is masked in all of them, as are `values`. `mask` may be called twice.
   */
  group<T>(mask: (masker: Masker) => T, values?: readonly MaskedValue[]): T;
  /** Returns a masker that also notifies `observer`. It shares the options and caches of this one. */
  observe(observer: MaskObserver): Masker;
  /** Returns a masker that skips each secret for which `exemption` returns true, with the same caches. */
  except(exemption: Exemption): Masker;
}

// The contract between the engine and the detectors. Offsets count UTF-16 code units of the undecoded text.

/** How secret-like a value must be to be masked. `rules/thresholds.ts` names the levels. */
export type ValueThreshold = 0 | 1 | 2 | 3;

/** The kind of secret that a keyword denotes, and the threshold that its value must reach. */
export interface KeywordClass {
  readonly kind: string;
  readonly threshold: ValueThreshold;
}

/** The properties of a sensitive key name. */
export interface KeyClassification extends KeywordClass {
  /** Whether the key denotes several secrets, as `apiKeys` does. */
  isPlural: boolean;
  /** Whether the key is one word, so that the preceding word may qualify it: `API key`, `page token`. */
  isSingleWord: boolean;
  /** Whether a plain word is a secret if the key is a field name, although `threshold` is above `ANY`. */
  acceptsPlainWord: boolean;
}

/** A compiled item of the option `rules`. */
export interface RegexRule {
  /** The kind of the matches. */
  readonly id: string;
  /** Has the flags `d` and `g`. If it has a group named `secret`, only that group is masked. */
  readonly pattern: RegExp;
  /** Matches a suffix of the text that more text could extend to a match of `pattern`. */
  readonly incompleteSuffix: RegExp;
}

/** The options `pii` and `phoneRegions`. */
export interface PersonalDataSettings {
  readonly kinds: ReadonlySet<PersonalKind>;
  /** Each matches the digits of a national phone number. */
  readonly phoneFormats: readonly RegExp[];
  /** Whether the option `keepFields` exempts the field `name`. */
  isKeptField(name: string): boolean;
}

/** `MaskerOptions` after validation, with defaults applied and patterns compiled. */
export interface Settings {
  readonly env: boolean;
  /** Whether to detect registered secrets only. */
  readonly isKnownSecretsOnly: boolean;
  /** The option `rules`. */
  readonly patterns: readonly RegexRule[];
  /** Undefined if no personal data is masked. */
  readonly personalData: PersonalDataSettings | undefined;
  /** Returns the classification of a sensitive key name, or `undefined` for any other name. */
  classify(name: string): KeyClassification | undefined;
  /** As `classify`, for a name that is followed by `=`. */
  classifyParameter(name: string): KeyClassification | undefined;
  /** The longest word of each of the option `names`, for the prefilter. */
  readonly customKeywords: readonly string[];
  /** Whether the option `allow` matches `secret`. Undefined if that option is empty. */
  readonly isAllowed: ((secret: string, kind: string) => boolean) | undefined;
  readonly placeholder: Placeholder;
  readonly computeFingerprint: ((secret: string) => string) | undefined;
  readonly maxLength: number;
  readonly maxDepth: number;
  readonly secrets: readonly (string | undefined)[];
  readonly policy: MaskPolicy;
}

/** The offsets from `start` up to but excluding `end`. */
export interface TextRange {
  readonly start: number;
  readonly end: number;
}

/** A detected secret. */
export interface Match extends TextRange {
  readonly kind: string;
  /** Where matches overlap, the kind of the one with the lowest number is reported. */
  readonly priority: number;
  /** The offset at which the detector was called. */
  readonly triggerOffset: number;
  /** The secret's value, if it differs from the unescaped text of the range. */
  readonly secret: string | undefined;
  /** Set if the range is base64 or hexadecimal text that contains secrets. */
  encoded: EncodedContent | undefined;
}

/** The decoded form of a base64 or hexadecimal range. */
export interface EncodedContent {
  readonly text: string;
  /** The merged matches in `text`. */
  readonly matches: readonly Match[];
  /** Encodes the masked `text` again. If undefined, one placeholder replaces the whole range. */
  readonly encode: ((maskedText: string) => string) | undefined;
}

/** What a detector reads. */
export interface DetectorInput {
  readonly text: string;
  /** Decodes `text`, and records the furthest offset read. Its position on entry is unspecified. */
  readonly cursor: DecodingCursor;
  readonly settings: Settings;
  /** The name of the field whose value is `text`, or the empty string. */
  readonly fieldName: string;
  /** How many layers of base64 or hexadecimal were decoded to obtain `text`. */
  readonly encodingDepth: number;
  /** The `memory` that the previous detector call on `text` returned. */
  readonly memory: DetectorMemory;
  /** Returns the merged matches in `decodedText`, which was decoded from a range of `text`. */
  searchDecodedText(decodedText: string): readonly Match[];
}

/** What the engine passes from one detector call to the next, so that no range is parsed twice. */
export interface DetectorMemory {
  /** Until the end of the pass, no detector is called at an offset in this range. */
  readonly skipRange: TextRange | undefined;
  /** The end of the last key name. A name such as `authToken` contains two keywords. */
  readonly keyEnd: number;
  /** The end of the last table, whose rows must not be parsed as headers. */
  readonly tableEnd: number;
  /** The end of the last long word, including its continuation lines. */
  readonly wordEnd: number;
}

export interface DetectorResult {
  readonly matches: readonly Match[];
  /** The first offset that more text could make part of a secret, or the text's length. A stream stops here. */
  readonly holdbackOffset: number;
  /** The last offset that the result depends on. The text's length means that more text could change it. */
  readonly furthestOffset: number;
  /** Whether the result depends on `fieldName`, and so must not be cached by text alone. */
  readonly dependsOnFieldName: boolean;
  readonly memory: DetectorMemory;
}

/** Examines `input` around `offset`. It moves `input.cursor`, and has no other side effect. */
export type Detector<Argument = undefined> = (
  input: DetectorInput,
  offset: number,
  argument: Argument,
) => DetectorResult;

/** The engine's interface for a pass, which selects the offsets at which detectors are called. */
export interface DetectorRunner extends DetectorInput {
  /** The matches so far, unmerged. */
  readonly matches: readonly Match[];
  /**
   * Calls `detector` and records its result, unless `offset` is in `memory.skipRange`. `isTentative` means
   * that more text could make the prefilter reject `offset`, so a stream holds the matches back.
   */
  runDetector<Argument>(
    offset: number,
    detector: Detector<Argument>,
    argument: Argument,
    isTentative?: boolean,
  ): void;
}
