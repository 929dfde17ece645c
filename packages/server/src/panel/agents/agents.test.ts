import { createGate, publishDocuments } from "spanward/gate";
import { expect, test } from "vitest";
import { setUp } from "../../operator/testing/setup.ts";
import { createSignedInClient } from "../testing/client.ts";

const lookup = { action: "lookup_customer", args: {}, tenant: "acme" };

test("the mandate and decisions of an observing gate are marked, and not shown as denied", async () => {
  const { serve, documents, journal } = await setUp();
  const [passport, mandate] = [documents.passport, documents.mandate].map((document) => ({
    ...document,
    agent: "trial",
  }));
  const gate = await createGate({ passport, mandate: { ...mandate, id: "trial" }, journal, mode: "observe" });
  await gate.decide({ action: "delete_customer" });
  await gate.close();
  const client = await createSignedInClient(await serve());
  for (const path of ["/agents", "/agents/trial"])
    expect((await client.get(path)).text).toContain("trial Observe mode");
  const { text } = await client.get("/journal/rows");
  expect(text).toMatch(/Would deny delete_customer .*observe mode/);
  expect(text).not.toContain("Denied");
});

test("an agent's page has its passports, mandate and budgets", async () => {
  const { serve, gate, documents, journal } = await setUp();
  await gate.decide({ action: "hold_funds", args: { amount: 50_000 }, tenant: "acme" });
  const passport = { ...documents.passport, version: "1.5.0", purpose: "Also <b>refunds</b>" };
  await publishDocuments({ ...documents, passport, journal });
  const { text, html } = await (await createSignedInClient(await serve())).get("/agents/payments");
  expect(text).toMatch(/Passport 1.5.0 Also &lt;b&gt;refunds.*History 1.5.0.*1.4.0.*Charges customers/);
  expect(text).toMatch(
    /Mandate payments-eu.*€1,500.00 left At most €500.00 a call.*charge_card .* Needs a person/,
  );
  expect(html).toContain('width="25.00%"');
});

test("suspend and resume work for an agent name that needs URL encoding", async () => {
  const { serve, documents, journal, replayJournal } = await setUp();
  const agent = "team/eu+uk:1";
  const gate = await createGate({
    passport: { ...documents.passport, agent },
    mandate: { ...documents.mandate, agent, id: "team" },
    journal,
  });
  const client = await createSignedInClient(await serve());
  const path = `/agents/${encodeURIComponent(agent)}`;
  await client.post(`${path}/suspend`);
  expect((await gate.decide(lookup)).code).toBe("AGENT_SUSPENDED");
  expect((await client.get(path)).text).toContain("Suspended by on-call in the panel");
  await client.post(`${path}/resume`);
  expect((await gate.decide(lookup)).decision).toBe("allow");
  await gate.close();
  expect((await replayJournal()).ok).toBe(true);
});

test("an order shows what it has spent, and can be stopped once", async () => {
  const { serve, gate } = await setUp();
  const { id } = await gate.orders.create({ tenant: "acme", limits: [{ meter: "eur_cents", max: 1000 }] });
  await gate.decide({ action: "hold_funds", args: { amount: 400 }, tenant: "acme", order: id });
  const client = await createSignedInClient(await serve());
  expect((await client.get("/orders")).text).toContain("€4.00 €6.00 left Open");
  expect((await client.get("/orders")).text).toMatch(/tenant [0-9a-f]{8}/);
  await client.get("/journal?tenant=acme");
  expect((await client.get("/orders")).text).toContain("tenant acme");
  expect((await client.post(`/orders/${id}/stop`)).status).toBe(303);
  expect((await gate.decide({ ...lookup, order: id })).code).toBe("ORDER_STOPPED");
  expect((await client.post(`/orders/${id}/stop`)).text).toContain("stopped already");
});

test("the action table shows an action's systems and allow_placeholders", async () => {
  const actions = {
    post_report: {
      system_from: "/url",
      systems: ["a.example.com", "b.example.com"],
      allow_placeholders: true,
      irreversible: true,
    },
    read_page: { system_from: "/url", irreversible: false },
  };
  const { serve } = await setUp({ actions, limits: [] });
  const { text } = await (await createSignedInClient(await serve())).get("/agents/payments");
  expect(text).toContain(
    "post_report placeholders allowed from /url only a.example.com, b.example.com Needs a person",
  );
  expect(text).toContain("read_page from /url None");
});
