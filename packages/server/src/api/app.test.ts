import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createStripeKey } from "@spanward/testing/secrets";
import { describe, expect, test } from "vitest";
import { createChargeCall, createDocuments, createHoldCall, setUp } from "../testing/serve.ts";

describe("deciding", () => {
  test("check spends nothing, decide spends, and settle records the outcome once", async () => {
    const { acme, readRecords } = await setUp();
    const before = (await readRecords()).length;
    expect(await acme.post("/v1/check", createHoldCall(undefined, 900))).toMatchObject({ decision: "allow" });
    expect(await readRecords()).toHaveLength(before);

    const allowed = await acme.post("/v1/decide", createHoldCall("a", 900));
    expect((await readRecords()).at(-1)).toMatchObject({
      id: allowed.id,
      seq: allowed.seq,
      hash: allowed.hash,
    });
    const denied = await acme.post("/v1/decide", createHoldCall("b", 101));
    expect(denied).toMatchObject({ decision: "deny", check: "limits", code: "LIMIT_EXCEEDED" });
    expect(denied.httpStatus).toBe(200);

    const settle = () => acme.post(`/v1/decisions/${allowed.id}/settle`, { outcome: "ok" });
    expect(await settle()).toEqual({ id: allowed.id, outcome: "ok" });
    expect(await settle()).toMatchObject({ code: "DECISION_UNKNOWN", status: 404 });
  });

  test("allows one of 10 concurrent requests with the same idempotency key, in the body or the header", async () => {
    const { acme } = await setUp();
    const responses = await Promise.all(
      Array.from({ length: 10 }, (_, index) =>
        index % 2
          ? acme.post("/v1/decide", createHoldCall("k"))
          : acme.post("/v1/decide", createHoldCall(undefined), { "Idempotency-Key": "k" }),
      ),
    );
    const [allowed, ...others] = responses.sort((a, b) => a.seq - b.seq);
    expect(allowed.decision).toBe("allow");
    for (const other of others)
      expect(other).toMatchObject({ code: "DUPLICATE_CALL", duplicateOf: allowed.id });
  });

  test("an approved call is claimed once, and only with the same arguments", async () => {
    const { acme, desk, key } = await setUp();
    const { id, decision } = await acme.post("/v1/decide", createChargeCall("k"));
    expect(decision).toBe("await_human");
    expect(await acme.post("/v1/decide", createChargeCall("k"))).toMatchObject({ id, decision });
    expect(await acme.get(`/v1/decisions/${id}?waitSeconds=1`)).toMatchObject({ status: "pending" });

    const waiting = acme.get(`/v1/decisions/${id}?waitSeconds=50`);
    await desk.approve(id, { key });
    expect(await waiting).toMatchObject({ status: "approved", operator: key.publicKey });
    expect(await acme.post("/v1/decide", createChargeCall("k", 999))).toMatchObject({
      code: "APPROVAL_MISMATCH",
    });
    expect(await acme.post("/v1/decide", createChargeCall("k"))).toMatchObject({ id, code: "APPROVED" });
    expect(await acme.post("/v1/decide", createChargeCall("k"))).toMatchObject({ code: "DUPLICATE_CALL" });
    expect(await acme.get("/v1/verify?replay=true")).toMatchObject({ ok: true, problem: null });
  });

  test("a withdrawn call cannot be claimed", async () => {
    const { acme, desk, key } = await setUp();
    const { id } = await acme.post("/v1/decide", createChargeCall("k"));
    await desk.approve(id, { key });
    expect(await acme.post(`/v1/decisions/${id}/withdraw`)).toMatchObject({ status: "cancelled" });
    expect(await acme.post("/v1/decide", createChargeCall("k"))).toMatchObject({
      code: "APPROVAL_CANCELLED",
    });
  });

  test("masks the preview's arguments, and links the record to the traceparent header", async () => {
    const { acme, desk } = await setUp();
    const traceId = "1a".repeat(16);
    const call = { ...createChargeCall("k"), args: { amount: 1, note: `key ${createStripeKey("api")}` } };
    const { id } = await acme.post("/v1/decide", call, { traceparent: `00-${traceId}-${"2b".repeat(8)}-01` });
    expect((await desk.request(id)).args.note).toBe("key [REDACTED:stripe-secret-key]");
    expect((await acme.get(`/v1/journal?traceId=${traceId}`)).records).toMatchObject([{ id }]);
  });

  test("applies a narrowed mandate and a suspension without a restart", async () => {
    const { acme, desk, key, publish } = await setUp();
    expect(await acme.post("/v1/decide", createHoldCall("a"))).toMatchObject({ decision: "allow" });
    await publish(
      createDocuments("payments", key.publicKey, { limits: [{ meter: "cents", max: 5, per: "call" }] }),
    );
    await publish(createDocuments("payments", key.publicKey, { id: "another", limits: [] }));
    expect(await acme.post("/v1/decide", createHoldCall("b"))).toMatchObject({ code: "LIMIT_EXCEEDED" });
    await desk.suspend("payments", { key });
    expect(await acme.post("/v1/decide", createHoldCall("c", 1))).toMatchObject({ code: "AGENT_SUSPENDED" });
    expect(await acme.get("/v1/verify?replay=true")).toMatchObject({ ok: true });
  });

  test("with the journal deleted, allows no call, fails the health check and omits the path from responses", async () => {
    const { acme, journal, logLines } = await setUp();
    expect(await acme.get("/health")).toEqual({ status: "ok" });
    expect(await acme.post("/v1/decide", createHoldCall("before"))).toMatchObject({ decision: "allow" });
    rmSync(journal, { recursive: true });
    const responses = [await acme.post("/v1/decide", createHoldCall("a")), await acme.get("/health")];
    expect(responses[0].code).toMatch(/^JOURNAL_(FAILED|UNAVAILABLE)$/);
    expect(responses[1]).toMatchObject({ status: 503, code: "JOURNAL_UNAVAILABLE" });
    expect(JSON.stringify(responses)).not.toContain(journal);
    expect(logLines.join()).toContain(journal);
  });

  test("close() completes an active long poll", async () => {
    const { acme, server } = await setUp();
    const { id } = await acme.post("/v1/decide", createChargeCall("k"));
    const waiting = acme.get(`/v1/decisions/${id}?waitSeconds=50`);
    await acme.get(`/v1/decisions/${id}?waitSeconds=1`);
    await server.close();
    expect(await waiting).toMatchObject({ status: "pending" });
  });
});

