import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { openJournal } from "@spanward/journal";
import { createStripeKey } from "@spanward/testing/secrets";
import { describe, expect, test, vi } from "vitest";
import { ApprovalPendingError, createOperatorKey, GateDeniedError, withScope } from "../index.ts";
import { DAY, HOUR } from "../state/time.ts";
import { captureRejection, setUp } from "../testing/setup.ts";

const args = { amount: 5, currency: "eur" };
const deferred = { approval: "defer", idempotencyKey: "call-1" };

async function setUpCharge(changes) {
  const fixture = await setUp(changes);
  const run = vi.fn(async ({ amount }) => ({ id: "pi_1", amount }));
  const charge = fixture.gate.tool("charge_card", run);
  const requestApproval = async (callArgs = args, options = deferred) => {
    const pending = await captureRejection(charge(callArgs, options));
    expect(pending).toBeInstanceOf(ApprovalPendingError);
    return pending.id;
  };
  const waitForPendingCall = () =>
    vi.waitUntil(async () => (await fixture.desk.pending())[0], { timeout: 20_000 });
  return { ...fixture, run, charge, requestApproval, waitForPendingCall };
}

describe("a call that awaits approval", () => {
  test("runs once a person approves", async () => {
    const { charge, run, desk, signer, waitForPendingCall, records } = await setUpCharge();
    const result = charge(args);
    const { id } = await waitForPendingCall();
    expect(run).not.toHaveBeenCalled();
    await desk.approve(id, signer);
    expect(await result).toEqual({ id: "pi_1", amount: 5 });
    expect(
      (await records())
        .filter((record) => record.id === id)
        .map((record) => record.code ?? record.act ?? record.outcome),
    ).toEqual(["APPROVAL_REQUIRED", "approve", "APPROVED", "ok"]);
  });

  test("is denied when a person rejects", async () => {
    const { charge, run, desk, signer, waitForPendingCall } = await setUpCharge();
    const failure = captureRejection(charge(args));
    await desk.reject((await waitForPendingCall()).id, signer);
    expect(await failure).toMatchObject({
      name: "GateDeniedError",
      check: "irreversibility",
      code: "APPROVAL_REJECTED",
    });
    expect(run).not.toHaveBeenCalled();
  });

  test("expires, and can then not be approved", async () => {
    const { charge, run, desk, signer, waitForPendingCall, time } = await setUpCharge({
      approvals: { expire_after_seconds: 60 },
    });
    const failure = captureRejection(charge(args));
    const { id } = await waitForPendingCall();
    time.now += 60_000;
    expect((await failure).code).toBe("APPROVAL_EXPIRED");
    await expect(desk.approve(id, signer)).rejects.toMatchObject({ code: "NOT_PENDING" });
    expect(run).not.toHaveBeenCalled();
  });

  test("never runs after its caller aborted", async () => {
    const { charge, run, desk, signer, waitForPendingCall } = await setUpCharge();
    const controller = new AbortController();
    const failure = captureRejection(charge(args, { signal: controller.signal, idempotencyKey: "call-1" }));
    const { id } = await waitForPendingCall();
    controller.abort();
    expect((await failure).name).toBe("AbortError");
    await expect(desk.approve(id, signer)).rejects.toMatchObject({ code: "NOT_PENDING" });
    await expect(charge(args, deferred)).rejects.toMatchObject({ code: "APPROVAL_CANCELLED" });
    expect(run).not.toHaveBeenCalled();
  });

  test("does not run when the abort immediately follows the approval", async () => {
    const { charge, run, desk, signer, waitForPendingCall, gate } = await setUpCharge();
    const controller = new AbortController();
    const failure = captureRejection(charge(args, { signal: controller.signal }));
    const { id } = await waitForPendingCall();
    const sign = (message) => {
      controller.abort();
      return signer.key.sign(message);
    };
    await desk.approve(id, { key: { ...signer.key, sign } });
    expect((await failure).name).toBe("AbortError");
    expect((await gate.approval(id)).status).toBe("cancelled");
    expect(run).not.toHaveBeenCalled();
  });

  test("survives a restart, with or without a key of its own", async () => {
    const { charge, gate, open, desk, signer, waitForPendingCall, run } = await setUpCharge();
    const failure = captureRejection(charge(args));
    const { id } = await waitForPendingCall();
    await gate.close();
    const { idempotencyKey } = await failure;
    await desk.approve(id, signer);
    await (await open()).tool("charge_card", run)(args, { idempotencyKey });
    expect(run).toHaveBeenCalledOnce();
  });

  test("runs with the previewed arguments, even if the caller mutates its object", async () => {
    const { charge, run, desk, signer, waitForPendingCall } = await setUpCharge();
    const callArgs = { ...args, to: { account: "a" } };
    const result = charge(callArgs);
    callArgs.amount = 49_999;
    callArgs.to.account = "b";
    const pending = await waitForPendingCall();
    await desk.approve(pending.id, signer);
    await result;
    expect(pending.args).toEqual({ ...args, to: { account: "a" } });
    expect(run.mock.calls[0][0]).toEqual(pending.args);
  });
});

