import { createMasker, type Masker, MaskOptionError } from "@spanward/mask";
import { Diagnostics } from "../diagnostics.ts";
import type { MaskingOptions } from "../options.ts";
import type { Attributes } from "../types.ts";
import { RecognizerStage } from "./recognizer.ts";

/** The counts by kind that the metrics already include for a span, so that two routes count it once. */
const meteredCounts = new WeakMap<object, Map<string, number>>();

/** A masker that counts the secrets and failures in the current span or log record. */
export class CountingMasker {
  readonly diagnostics: Diagnostics;
  /** For values that belong to no single span, such as the resource. */
  readonly uncountedMasker: Masker;
  readonly masker: Masker;
  readonly recognizerStage: RecognizerStage | undefined;
  #countsByKind = new Map<string, number>();
  #failureCount = 0;

  constructor({ masker, meterProvider, recognizer, recognizerTimeoutMs, ...options }: MaskingOptions = {}) {
    const [conflictingOption] = Object.keys(options);
    if (masker && conflictingOption)
      throw new MaskOptionError(conflictingOption, 'belongs in createMasker when "masker" is given');
    if (recognizer !== undefined)
      this.recognizerStage = new RecognizerStage(this, recognizer, recognizerTimeoutMs);
    else if (recognizerTimeoutMs !== undefined)
      throw new MaskOptionError("recognizerTimeoutMs", 'requires "recognizer"');
    this.diagnostics = new Diagnostics(meterProvider);
    this.uncountedMasker = masker ?? createMasker(options);
    this.masker = this.uncountedMasker.observe({
      onSecret: ({ kind }) => this.#countsByKind.set(kind, (this.#countsByKind.get(kind) ?? 0) + 1),
      onFailure: (reason) => this.recordFailure(reason),
    });
  }

  /** Counts a value that could not be masked, and returns its placeholder. */
  recordFailure(reason = "masking-failed"): string {
    this.#failureCount++;
    this.diagnostics.addToCounter("spanward.masking.failures", 1, { reason });
    return `[REDACTED:${reason}]`;
  }

  /**
   * Adds the counts since the last call to `attributes`, including those of an earlier pass. `source` is the
   * original span.
   */
  writeCounts(source: object, attributes: Attributes): void {
    const addToAttribute = (key: string, amount: number) => {
      const previousCount = attributes[key];
      attributes[key] = (typeof previousCount === "number" ? previousCount : 0) + amount;
    };
    if (this.#failureCount > 0) addToAttribute("spanward.masked.failures", this.#failureCount);
    this.#failureCount = 0;
    if (this.#countsByKind.size === 0) return;

    const kinds = this.#countsByKind;
    this.#countsByKind = new Map();
    const meteredByKind = meteredCounts.get(source) ?? new Map<string, number>();
    meteredCounts.set(source, meteredByKind);
    for (const [kind, count] of kinds) {
      addToAttribute("spanward.masked.count", count);
      addToAttribute(`spanward.masked.kind.${kind}`, count);
      const unmeteredCount = count - (meteredByKind.get(kind) ?? 0);
      if (unmeteredCount <= 0) continue;
      meteredByKind.set(kind, count);
      this.diagnostics.addToCounter("spanward.masked.secrets", unmeteredCount, { kind });
    }
  }
}
