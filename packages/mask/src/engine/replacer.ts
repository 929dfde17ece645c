import { getMatchedSecret } from "../detectors/match.ts";
import type { Exemption, MaskedSecret, MaskFailure, MaskObserver, Match, Settings } from "../types.ts";
import { findEnclosingJsonNumber } from "./json-numbers.ts";

/** Replaces matches with placeholders, and notifies the observers. */
export class Replacer {
  readonly #settings: Settings;
  readonly #observers: readonly MaskObserver[];
  readonly #exemptions: readonly Exemption[];

  constructor(settings: Settings, observers: readonly MaskObserver[], exemptions: readonly Exemption[]) {
    this.#settings = settings;
    this.#observers = observers;
    this.#exemptions = exemptions;
  }

  isExempt(text: string, { kind, start, end }: Match): boolean {
    return this.#exemptions.some((exemption) => exemption({ kind, start, end }, text));
  }

  describeSecret(text: string, match: Match): MaskedSecret {
    const { kind } = match;
    const { computeFingerprint } = this.#settings;
    return computeFingerprint
      ? { kind, fingerprint: computeFingerprint(getMatchedSecret(text, match)) }
      : { kind };
  }

  /** Returns `text` from `start` to `end` with `matches` replaced. They must be merged, and in that range. */
  replaceMatches(text: string, matches: readonly Match[], start = 0, end = text.length): string {
    let output = "";
    let offset = start;
    for (const match of matches) {
      if (this.isExempt(text, match)) continue;
      const replacement = this.#createReplacement(text, match);
      const number = findEnclosingJsonNumber(text, match);
      if (!number) output += text.slice(offset, match.start) + replacement;
      // An earlier match in the same number may have replaced it already.
      else if (number.end > offset)
        output += text.slice(offset, number.start) + number.quote + replacement + number.quote;
      offset = Math.max(offset, number?.end ?? match.end);
    }
    return output + text.slice(offset, end);
  }

  /** Notifies the observers, and returns the placeholder for a whole value that could not be masked. */
  reportFailure(reason: MaskFailure): string {
    this.notifyObservers((observer) => observer.onFailure?.(reason));
    return `[REDACTED:${reason}]`;
  }

  #createReplacement(text: string, match: Match): string {
    const { encoded } = match;
    if (encoded?.encode) return encoded.encode(this.replaceMatches(encoded.text, encoded.matches));
    const secret = this.describeSecret(text, match);
    this.notifyObservers((observer) => observer.onSecret?.(secret));
    return this.#settings.placeholder.format(secret.kind, secret.fingerprint);
  }

  notifyObservers(notify: (observer: MaskObserver) => void): void {
    for (const observer of this.#observers)
      try {
        notify(observer);
      } catch {
        // An observer's error must neither stop masking nor propagate to the application.
      }
  }
}