test("an order narrows the mandate until it is closed", async () => {
  const { acme } = await setUp();
  const limits = [{ meter: "cents", max: 150 }];
  const { id: order } = await acme.post("/v1/orders", { actions: ["hold"], limits });
  const getDecisionCode = async (call) => (await acme.post("/v1/decide", { ...call, order })).code;
  expect(await getDecisionCode(createHoldCall("a"))).toBe("ALLOWED");
  expect(await getDecisionCode(createHoldCall("b"))).toBe("LIMIT_EXCEEDED");
  expect(await getDecisionCode(createChargeCall("c", 1))).toBe("ACTION_NOT_IN_ORDER");
  expect(await acme.get(`/v1/orders/${order}`)).toMatchObject({ status: "open", spent: { cents: 100 } });
  expect((await acme.get(`/v1/mandate?order=${order}`)).budgets.at(-1)).toMatchObject({
    per: "order",
    left: 50,
  });
  expect(await acme.post(`/v1/orders/${order}/close`)).toMatchObject({ status: "closed" });
  expect(await getDecisionCode(createHoldCall("d", 1))).toBe("ORDER_CLOSED");
  expect((await acme.get(`/v1/journal?order=${order}`)).records).toHaveLength(6);
});

test("passports are read by version and by time", async () => {
  const { acme, key, publish } = await setUp();
  const { passport, mandate } = createDocuments("payments", key.publicKey);
  await publish({ mandate, passport: { ...passport, version: "2.0.0+eu/b", purpose: "Refunds too" } });
  const { passports } = await acme.get("/v1/passports");
  expect(passports.map(({ version }) => version)).toEqual(["1.0.0", "2.0.0+eu/b"]);
  expect(await acme.get("/v1/passports/1.0.0")).toMatchObject({ passport, until: passports[1].since });
  expect(await acme.get(`/v1/passports/${encodeURIComponent("2.0.0+eu/b")}`)).toEqual(passports[1]);
  expect((await acme.get(`/v1/passports?at=${passports[0].since}`)).passports).toEqual([passports[0]]);
  expect(await acme.get("/v1/passports/3")).toMatchObject({ status: 404, code: "PASSPORT_UNKNOWN" });
});

test("verify reports the seq of a modified record", async () => {
  const { acme, journal } = await setUp();
  const { seq } = await acme.post("/v1/decide", createHoldCall("a", 100));
  await acme.post("/v1/decide", createHoldCall("b"));
  const file = join(journal, "journal.jsonl");
  writeFileSync(file, readFileSync(file, "utf8").replace('"cents":100', '"cents":101'));
  expect(await acme.get("/v1/verify")).toMatchObject({ ok: false, verdict: "broken", problem: { seq } });
});

test("verify reports the corrupt line when decide fails with JOURNAL_UNAVAILABLE", async () => {
  const { acme, journal, desk } = await setUp();
  appendFileSync(join(journal, "journal.jsonl"), "not a record\n");
  expect((await acme.post("/v1/decide", createHoldCall("a"))).code).toBe("JOURNAL_UNAVAILABLE");
  expect(await acme.get("/v1/verify")).toMatchObject({
    verdict: "broken",
    problem: { line: desk.journal.head.seq + 2 },
  });
});

test("the mandate response includes an action's systems and allow_placeholders", async () => {
  const { acme, key, publish } = await setUp();
  const actions = {
    fetch_page: {
      system_from: "/url",
      systems: ["api.example.com"],
      allow_placeholders: true,
      irreversible: false,
    },
  };
  await publish(createDocuments("payments", key.publicKey, { actions, limits: [] }));
  expect((await acme.get("/v1/mandate")).actions).toEqual({
    fetch_page: { ...actions.fetch_page, conditional: false },
  });
});
