import { rmSync } from "node:fs";
import { join } from "node:path";
import { createStripeKey } from "@spanward/testing/secrets";
import { createOperatorKey } from "spanward/gate";
import { expect, test } from "vitest";
import { setUp } from "../../operator/testing/setup.ts";
import { createSignedInClient } from "../testing/client.ts";

test("a card shows the call's details and budgets, with secrets masked", async () => {
  const { serve, requestApproval, gate } = await setUp();
  await gate.decide({ action: "hold_funds", args: { amount: 50_000 }, tenant: "acme" });
  await requestApproval({ note: `key ${createStripeKey("card")}` });
  await requestApproval({ url: "https://hooks.example.com/a" }, { action: "send_webhook" });
  const { text, html } = await (await createSignedInClient(await serve())).get("/");
  expect(text).toContain("payments asks to run charge_card €42.00 System api.stripe.com Tenant acme");
  expect(text).toContain("amount 4200 note key [REDACTED:stripe-secret-key");
  expect(text).toMatch(/€2,000.00 in all for this tenant €1,458.00 left after this Expires in \d+ minutes/);
  expect(text).toContain("System hooks.example.com");
  expect(html).not.toContain(createStripeKey("card"));
});

test("a call in dollars is not shown in euros because of its meter's name", async () => {
  const { serve, requestApproval } = await setUp();
  await requestApproval({ amount: 1500, currency: "usd" });
  await requestApproval({ amount: 700, currency: "eur" });
  const { text } = await (await createSignedInClient(await serve())).get("/");
  expect(text).toMatch(/Approve 1,500 eur_cents, in USD.*Approve €7\.00/);
  expect(text).not.toContain("€15.00");
});

test("a command inside a password is shown to an operator, and masked for a viewer", async () => {
  const { serve, requestApproval } = await setUp();
  const id = await requestApproval({ command: 'DB_PASSWORD="x1$(touch marker.txt)" ./report.sh' });
  const server = await serve();
  const [operator, viewer] = [
    await createSignedInClient(server),
    await createSignedInClient(server, "auditor"),
  ];
  for (const path of ["/", `/calls/${id}`, "/live?inbox", `/calls/${id}/arguments`]) {
    expect((await operator.get(path)).html).toContain("x1$(touch marker.txt)");
    const { html } = await viewer.get(path);
    expect(html).toContain("[REDACTED:password]");
    expect(html).not.toContain("marker.txt");
  }
  expect((await operator.get("/")).text).toContain("It is shown unmasked");
});

test("a card warns when other calls have since spent its budget", async () => {
  const { serve, requestApproval, gate } = await setUp({
    limits: [{ meter: "eur_cents", max: 5000, per: "mandate" }],
  });
  await requestApproval();
  await gate.decide({ action: "hold_funds", args: { amount: 1000 } });
  expect((await (await createSignedInClient(await serve())).get("/")).text).toContain(
    "only €40.00 left: would be denied",
  );
});

test("a stale reject does not revoke an approval, withdraw does, and each action records its user", async () => {
  const { serve, requestApproval, getStatus, replayJournal, users } = await setUp();
  const id = await requestApproval();
  const server = await serve();
  const [onCall, finance] = [
    await createSignedInClient(server),
    await createSignedInClient(server, "finance"),
  ];
  expect((await finance.post(`/calls/${id}/approve`)).status).toBe(303);
  expect((await onCall.post(`/calls/${id}/approve`)).status).toBe(409);
  expect((await onCall.post(`/calls/${id}/reject`)).status).toBe(409);
  expect((await onCall.get(`/calls/${id}`)).text).toContain("Approved by finance in the panel");

  await onCall.post(`/calls/${id}/withdraw`);
  expect(await getStatus(id)).toBe("rejected");
  await users.remove("finance");
  expect((await onCall.get("/journal?kind=people")).text).toMatch(
    /Rejected by on-call in the panel.*Approved by finance in the panel/,
  );
  expect((await replayJournal()).ok).toBe(true);
});

test("long arguments cannot be approved from an excerpt, and can be viewed or downloaded in full", async () => {
  const { serve, requestApproval } = await setUp();
  const long = await requestApproval({ memo: `${"word ".repeat(2000)}the end` });
  const hugeArgs = { amount: 4200, memo: "word ".repeat(100_000), last: "\u202e" };
  const huge = await requestApproval(hugeArgs);
  const client = await createSignedInClient(await serve());

  const inbox = await client.get("/");
  expect(inbox.text).toContain("too long to show here in full");
  expect(inbox.html).not.toContain("/approve");
  const page = await client.get(`/calls/${long}`);
  expect(page.text).toMatch(/the end.*Approve €42.00/);
  expect((await client.get(`/calls/${huge}`)).text).toContain("Download all of them");
  const { html: file } = await client.get(`/calls/${huge}/arguments`);
  expect(JSON.parse(file)).toEqual(hugeArgs);
  expect(file).not.toContain("\u202e");
});

test("a call whose preview is missing can only be rejected", async () => {
  const { serve, requestApproval, journal, getStatus } = await setUp();
  const id = await requestApproval();
  rmSync(join(journal, "previews", id));
  const client = await createSignedInClient(await serve());
  const { html } = await client.get("/");
  expect(html).toContain(`/calls/${id}/reject`);
  expect(html).not.toContain("/approve");
  expect((await client.post(`/calls/${id}/approve`)).status).toBe(409);
  await client.post(`/calls/${id}/reject`);
  expect(await getStatus(id)).toBe("rejected");
});

test("the inbox shows at most 50 calls, and adds the next when one is decided", async () => {
  const { serve, requestApproval, desk, key } = await setUp();
  await Promise.all(Array.from({ length: 52 }, (_, index) => requestApproval({ index })));
  const ids = (await desk.pending()).map(({ id }) => id);
  const client = await createSignedInClient(await serve());
  const getCardIds = ({ status, html }) => {
    expect(status).toBe(200);
    return [...html.matchAll(/data-call="([^"]+)"/g)].map(([, id]) => id);
  };
  const inbox = await client.get("/");
  expect(getCardIds(inbox)).toEqual(ids.slice(0, 50));
  expect(inbox.text).toContain("Behind these: 2 calls");

  const liveUrl = `/live?inbox&${new URLSearchParams(getCardIds(inbox).map((id) => ["watch", id]))}`;
  expect(getCardIds(await client.get(liveUrl))).toEqual([]);
  await desk.reject(ids[7], { key });
  expect(getCardIds(await client.get(liveUrl))).toEqual([ids[50]]);
});

test("an operator key that the mandate does not list is reported at start-up, and cannot approve", async () => {
  const { serve, requestApproval, directory, getStatus } = await setUp();
  const id = await requestApproval();
  const operatorKey = join(directory, "other.pem");
  const { publicKey } = await createOperatorKey(operatorKey);
  const server = await serve({ operatorKey });
  expect(server.notes.join()).toContain(publicKey);
  expect((await (await createSignedInClient(server)).post(`/calls/${id}/approve`)).text).toContain(
    "does not list",
  );
  expect(await getStatus(id)).toBe("pending");
});

test("an allowed call is listed as unknown until it has an outcome", async () => {
  const { serve, gate } = await setUp();
  const { id } = await gate.decide({ action: "hold_funds", args: { amount: 700 }, tenant: "acme" });
  const client = await createSignedInClient(await serve());
  expect((await client.get("/unknown?page=9")).text).toContain("hold_funds €7.00 api.stripe.com payments");
  await gate.settle(id, "ok");
  expect((await client.get("/unknown")).text).toContain("Every call is accounted for");
});
