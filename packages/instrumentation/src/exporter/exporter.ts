import { isSpanContextValid } from "@opentelemetry/api";
import { ToolNameStore } from "@spanward/gate/decide/tool-names";
import { getToolName } from "@spanward/gate/guard/spans";
import { type BodyOf, type Journal, JournalError, openJournal, type Transaction } from "@spanward/journal";
import { createMasker, type Masker, type MaskerOptions } from "@spanward/mask";
import { InstrumentationError, rejectUnknownOptions } from "../core/errors.ts";
import { DecisionCoverage } from "./coverage.ts";
import { readDecision, type SpanDecision } from "./decision.ts";
import { createDecisionKey, createObservedKey, deduplicationReducer } from "./deduplication.ts";
import { countSecrets } from "./secrets.ts";
import type { FinishedSpan } from "./span.ts";

export interface JournalExporterOptions {
  /** A directory or a `postgres://` URL: the gate's journal, or a separate journal that serves as its witness. */
  journal: string;
  /** Whether to create a missing journal. Otherwise the export fails. */
  create?: boolean | undefined;
  /**
   * Options for detecting secrets in spans that no masking processor has counted, or `false` to skip detection.
   */
  mask?: MaskerOptions | false | undefined;
}

interface SpanObservation {
  span: FinishedSpan;
  /** The span's index in export order, which is the order in which spans ended. */
  position: number;
  tool: string | undefined;
  decision: SpanDecision | undefined;
  masked: BodyOf<"observed">["masked"];
}

interface OpenedJournal {
  journal: Journal<Set<string>>;
  toolNames: ToolNameStore;
}

/** A `SpanExporter` that records decisions, ungated tool calls and the kinds of secrets in spans. */
export class JournalExporter {
  readonly #options: JournalExporterOptions;
  readonly #masker: Masker;
  readonly #coverage = new DecisionCoverage();
  readonly #pendingExports = new Set<Promise<void>>();
  #opening: Promise<OpenedJournal> | undefined;
  #shutdown: Promise<void> | undefined;
  #isFailing = false;
  #observedCount = 0;

  constructor(options: JournalExporterOptions) {
    const { journal, create, mask, ...rest } = options ?? {};
    if (typeof journal !== "string" || journal === "")
      throw new InstrumentationError(
        "OPTION_INVALID",
        "JournalExporter needs `journal`: a directory or a postgres:// URL.",
      );
    rejectUnknownOptions("JournalExporter", rest);
    this.#options = { journal, create, mask };
    this.#masker = createMasker(mask || undefined);
  }

  /** Reports success (code 0) only once the records are durable. */
  export(spans: FinishedSpan[], resultCallback: (result: { code: number; error?: Error }) => void): void {
    const exporting = this.#recordSpans(spans)
      .then(
        () => {
          this.#isFailing = false;
          return { code: 0 };
        },
        (error: Error) => {
          // The SDK reports a failed export only to its diagnostic logger, which is disabled by default.
          if (!this.#isFailing)
            process.emitWarning(error.message, { code: "SPANWARD_JOURNAL_EXPORT_FAILED" });
          this.#isFailing = true;
          return { code: 1, error };
        },
      )
      .then(resultCallback)
      .finally(() => this.#pendingExports.delete(exporting));
    this.#pendingExports.add(exporting);
  }

  async forceFlush(): Promise<void> {
    await Promise.allSettled(this.#pendingExports);
  }

  shutdown(): Promise<void> {
    this.#shutdown ??= this.forceFlush().then(async () => {
      const opened = await this.#opening?.catch(() => undefined);
      await opened?.journal.close();
    });
    return this.#shutdown;
  }

  /** Opens the journal once. After a failure, the next batch retries. */
  #openJournal(): Promise<OpenedJournal> {
    const { journal: location, create } = this.#options;
    this.#opening ??= openJournal({ journal: location, create, fold: deduplicationReducer }).then(
      (journal) => ({ journal, toolNames: new ToolNameStore(journal, this.#masker) }),
      (error) => {
        this.#opening = undefined;
        throw error;
      },
    );
    return this.#opening;
  }

  async #recordSpans(spans: FinishedSpan[]): Promise<void> {
    if (this.#shutdown) throw new JournalError("JOURNAL_CLOSED", "The JournalExporter is shut down.");
    const observations = spans.flatMap((span) => this.#observeSpan(span) ?? []);
    const opened = await this.#openJournal();
    if (observations.length === 0) return;
    const { journal, toolNames } = opened;
    await toolNames.storeNames(observations.flatMap(({ tool }) => tool ?? []));
    await journal.transact((keys, transaction) => {
      for (const observation of observations)
        this.#appendObservation(observation, journal, keys, transaction);
    });
  }

  #observeSpan(span: FinishedSpan): SpanObservation | undefined {
    if (!isSpanContextValid(span.spanContext())) return undefined;
    const decision = readDecision(span);
    const tool = getToolName(span) ?? (decision && span.name.replace(/^decide /, ""));
    const masked = countSecrets(span, this.#masker, this.#options.mask !== false);
    const position = this.#observedCount++;
    if (decision && tool !== undefined) this.#coverage.addDecisionSpan(span, tool, position);
    return tool === undefined && !masked ? undefined : { span, position, tool, decision, masked };
  }

  #appendObservation(
    { span, position, tool, decision, masked }: SpanObservation,
    journal: OpenedJournal["journal"],
    keys: Set<string>,
    transaction: Transaction,
  ): void {
    const context = span.spanContext();
    const [trace_id, span_id] = [context.traceId.toLowerCase(), context.spanId.toLowerCase()];
    if (keys.has(createObservedKey(trace_id, span_id))) return;

    // The gate computes the same digest for an unlisted action, so one attachment names both.
    const digest = tool === undefined ? undefined : journal.digest("action", tool);
    const { witness } = decision ?? {};
    const isUnrecorded = decision
      ? witness?.journal !== journal.id || !keys.has(createDecisionKey(witness))
      : tool !== undefined && !this.#coverage.isCovered(span, tool, position, keys);
    if (!isUnrecorded && !masked) return;
    const unrecordedKind = decision ? "decision" : "ungated";
    const kind = isUnrecorded ? unrecordedKind : "masked";
    transaction.append({
      type: "observed",
      kind,
      trace_id,
      span_id,
      tool: digest,
      masked,
      ...(isUnrecorded && decision),
    });
  }
}
