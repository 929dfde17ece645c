import { join } from "node:path";
import { openJournal, verifyJournal } from "@spanward/journal";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { createOperatorKey, replayInspector } from "../index.ts";
import { passport, setUp } from "../testing/setup.ts";

const createHold = (amount) => ({ action: "hold_funds", args: { amount } });
const getCode = async (gate, amount) => (await gate.decide(createHold(amount))).code;

let emitWarning;
beforeEach(() => {
  emitWarning = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  return () => emitWarning.mockRestore();
});

async function setUpReplacement() {
  const fixture = await setUp();
  const key = await createOperatorKey(join(fixture.directory, "new.pem"));
  const limits = [{ meter: "eur_cents", max: 100, per: "call" }];
  const replacement = { mandate: { ...fixture.mandate, limits, operators: [key.publicKey] } };
  const replay = () => verifyJournal({ journal: fixture.journal, inspector: replayInspector() });
  return { ...fixture, replacement, newSigner: { key }, replay };
}

test("a gate that only checks uses its own documents and changes nothing", async () => {
  const { gate, open, replacement, records } = await setUpReplacement();
  const candidate = await open(replacement);
  expect((await candidate.check(createHold(500))).code).toBe("LIMIT_EXCEEDED");
  expect((await candidate.requestApproval(createHold(1))).code).toBe("ALLOWED");
  expect(await getCode(gate, 500)).toBe("ALLOWED");
  expect(await records("documents")).toHaveLength(1);
});

test("a replacement takes effect with its first decision, and a running gate follows it", async () => {
  const { gate, open, replacement, replay } = await setUpReplacement();
  const hold = gate.tool("hold_funds", () => "held");
  expect(await hold({ amount: 500 })).toBe("held");
  await getCode(await open(replacement), 1);
  await expect(hold({ amount: 500 })).rejects.toMatchObject({ code: "LIMIT_EXCEEDED" });
  expect((await gate.check(createHold(500))).code).toBe("LIMIT_EXCEEDED");
  expect(await gate.budgets()).toMatchObject([{ max: 100 }]);
  expect(gate.mandate.limits).toEqual(replacement.mandate.limits);
  expect((await replay()).problem).toBeNull();
});

test("a restart on superseded documents restores neither their limits nor their operators", async () => {
  const { open, desk, publish, replacement, signer, newSigner, mandate } = await setUpReplacement();
  await publish(replacement);
  const restarted = await open();
  expect(emitWarning).toHaveBeenCalledWith(expect.stringContaining("spanward publish"), {
    code: "SPANWARD_DOCUMENTS_SUPERSEDED",
  });
  expect(await getCode(restarted, 500)).toBe("LIMIT_EXCEEDED");
  expect(await getCode(await desk.gate("payments", mandate.id), 500)).toBe("LIMIT_EXCEEDED");
  const { id } = await restarted.decide({ action: "charge_card", args: { amount: 1, currency: "eur" } });
  await expect(desk.approve(id, signer)).rejects.toMatchObject({ code: "OPERATOR_NOT_LISTED" });
  await desk.suspend("payments", newSigner);
  expect(await getCode(restarted, 1)).toBe("AGENT_SUSPENDED");
});

test("an approval by an operator who is not in the claiming gate's initial mandate is denied, and replays", async () => {
  const { gate, desk, publish, replacement, newSigner, replay } = await setUpReplacement();
  await publish(replacement);
  const call = { action: "charge_card", args: { amount: 1, currency: "eur" }, idempotencyKey: "key" };
  await desk.approve((await gate.decide(call)).id, newSigner);
  expect((await gate.decide(call)).code).toBe("APPROVER_NOT_LISTED");
  expect((await replay()).problem).toBeNull();
});

test("only a publication restores earlier documents, and those that it supersedes stay superseded", async () => {
  const { open, publish, replacement, replay } = await setUpReplacement();
  const running = await open(replacement);
  await getCode(running, 1);
  expect(await publish({ restoreSuperseded: false })).toMatchObject({ changed: false });
  expect(await getCode(running, 500)).toBe("LIMIT_EXCEEDED");
  expect([await publish(), await publish()]).toMatchObject([{ changed: true }, { changed: false }]);
  expect(await getCode(running, 500)).toBe("ALLOWED");
  expect(await getCode(await open(replacement), 500)).toBe("ALLOWED");
  expect((await replay()).problem).toBeNull();
});

test("a new document does not restore the superseded one that it is deployed with", async () => {
  const { open, desk, publish, replacement, mandate, replay } = await setUpReplacement();
  await publish(replacement);
  expect(await getCode(await open({ passport: { ...passport, version: "2" } }), 500)).toBe("LIMIT_EXCEEDED");
  await getCode(await open({ mandate: { ...mandate, limits: [] } }), 1);
  await open({ mandate: { ...mandate, id: "other" } });
  expect((await desk.passports()).map(({ version }) => version)).toEqual([passport.version, "2"]);
  expect((await replay()).problem).toBeNull();
});

test("a gate follows the documents in force if its new mandate conflicts with their passport", async () => {
  const { open, publish, mandate } = await setUpReplacement();
  await publish({
    passport: { ...passport, version: "2", never: [{ actions: ["wire"], says: "No wires" }] },
  });
  const actions = { ...mandate.actions, wire: { system: "api.stripe.com", irreversible: false } };
  const gate = await open({ mandate: { ...mandate, actions } });
  expect((await gate.decide({ action: "wire" })).code).toBe("ACTION_NOT_LISTED");
});

test.each(["documents", "decision"])(
  "replay finds a %s record that uses superseded documents",
  async (type) => {
    const { gate, publish, replacement, records, journal, replay } = await setUpReplacement();
    await getCode(gate, 500);
    await publish(replacement);
    const [{ v, seq, ts, hash, prev_hash, ...body }] = await records(type);
    const writer = await openJournal({ journal, clock: () => Date.parse(ts) });
    onTestFinished(() => writer.close());
    await writer.transact((_state, transaction) => transaction.append(body));
    expect((await replay()).problem).toMatchObject({ code: "REPLAY_DOCUMENTS", seq: writer.head.seq });
  },
);
