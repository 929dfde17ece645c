import type { JournalRecord } from "../../records/index.ts";
import { isSupportedVersion, VERSION } from "../../records/versions.ts";
import type { Finding, Inspector } from "./types.ts";
import type { Check, CheckResult, LocatedFinding, VerifiedRange } from "./verified-range.ts";

const UNKNOWN_VERSION: Finding = {
  code: "UNKNOWN_VERSION",
  message: `The record is of a version that this release does not know: it knows versions 1 to ${VERSION}. Its hash and link hold. Upgrade spanward to check the rest.`,
  unchecked: true,
};

const NOT_REPLAYABLE: Finding = {
  code: "NOT_REPLAYABLE",
  message: "Another program wrote this journal, so its chain can be checked but not what its records mean.",
  unchecked: true,
};

/** Reports records with an unsupported version, and passes the records before them to the inspector, if any. */
export class SemanticCheck implements Check {
  readonly #isSpanwardJournal: boolean;
  readonly #inspector: Inspector | undefined;
  /** Why inspection stopped. Chain verification continues, since a broken chain takes precedence. */
  #stopReason: LocatedFinding | undefined;

  constructor(isSpanwardJournal: boolean, inspector: Inspector | undefined) {
    this.#isSpanwardJournal = isSpanwardJournal;
    this.#inspector = inspector;
  }

  async visitRange(range: VerifiedRange): Promise<LocatedFinding | undefined> {
    if (this.#stopReason) return undefined;
    const unsupportedSeq = range.flaggedSeqs.find((seq) => this.#isOfUnknownVersion(range.parseRecord(seq)));
    let problem = await this.#inspect(range, unsupportedSeq ?? range.endSeq);
    if (unsupportedSeq !== undefined) problem ??= range.locate(UNKNOWN_VERSION, unsupportedSeq);
    if (!problem?.unchecked) return problem;
    this.#stopReason = problem;
    return undefined;
  }

  getResult(): CheckResult {
    if (this.#stopReason) return { problem: this.#stopReason };
    return (
      this.#inspector?.finish() ?? {
        notProved: ["that the records fit the schema and each verdict was right: that takes a replay"],
      }
    );
  }

  /** In another program's journal, `v` may be anything. */
  #isOfUnknownVersion({ v, type }: Record<string, unknown>): boolean {
    if (this.#isSpanwardJournal) return !isSupportedVersion(v);
    return typeof type === "string" && Number.isInteger(v) && Number(v) > VERSION;
  }

  async #inspect(range: VerifiedRange, endSeq: number): Promise<LocatedFinding | undefined> {
    if (!this.#inspector || endSeq === range.firstSeq) return undefined;
    if (!this.#isSpanwardJournal) return range.locate(NOT_REPLAYABLE, range.firstSeq);
    const { findSchemaViolation } = await import("../../core/chain.ts");
    for (let seq = range.firstSeq; seq < endSeq; seq++) {
      const record = range.parseRecord(seq);
      const fault = findSchemaViolation(record);
      if (fault)
        return range.locate(
          { code: "SCHEMA_MISMATCH", message: `The record does not fit the schema (${fault}).` },
          seq,
        );
      const result = this.#inspector.inspect(record as JournalRecord);
      const finding = result instanceof Promise ? await result : result;
      if (finding) return range.locate(finding, seq);
    }
    return undefined;
  }
}
