import { createGate, type Gate, type GateOptions, type OperatorDesk } from "spanward/gate";

export type DocumentPair = Pick<GateOptions, "passport" | "mandate">;

const toGateKey = (agent: string, mandateId: string) => JSON.stringify([agent, mandateId]);

/** The gates of a server in observe mode, one per mandate. They publish nothing and allow every call. */
export class ObservingGates {
  readonly #journal: string;
  readonly #desk: OperatorDesk;
  readonly #gates = new Map<string, Promise<Gate>>();

  constructor(journal: string, desk: OperatorDesk) {
    this.#journal = journal;
    this.#desk = desk;
  }

  /** Observes `documents` instead of the journal's documents for the same mandate id. */
  async addDocuments(documents: DocumentPair): Promise<void> {
    const gate = await this.#openGate(documents);
    const key = toGateKey(gate.mandate.agent, gate.mandate.id);
    await (await this.#gates.get(key))?.close();
    this.#gates.set(key, Promise.resolve(gate));
  }

  getGate(agent: string, mandateId: string): Promise<Gate> {
    const key = toGateKey(agent, mandateId);
    let gate = this.#gates.get(key);
    if (!gate) {
      gate = this.#readDocuments(agent, mandateId).then((documents) => this.#openGate(documents));
      this.#gates.set(key, gate);
      gate.catch(() => this.#gates.delete(key));
    }
    return gate;
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.#gates.values()].map(async (gate) => (await gate).close()));
  }

  /** Returns the documents that were last observed, or else those in force. */
  async #readDocuments(agent: string, mandateId: string): Promise<DocumentPair> {
    for (const { passport, mandates } of await this.#desk.listObservers()) {
      const view = mandates.find(({ mandate }) => mandate.agent === agent && mandate.id === mandateId);
      if (view) return { passport, mandate: view.mandate };
    }
    const { passport, mandate } = await this.#desk.gate(agent, mandateId);
    return { passport, mandate };
  }

  #openGate(documents: DocumentPair): Promise<Gate> {
    return createGate({ ...documents, journal: this.#journal, mode: "observe" });
  }
}