describe("a deferred approval", () => {
  test("covers its exact arguments, in any key order", async () => {
    const { charge, run, desk, signer, requestApproval } = await setUpCharge();
    await desk.approve(await requestApproval(), signer);
    await expect(charge({ ...args, amount: 500 }, deferred)).rejects.toMatchObject({
      code: "APPROVAL_MISMATCH",
    });
    await charge({ currency: "eur", amount: 5 }, deferred);
    expect(run).toHaveBeenCalledOnce();
  });

  test("runs once, given two concurrent claims and one after a restart", async () => {
    const { charge, run, desk, signer, requestApproval, open, time } = await setUpCharge();
    await desk.approve(await requestApproval(), signer);
    const chargeInOtherGate = (await open()).tool("charge_card", run);
    const results = await Promise.allSettled([charge(args, deferred), chargeInOtherGate(args, deferred)]);
    expect(results.map((result) => result.reason?.code).sort()).toEqual(["DUPLICATE_CALL", undefined]);
    time.now += DAY - 1;
    await expect((await open()).tool("charge_card", run)(args, deferred)).rejects.toMatchObject({
      code: "DUPLICATE_CALL",
    });
    expect(run).toHaveBeenCalledOnce();
  });

  test("cannot be claimed by another tenant or with another key", async () => {
    const { run, desk, signer, requestApproval } = await setUpCharge();
    const id = await withScope({ tenant: "acme" }, requestApproval);
    await desk.approve(id, signer);
    expect(await withScope({ tenant: "globex" }, requestApproval)).not.toBe(id);
    expect(await withScope({ tenant: "acme" }, () => requestApproval(args, { approval: "defer" }))).not.toBe(
      id,
    );
    expect(run).not.toHaveBeenCalled();
  });

  test("is requested once, however often the call is repeated", async () => {
    const { requestApproval, records } = await setUpCharge();
    expect(await requestApproval()).toBe(await requestApproval());
    expect(await records("decision")).toHaveLength(1);
  });

  test("expires if it is not claimed in time", async () => {
    const { charge, desk, signer, requestApproval, time } = await setUpCharge();
    await desk.approve(await requestApproval(), signer);
    time.now += HOUR;
    await expect(charge(args, deferred)).rejects.toMatchObject({ code: "APPROVAL_EXPIRED" });
  });

  test("can be rejected until it is used", async () => {
    const { charge, desk, signer, requestApproval } = await setUpCharge();
    const id = await requestApproval();
    await desk.approve(id, signer);
    await desk.reject(id, signer);
    await expect(desk.approve(id, signer)).rejects.toMatchObject({ code: "NOT_PENDING" });
    await expect(charge(args, deferred)).rejects.toMatchObject({ code: "APPROVAL_REJECTED" });
  });

  test("spends nothing while pending, and is checked again when claimed", async () => {
    const { charge, gate, desk, signer, requestApproval } = await setUpCharge({
      limits: [{ meter: "eur_cents", max: 8, per: "day" }],
    });
    const id = await requestApproval();
    expect((await gate.decide({ action: "hold_funds", args: { amount: 4 } })).decision).toBe("allow");
    await desk.approve(id, signer);
    await expect(charge(args, deferred)).rejects.toMatchObject({ check: "limits", code: "LIMIT_EXCEEDED" });
    expect((await gate.approval(id)).status).toBe("denied");
  });

  test("is matched by its arguments if the caller has no key", async () => {
    const { gate, run, desk, signer } = await setUpCharge();
    const call = () =>
      gate.run({ action: "charge_card", args, approval: "defer", matchByArguments: true }, run);
    const { id } = await captureRejection(call());
    expect((await captureRejection(call())).id).toBe(id);
    await desk.approve(id, signer);
    await call();
    expect((await captureRejection(call())).id).not.toBe(id);
    expect(run).toHaveBeenCalledOnce();
  });

  test("can be requested and withdrawn without spending", async () => {
    const { gate, records, charge } = await setUpCharge();
    expect((await gate.requestApproval({ action: "hold_funds", args })).decision).toBe("allow");
    expect(await records("decision")).toEqual([]);
    const { id } = await gate.requestApproval({ action: "charge_card", args, idempotencyKey: "call-1" });
    expect(await withScope({ tenant: "globex" }, () => gate.withdraw(id))).toBe(false);
    expect(await gate.withdraw(id)).toBe(true);
    await expect(charge(args, deferred)).rejects.toMatchObject({ code: "APPROVAL_CANCELLED" });
  });
});

