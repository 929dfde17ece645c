import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { canonicalJson, hashText, verifyJournal } from "@spanward/journal";
import { expect, test, vi } from "vitest";
import { replayInspector } from "./index.ts";
import { buildSigningPayload } from "./operator/actions.ts";
import { captureRejection, setUp } from "./testing/setup.ts";

/**
 * Writes a journal with a denial, spending, an approval and its claim. `rewrite` edits it and recomputes its
 * hashes.
 */
async function setUpHistory(extendHistory = async (_fixture) => {}) {
  const fixture = await setUp({ limits: [{ meter: "eur_cents", max: 10, per: "day" }] });
  const { gate, desk, signer, journal } = fixture;
  const charge = { action: "charge_card", args: { amount: 5, currency: "eur" }, idempotencyKey: "k" };
  await gate.decide({ action: "unlisted" });
  await desk.approve((await gate.decide(charge)).id, signer);
  await gate.run(charge, vi.fn());
  for (const amount of [5, 1]) await gate.decide({ action: "hold_funds", args: { amount } });
  await extendHistory(fixture);
  await Promise.all([gate.close(), desk.close()]);

  const file = join(journal, "journal.jsonl");
  const records = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const replay = (operators) => verifyJournal({ journal, inspector: replayInspector({ operators }) });
  function rewrite(mutate, { isSignedAgain = false } = {}) {
    mutate(records, (code) =>
      records.find((record) => record.code === code || record.act === code || record.type === code),
    );
    let previousHash = records[0].prev_hash;
    const lines = records.map(({ hash: _, ...record }, seq) => {
      const body = JSON.parse(JSON.stringify({ ...record, seq, prev_hash: previousHash }));
      if (isSignedAgain && body.signature)
        body.signature = signer.key.sign(buildSigningPayload(gate.journalId, body));
      previousHash = hashText(canonicalJson(body));
      return `${canonicalJson({ ...body, hash: previousHash })}\n`;
    });
    writeFileSync(file, lines.join(""));
    rmSync(join(journal, "checkpoint"));
  }
  return { journal, replay, rewrite, signer };
}

const allow = { decision: "allow", code: "ALLOWED", check: undefined };
const removeRecord = (records, record) => records.splice(records.indexOf(record), 1);

test("an unmodified journal replays, and the result lists what was not proved", async () => {
  const { replay, signer } = await setUpHistory();
  const { ok, proved, notProved } = await replay();
  expect(ok).toBe(true);
  expect(proved.join()).toContain("5 decisions");
  expect(notProved.join()).toMatch(/recorded facts.*--operator/);
  expect((await replay([signer.key.publicKey])).proved.join()).toContain("signed the chain up to seq 4");
});

test.each([
  [
    "a deny changed to allow",
    "REPLAY_VERDICT",
    2,
    (_, find) => Object.assign(find("ACTION_NOT_LISTED"), allow),
  ],
  [
    "an exceeded limit changed to allow",
    "REPLAY_VERDICT",
    8,
    (_, find) => Object.assign(find("LIMIT_EXCEEDED"), allow),
  ],
  [
    "an await_human changed to allow",
    "REPLAY_VERDICT",
    3,
    (_, find) => Object.assign(find("APPROVAL_REQUIRED"), allow, { expires_at: undefined }),
  ],
  [
    "a changed approval count",
    "REPLAY_VERDICT",
    3,
    (_, find) => Object.assign(find("APPROVAL_REQUIRED"), { approval: { count: 0 } }),
  ],
  ["a removed approval", "REPLAY_VERDICT", 4, (records, find) => removeRecord(records, find("approve"))],
  ["an approval used twice", "REPLAY_VERDICT", 6, (records, find) => records.splice(6, 0, find("APPROVED"))],
  [
    "a claim with other arguments",
    "REPLAY_VERDICT",
    5,
    (_, find) => Object.assign(find("APPROVED"), { args: `hmac:${"0".repeat(32)}` }),
  ],
  [
    "a claim under another id",
    "REPLAY_VERDICT",
    5,
    (_, find) => Object.assign(find("APPROVED"), { id: crypto.randomUUID() }),
  ],
  [
    "a claim that spends less than was approved",
    "REPLAY_VERDICT",
    5,
    (_, find) => Object.assign(find("APPROVED").facts.amounts, { eur_cents: 0 }),
  ],
  [
    "a removed denial before a signature",
    "REPLAY_OPERATOR",
    3,
    (records, find) => removeRecord(records, find("ACTION_NOT_LISTED")),
  ],
  [
    "a modified operator action",
    "REPLAY_OPERATOR",
    4,
    (_, find) => Object.assign(find("approve"), { via: "panel" }),
  ],
  [
    "an operator added to the record",
    "REPLAY_DOCUMENTS",
    1,
    (_, find) => find("documents").operators.push(`ed25519:${"1".repeat(64)}`),
  ],
  [
    "a time moved back",
    "REPLAY_TIME",
    8,
    (_, find) => Object.assign(find("LIMIT_EXCEEDED"), { ts: "2027-06-14T12:00:00.000Z" }),
  ],
])("%s is detected after every hash was recomputed", async (_, code, seq, mutate) => {
  const { journal, replay, rewrite } = await setUpHistory();
  rewrite(mutate);
  expect((await verifyJournal({ journal })).ok).toBe(true);
  expect(await replay()).toMatchObject({ verdict: "broken", problem: { code, seq, line: seq + 1 } });
});

