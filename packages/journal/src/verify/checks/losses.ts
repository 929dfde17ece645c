import { type Check, type CheckResult, formatCount, type VerifiedRange } from "./verified-range.ts";

const MAX_LISTED_LOSSES = 10;

/** Reports each `spanward reseal --accept-loss`. The chain is valid across one, so nothing else shows it. */
export class AcceptedLossCheck implements Check {
  readonly #descriptions: string[] = [];
  #lossCount = 0;

  visitRange(range: VerifiedRange): undefined {
    for (const { cause, seq, ts } of range.findRecords("repair")) {
      if (cause !== "resealed" || ++this.#lossCount > MAX_LISTED_LOSSES) continue;
      this.#descriptions.push(
        `that no records were lost before seq ${seq}: the journal was resealed there with an accepted loss (reseal --accept-loss, ${ts})`,
      );
    }
  }

  getResult(): CheckResult {
    const unlistedCount = this.#lossCount - MAX_LISTED_LOSSES;
    if (unlistedCount <= 0) return { notProved: this.#descriptions };
    const summary = `that no records were lost at ${formatCount(unlistedCount, "later reseal")}: "spanward log --type repair" lists them`;
    return { notProved: [...this.#descriptions, summary] };
  }
}
