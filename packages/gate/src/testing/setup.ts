import { join } from "node:path";
import { createTempDirectory } from "@spanward/testing/directories";
import { createRandomText } from "@spanward/testing/secrets";
import { onTestFinished } from "vitest";
import { createGate, createOperatorKey, openOperatorDesk, publishDocuments } from "../index.ts";

export const passport = {
  agent: "payments",
  version: "1.4.0",
  purpose: "Charges customers for confirmed orders",
  never: [{ actions: ["delete_*"], says: "Deletes nothing" }],
  risk: "high",
  valid_until: "2031-01-01T00:00:00Z",
};

export const baseMandate = {
  id: "payments-eu",
  agent: "payments",
  valid_from: "2027-01-01T00:00:00Z",
  valid_until: "2030-01-01T00:00:00Z",
  systems: ["api.stripe.com", "*.example.com"],
  actions: {
    lookup_customer: { system: "api.stripe.com", irreversible: false, credential: "stripe" },
    fetch_page: { system_from: "/url", irreversible: false },
    hold_funds: { system: "api.stripe.com", irreversible: false, spends: { eur_cents: "/amount" } },
    charge_card: {
      system: "api.stripe.com",
      irreversible: true,
      credential: "stripe",
      when: "args.currency == 'eur'",
      spends: { eur_cents: "/amount" },
      returns: ["id", "status", "amount"],
    },
  },
  limits: [{ meter: "eur_cents", max: 50_000, per: "call" }],
};

export const createCredential = (tenant) => createRandomText(`credential of ${tenant}`);

/** Opens a gate and an operator desk on a new journal. The test advances their clock through `time.now`. */
export async function setUp(mandateOverrides = {}, options = {}) {
  const directory = createTempDirectory();
  const journal = join(directory, "journal");
  const key = await createOperatorKey(join(directory, "operator.pem"));
  const time = { now: Date.parse("2027-06-15T12:00:00Z") };
  const clock = () => time.now;
  const mandate = { ...baseMandate, operators: [key.publicKey], ...mandateOverrides };
  const credentials = { get: (tenant) => (tenant === "stranger" ? undefined : createCredential(tenant)) };

  async function open(overrides = {}) {
    const gate = await createGate({
      passport,
      mandate,
      journal,
      create: true,
      clock,
      credentials,
      ...options,
      ...overrides,
    });
    onTestFinished(() => gate.close());
    return gate;
  }

  const publish = (overrides = {}) => publishDocuments({ passport, mandate, journal, clock, ...overrides });

  const gate = await open();
  const desk = await openOperatorDesk({ journal, clock });
  onTestFinished(() => desk.close());

  async function records(type) {
    await desk.journal.refresh();
    const matchingRecords = [];
    for await (const record of desk.journal.read())
      if (!type || record.type === type) matchingRecords.push(record);
    return matchingRecords;
  }

  return { directory, journal, gate, open, publish, desk, signer: { key }, time, mandate, records };
}

/** Returns the rejection reason of `promise`, and throws if it resolves. */
export const captureRejection = (promise) =>
  promise.then(
    () => {
      throw new Error("It did not fail.");
    },
    (error) => error,
  );
