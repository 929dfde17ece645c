import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { replayInspector } from "spanward/gate";
import { verifyJournal } from "spanward/journal";
import { extract } from "tar";
import { expect, onTestFinished, test, vi } from "vitest";
import { setUp, waitUntil } from "../../operator/testing/setup.ts";
import { createSignedInClient } from "../testing/client.ts";

const TRACE = "ab".repeat(16);
const SPAN = "cd".repeat(8);
function getSeqs({ status, html }) {
  expect(status).toBe(200);
  return [...html.matchAll(/href="\/journal\/records\/(\d+)"/g)].map(([, seq]) => Number(seq));
}

/**
 * Records 0 and 1 initialize the journal; 2 is an allow, 3 a deny, 4 an approval request and 5 its approval.
 */
async function setUpRecords() {
  const setup = await setUp();
  const { gate, requestApproval, desk, key, serve } = setup;
  await gate.decide({ action: "lookup_customer", tenant: "acme", traceparent: `00-${TRACE}-${SPAN}-01` });
  await gate.decide({ action: "hold_funds", args: { amount: 90_000 }, tenant: "globex" });
  const id = await requestApproval();
  await desk.approve(id, { key, person: "finance", via: "telegram" });
  const client = await createSignedInClient(
    await serve({ traceUrl: "https://traces.example.com/{traceId}?span={spanId}" }),
  );
  return { ...setup, id, visitor: client };
}

test("each filter selects the matching records, and an invalid filter returns 400", async () => {
  const { visitor, id, desk } = await setUpRecords();
  const today = (await desk.request(id)).at.slice(0, 10);
  const searchSeqs = async (query) => getSeqs(await visitor.get(`/journal?${query}`));
  expect(await searchSeqs("agent=&kind=")).toEqual([5, 4, 3, 2, 1, 0]);
  expect(await searchSeqs("kind=denied")).toEqual([3]);
  expect(await searchSeqs("action=lookup_customer&agent=payments")).toEqual([2]);
  expect(await searchSeqs("agent=other")).toEqual([]);
  expect(await searchSeqs("tenant=acme")).toEqual([5, 4, 2]);
  expect(await searchSeqs(`tenant=${desk.journal.digest("tenant", "globex")}`)).toEqual([3]);
  expect(await searchSeqs(`id=+${id.toUpperCase()}`)).toEqual([5, 4]);
  expect(await searchSeqs(`id=${TRACE}`)).toEqual([2]);
  expect(await searchSeqs(`from=${today}&to=${today}&kind=waited`)).toEqual([4]);
  expect(await searchSeqs("to=2001-01-01")).toEqual([]);
  expect(await visitor.get("/journal?from=01/02/2030")).toMatchObject({
    status: 400,
    text: expect.stringContaining("Write a date as"),
  });
});

test("a row shows the approver or the denial reason, and links to its trace", async () => {
  const { text, html } = await (await setUpRecords()).visitor.get("/journal");
  expect(text).toContain("Approved by finance in Telegram · charge_card €42.00");
  expect(text).toContain("Denied hold_funds €900.00 · api.stripe.com · limit exceeded");
  expect(text).toContain("1 allowed 1 sent to a person 1 denied");
  expect(html).toContain(`href="https://traces.example.com/${TRACE}?span=${SPAN}"`);
});

test("pagination returns every record once", async () => {
  const { visitor, gate } = await setUpRecords();
  await Promise.all(
    Array.from({ length: 60 }, () => gate.decide({ action: "lookup_customer", tenant: "acme" })),
  );
  const first = await visitor.get("/journal");
  const second = await visitor.get(/href="([^"]*)"[^>]*>Older/.exec(first.html)[1]);
  expect([...getSeqs(first), ...getSeqs(second)]).toEqual(
    Array.from({ length: 66 }, (_, index) => 65 - index),
  );
});

test("the verification summary reports a broken chain after a record is modified", async () => {
  const { visitor, journal } = await setUpRecords();
  const waitForText = (pattern) =>
    waitUntil(async () => expect((await visitor.get("/journal")).text).toMatch(pattern));
  await waitForText(/The chain holds 6 records verified and replayed/);
  const file = join(journal, "journal.jsonl");
  writeFileSync(file, readFileSync(file, "utf8").replace('"eur_cents":90000', '"eur_cents":10000'));
  // Advance the clock past the minimum interval between verifications.
  const now = performance.now.bind(performance);
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now() + 5000);
  onTestFinished(() => clock.mockRestore());
  await waitForText(/The chain is broken At record 3/);
  expect((await visitor.get("/journal/export/sealed")).text).toContain("does not verify");
});

test("the sealed export verifies and replays, and contains no key or arguments", async () => {
  const { visitor, directory, key } = await setUpRecords();
  const { bytes, headers } = await visitor.get("/journal/export/sealed");
  const [, name] = /filename="(.*)\.tar\.gz"/.exec(headers.get("content-disposition"));
  writeFileSync(join(directory, "copy.tgz"), bytes);
  await extract({ file: join(directory, "copy.tgz"), cwd: directory });
  const copy = join(directory, name);
  expect(readdirSync(copy).sort()).toEqual(["README.txt", "checkpoint", "documents", "journal.jsonl"]);
  const inspector = replayInspector({ operators: [key.publicKey] });
  expect(await verifyJournal({ journal: copy, inspector })).toMatchObject({ ok: true, records: 6 });
});

test("the JSON Lines export has the stored bytes, and the CSV export the matching records with user names", async () => {
  const { visitor, journal, id } = await setUpRecords();
  expect((await visitor.get("/journal/export/jsonl")).html).toBe(
    readFileSync(join(journal, "journal.jsonl"), "utf8"),
  );
  expect(await visitor.get("/journal/export/jsonl?agent=other")).toMatchObject({ status: 200, html: "" });
  const [header, ...rows] = (await visitor.get(`/journal/export/csv?id=${id}`)).html.trimEnd().split("\n");
  expect(header).toMatch(/^seq,ts,type,agent,/);
  expect(rows).toEqual([
    expect.stringContaining('charge_card,api.stripe.com,"{""eur_cents"":4200}",await_human'),
    expect.stringContaining("approve,finance,telegram"),
  ]);
});

test("rejects a traceUrl that is not an http or https URL", async () => {
  await expect((await setUp()).serve({ traceUrl: "javascript:{traceId}" })).rejects.toMatchObject({
    code: "OPTION_INVALID",
  });
});