describe("operator authorization", () => {
  test("a key that the mandate does not list cannot act", async () => {
    const { desk, requestApproval, directory } = await setUpCharge();
    const unlistedSigner = { key: await createOperatorKey(join(directory, "other.pem")) };
    const id = await requestApproval();
    for (const act of [
      () => desk.approve(id, unlistedSigner),
      () => desk.reject(id, unlistedSigner),
      () => desk.suspend("payments", unlistedSigner),
    ]) {
      await expect(act()).rejects.toMatchObject({ code: "OPERATOR_NOT_LISTED" });
    }
    expect(await desk.pending()).toHaveLength(1);
  });

  test("an approval that is copied from another call is ignored", async () => {
    const { desk, signer, requestApproval, journal, run, time } = await setUpCharge();
    const { v, seq, ts, prev_hash, hash, ...signedBody } = await desk.approve(
      await requestApproval(args, { approval: "defer" }),
      signer,
    );
    const id = await requestApproval();
    const rawWriter = await openJournal({ journal, clock: () => time.now });
    await rawWriter.transact((_, transaction) => transaction.append({ ...signedBody, id }));
    await rawWriter.close();
    expect(await requestApproval()).toBe(id);
    expect(run).not.toHaveBeenCalled();
  });

  test("an operator whom the running gate's mandate does not list cannot approve for it", async () => {
    const { desk, requestApproval, charge, publish, mandate, directory } = await setUpCharge();
    const key = await createOperatorKey(join(directory, "other.pem"));
    await publish({ mandate: { ...mandate, operators: [key.publicKey] } });
    await desk.approve(await requestApproval(), { key });
    await expect(charge(args, deferred)).rejects.toMatchObject({ code: "APPROVER_NOT_LISTED" });
  });

  test("suspension stops a running gate at its next decision, until it is resumed", async () => {
    const { gate, desk, signer } = await setUpCharge();
    const lookup = gate.tool("lookup_customer", () => "found");
    await desk.suspend("payments", signer);
    expect(await gate.check({ action: "lookup_customer" })).toMatchObject({
      check: "passport",
      code: "AGENT_SUSPENDED",
    });
    await expect(lookup({})).rejects.toBeInstanceOf(GateDeniedError);
    await desk.resume("payments", signer);
    expect(await lookup({})).toBe("found");
    await expect(desk.suspend("paymnets", signer)).rejects.toThrow(/Its agents are: payments/);
  });
});

describe("a pending call", () => {
  test("has the tenant, the masked arguments and the budget", async () => {
    const { desk, requestApproval } = await setUpCharge({
      limits: [{ meter: "eur_cents", max: 90, per: "day", each: "tenant" }],
    });
    await withScope({ tenant: "acme" }, () => requestApproval({ ...args, note: createStripeKey("note") }));
    expect(await desk.pending()).toMatchObject([
      {
        action: "charge_card",
        system: "api.stripe.com",
        tenant: "acme",
        amounts: { eur_cents: 5 },
        args: { ...args, note: "[REDACTED:stripe-secret-key]" },
        budgets: [{ meter: "eur_cents", left: 90, renewsAt: "2027-06-16T00:00:00.000Z" }],
      },
    ]);
  });

  test("has its preview deleted once it is used, rejected or expired", async () => {
    const { desk, signer, requestApproval, charge, journal, time, open } = await setUpCharge();
    const listPreviews = () => readdirSync(join(journal, "previews"));
    const [used, rejected] = [
      await requestApproval(),
      await requestApproval(args, { approval: "defer" }),
      await requestApproval(args, { approval: "defer" }),
    ];
    await desk.approve(used, signer);
    await charge(args, deferred);
    await desk.reject(rejected, signer);
    expect(listPreviews()).toHaveLength(1);
    time.now += HOUR;
    await open();
    expect(listPreviews()).toEqual([]);
  });

  test("cannot be approved without its preview", async () => {
    const { desk, signer, requestApproval, journal } = await setUpCharge();
    const id = await requestApproval();
    rmSync(join(journal, "previews"), { recursive: true });
    await expect(desk.approve(id, signer)).rejects.toMatchObject({ code: "PREVIEW_MISSING" });
  });

  test("counts toward max_pending for its tenant only", async () => {
    const { gate, desk, signer } = await setUpCharge({ approvals: { max_pending: 2 } });
    let amount = 0;
    const decide = (tenant) =>
      gate.decide({ action: "charge_card", args: { ...args, amount: ++amount }, tenant });
    const [first, , third] = [await decide("acme"), await decide("acme"), await decide("acme")];
    expect(third.code).toBe("TOO_MANY_PENDING");
    expect((await decide("globex")).decision).toBe("await_human");
    await desk.reject(first.id, signer);
    expect((await decide("acme")).decision).toBe("await_human");
  });
});
