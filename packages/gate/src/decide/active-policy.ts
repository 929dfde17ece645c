import type { Journal, Transaction } from "@spanward/journal";
import { appendDocuments, assertPassportVersionUnused, createArchiveReader } from "../documents/archive.ts";
import { loadPolicy, type Policy } from "../documents/policy.ts";
import type { Mandate, Passport } from "../documents/schemas.ts";
import { GateError } from "../errors.ts";
import { type DocumentHashes, findMandateEntry, isInForce, replaceSuperseded } from "../state/in-force.ts";
import type { MandateEntry, State } from "../state/state.ts";

export const getDocumentHashes = ({ passport, mandate }: Policy): DocumentHashes => ({
  passport: passport.hash,
  mandate: mandate.hash,
});

/** What a decider needs to select its policy. */
export type PolicySource = Omit<ActivePolicy, "open">;

/**
 * Selects the policy that a gate evaluates. Until the gate's first binding decision, that is `initial` with
 * any superseded document replaced. Afterwards it is the documents in force in the journal.
 */
export class ActivePolicy {
  /** The policy that the gate was opened with. */
  readonly initial: Policy;
  /** The selected policy as of the last `load()`. */
  current: Policy;
  readonly #journal: Journal<State>;
  #followsJournal = false;
  /** The last result of `#selectDocuments`. The fold replaces an agent's `mandates` with each `documents` record. */
  #selection: { mandates: MandateEntry[] | undefined; hashes: DocumentHashes } | undefined;
  #loading: Promise<void> | undefined;

  constructor(initial: Policy, journal: Journal<State>) {
    this.initial = initial;
    this.current = initial;
    this.#journal = journal;
  }

  /**
   * Activates the documents if they are the first for their mandate id or, with `replace`, are not
   * superseded. Returns whether a `documents` record was appended.
   */
  async open({ replace }: { replace: boolean }): Promise<boolean> {
    const tryOpen = (state: State, transaction: Transaction) => {
      assertPassportVersionUnused(state, this.initial);
      if (!this.isLoaded(state)) return undefined;
      return (replace || !this.#findEntry(state)) && this.activate(state, transaction);
    };
    let changed = await this.#journal.transact(tryOpen);
    while (changed === undefined) {
      await this.load();
      changed = await this.#journal.transact(tryOpen);
    }
    this.#warnIfSuperseded();
    return changed;
  }

  /** Returns whether `current` is the policy that `state` selects. */
  isLoaded(state: State): boolean {
    const { passport, mandate } = this.#selectDocuments(state);
    return this.current.passport.hash === passport && this.current.mandate.hash === mandate;
  }

  /** Updates `current` to the policy that the journal's state selects. */
  async load(): Promise<void> {
    while (!this.isLoaded(this.#journal.state)) {
      this.#loading ??= this.#loadSelected().finally(() => {
        this.#loading = undefined;
      });
      await this.#loading;
    }
  }

  /** Puts `current` in force, and returns whether a record was appended. Requires `isLoaded(state)`. */
  activate(state: State, transaction: Transaction): boolean {
    if (isInForce(this.#findEntry(state), getDocumentHashes(this.current))) return false;
    appendDocuments(state, transaction, this.current);
    return true;
  }

  /** From now on, selects the documents in force. Call it once a binding decision is stored. */
  followJournal(): void {
    if (!this.#followsJournal) this.#selection = undefined;
    this.#followsJournal = true;
  }

  #warnIfSuperseded(): void {
    for (const kind of ["passport", "mandate"] as const) {
      const { origin, hash } = this.initial[kind];
      if (hash === this.current[kind].hash) continue;
      process.emitWarning(
        `${origin.label}: the ${kind} ${hash} is superseded, so ${this.current[kind].hash} applies instead. To restore it, run "spanward publish".`,
        { code: "SPANWARD_DOCUMENTS_SUPERSEDED" },
      );
    }
  }

  #findEntry(state: State): MandateEntry | undefined {
    return findMandateEntry(state, this.initial.agent, this.initial.mandate.content.id);
  }

  #selectDocuments(state: State): DocumentHashes {
    const mandates = state.agents.get(this.initial.agent)?.mandates;
    if (!this.#selection || this.#selection.mandates !== mandates)
      this.#selection = { mandates, hashes: this.#computeSelection(state) };
    return this.#selection.hashes;
  }

  #computeSelection(state: State): DocumentHashes {
    const { initial } = this;
    const entry = this.#findEntry(state);
    if (entry && this.#followsJournal) return { passport: entry.passport, mandate: entry.hash };
    return replaceSuperseded(state, initial.agent, initial.mandate.content.id, getDocumentHashes(initial));
  }

  async #loadSelected(): Promise<void> {
    const { initial } = this;
    const { state } = this.#journal;
    const hashes = this.#selectDocuments(state);
    const entry = this.#findEntry(state);
    const readDocument = createArchiveReader(this.#journal);
    const passport =
      hashes.passport === initial.passport.hash
        ? initial.passport.content
        : await readDocument<Passport>(hashes.passport);
    const mandate =
      hashes.mandate === initial.mandate.hash
        ? initial.mandate.content
        : await readDocument<Mandate>(hashes.mandate);
    try {
      // Each document is either archived or was validated when the gate opened.
      this.current = await loadPolicy({ passport, mandate }, { isArchived: true });
    } catch (error) {
      // A new document can be incompatible with the successor of the superseded document that it was deployed
      // with.
      if (!(error instanceof GateError) || !entry || isInForce(entry, hashes)) throw error;
      this.followJournal();
    }
  }
}
