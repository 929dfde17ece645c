import { join } from "node:path";
import { createRandomText, createStripeKey } from "@spanward/testing/secrets";
import { createGate, createOperatorKey, openOperatorDesk, withScope } from "spanward/gate";
import { hashPassword } from "../../operator/passwords.ts";
import { createPaymentsDocuments } from "../../operator/testing/documents.ts";
import { UserStore } from "../../operator/user-store.ts";

const HOUR_MS = 3_600_000;
const TENANTS = ["acme", "globex", "initech"];

/** Creates 24 hours of records for two agents in `directory`, so that every panel page has content. */
export async function seedFixtures(directory, password) {
  const [journal, data, operatorKey] = ["journal", "data", "operator.pem"].map((name) =>
    join(directory, name),
  );
  const key = await createOperatorKey(operatorKey);
  for (const name of ["on-call", "finance"])
    await new UserStore(data).add(name, { password: await hashPassword(password) });

  let clockOffsetMs = 25 * HOUR_MS;
  const clock = () => Date.now() - clockOffsetMs;
  const limits = [
    { meter: "eur_cents", max: 50_000, per: "call" },
    { meter: "eur_cents", max: 200_000, per: "day", each: "tenant" },
  ];
  const { passport, mandate } = createPaymentsDocuments(key.publicKey);
  const openGate = (documents) => createGate({ ...documents, journal, create: true, clock });
  await (await openGate({ passport: { ...passport, version: "1.3.0", never: [] }, mandate })).close();
  clockOffsetMs -= HOUR_MS;
  const payments = await openGate({ passport, mandate: { ...mandate, limits } });
  const support = await openGate({
    passport: {
      ...passport,
      agent: "support",
      version: "0.9.2",
      purpose: "Answers tickets by e-mail",
      risk: "limited",
    },
    mandate: {
      ...mandate,
      id: "support-inbox",
      agent: "support",
      actions: { send_email: { system: "mail.example.com", irreversible: true } },
      limits: [{ meter: "calls", max: 200, per: "day" }],
    },
  });
  const desk = await openOperatorDesk({ journal, clock });

  let callCount = 0;
  async function decideCall(gate, action, args, tenant = TENANTS[callCount % 3], settle = true) {
    const hex = Buffer.from(createRandomText(`trace ${callCount++}`)).toString("hex");
    const traceparent = `00-${hex.slice(0, 32)}-${hex.slice(32)}-01`;
    const { id, decision } = await gate.decide({
      action,
      args,
      tenant,
      traceparent,
      idempotencyKey: JSON.stringify([args, action === "charge_card" || callCount]),
    });
    if (decision === "allow" && settle) await gate.settle(id, callCount % 40 ? "ok" : "error");
    return id;
  }

  for (let hour = 0; hour < 24; hour++) {
    clockOffsetMs = (23 - hour) * HOUR_MS + 300_000;
    const lookupCount = Math.round(7 + 5 * Math.sin(hour / 3.5 - 2) + ((hour * 7) % 4));
    for (let index = 0; index < lookupCount; index++)
      await decideCall(payments, "lookup_customer", { index });
    if (hour % 5 === 1) await decideCall(payments, "hold_funds", { amount: 90_000 });
    if (hour % 2 === 1) {
      const args = { amount: 9900 + hour * 1300 };
      await desk.approve(await decideCall(payments, "charge_card", args, TENANTS[hour % 3]), {
        key,
        person: "finance",
        via: "telegram",
      });
      await decideCall(payments, "charge_card", args, TENANTS[hour % 3], hour !== 19);
    }
  }

  await withScope({ tenant: "acme" }, async () => {
    const order = await payments.orders.create({
      actions: ["hold_funds"],
      limits: [{ meter: "eur_cents", max: 30_000 }],
    });
    await payments.decide({ action: "hold_funds", args: { amount: 12_000 }, order: order.id });
    await payments.orders.close((await payments.orders.create({})).id);
  });
  await decideCall(payments, "delete_customer", {});

  clockOffsetMs = 200_000;
  const charge = {
    amount: 24_900,
    currency: "eur",
    customer: "cus_4821",
    description: "Annual plan, invoice 2027-0142",
  };
  await decideCall(payments, "charge_card", charge, "acme");
  const email = {
    to: "billing@example.com",
    subject: "Your refund",
    body: `We have refunded invoice \u202e2410-7202\u202c.\nDebug: ${createStripeKey("scene")}`,
  };
  await decideCall(support, "send_email", email, "globex");
  await Promise.all([payments.close(), support.close(), desk.close()]);
  return { journal, data, operatorKey };
}