/** Appends a release (seq 9), a refunded call (10 and 11) and an observed denial (12 and 13). */
async function appendReleaseAndObservation({ gate, open, desk, signer }) {
  await desk.release((await desk.listUnsettledCalls())[0].id, signer);
  await captureRejection(gate.run({ action: "lookup_customer", tenant: "stranger" }, vi.fn()));
  const observer = await open({ mode: "observe" });
  await observer.decide({ action: "hold_funds", args: { amount: 11 } });
  await observer.close();
}

function appendReleaseOfRefundedCall(records, find) {
  const { type: _type, hash: _hash, ...call } = records[10];
  records.push({ ...find("release"), id: call.id, call });
}

test.each([
  [
    "a release of more than was spent",
    "REPLAY_OPERATOR",
    9,
    (_, find) => find("release").call.facts.amounts.eur_cents++,
  ],
  ["a release without its call", "REPLAY_OPERATOR", 9, (_, find) => delete find("release").call],
  ["a second release", "REPLAY_OPERATOR", 14, (records, find) => records.push(find("release"))],
  ["a release of a call that never started", "REPLAY_OPERATOR", 14, appendReleaseOfRefundedCall],
  ["an observed deny changed to allow", "REPLAY_VERDICT", 13, (records) => Object.assign(records[13], allow)],
  [
    "an observed decision without its documents",
    "REPLAY_DOCUMENTS",
    12,
    (records, find) => removeRecord(records, find("observer")),
  ],
])("%s is detected even with a valid signature", async (_, code, seq, mutate) => {
  const { replay, rewrite } = await setUpHistory(appendReleaseAndObservation);
  expect((await replay()).problem).toBeNull();
  rewrite(mutate, { isSignedAgain: true });
  expect((await replay()).problem).toMatchObject({ code, seq });
});

test("an action by an operator who is not in `operators` is a problem", async () => {
  const { replay } = await setUpHistory();
  expect((await replay([`ed25519:${"1".repeat(64)}`])).problem).toMatchObject({
    code: "REPLAY_OPERATOR",
    seq: 4,
  });
});

test("a journal whose documents were deleted is broken", async () => {
  const { journal, replay } = await setUpHistory();
  rmSync(join(journal, "documents"), { recursive: true });
  expect(await replay()).toMatchObject({ verdict: "broken", problem: { code: "DOCUMENT_MISSING" } });
});

test("a claim whose order has been evicted replays", async () => {
  const { gate, journal } = await setUp();
  const { id: order } = await gate.orders.create();
  const charge = { action: "charge_card", args: { amount: 5, currency: "eur" }, idempotencyKey: "k", order };
  await gate.decide(charge);
  await gate.orders.close(order);
  await Promise.all(
    Array.from({ length: 6250 }, async () => gate.orders.close((await gate.orders.create()).id)),
  );
  expect((await gate.decide(charge)).code).toBe("ORDER_UNKNOWN");
  expect((await verifyJournal({ journal, inspector: replayInspector() })).problem).toBeFalsy();
});
