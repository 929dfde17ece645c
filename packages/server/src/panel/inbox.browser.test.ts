import { afterAll, expect, test } from "vitest";
import { setUp, waitUntil } from "../operator/testing/setup.ts";
import { DEVICES, launchBrowser } from "./testing/browser.ts";
import { openPage } from "./testing/page.ts";

const browser = await launchBrowser();
afterAll(() => browser.close());

const openInbox = (server, options = DEVICES.desktop) => openPage(browser, server.url, options);
const locateCard = (page, id) => page.locator(`[data-call="${id}"]:not([data-arriving])`);
const getCardBounds = (page) =>
  page
    .locator("[data-call]")
    .evaluateAll((cards) => cards.map((card) => card.getBoundingClientRect().toJSON()));
const getFocus = (page) =>
  page.evaluate(() => [
    document.activeElement.closest("[data-call]")?.dataset.call,
    document.activeElement.tagName,
  ]);

test("a panel approval runs the tool once in an agent process, and the journal replays", async () => {
  const { serve, spawnAgent, replayJournal, listOperatorRecords } = await setUp();
  const { page, pageErrors } = await openInbox(await serve());
  await page.getByText("Nothing is waiting").waitFor();
  const agent = spawnAgent();
  const approve = page
    .locator("[data-call]:not([data-arriving])")
    .getByRole("button", { name: "Approve €42.00" });
  await approve.waitFor();
  expect(await page.title()).toBe("(1) Inbox · Spanward");
  expect(agent.readLedger()).toBe("");

  await approve.dblclick();
  expect(await agent.output).toBe("ran");
  expect(agent.readLedger()).toBe("charged 4200\n");
  await page.locator(".status").getByText("Approved by on-call in the panel. Handed to the agent.").waitFor();

  await page.getByRole("link", { name: "Journal" }).click();
  await page.getByRole("row", { name: /Approved by on-call in the panel/ }).waitFor();
  await page.getByText("The chain holds").waitFor();
  expect(await listOperatorRecords()).toHaveLength(1);
  expect((await replayJournal()).ok).toBe(true);
  expect(pageErrors).toEqual([]);
});

test.each(Object.keys(DEVICES))(
  "on a %s, live updates cause no layout shift and preserve the focus",
  async (screen) => {
    const { serve, requestApproval, desk, key, gate } = await setUp({
      limits: [{ meter: "eur_cents", max: 10_000, per: "mandate" }],
    });
    const ids = [
      await requestApproval({ index: 0 }),
      await requestApproval({ index: 1 }),
      await requestApproval({ index: 2 }),
    ];
    const { page } = await openInbox(await serve(), DEVICES[screen]);
    await locateCard(page, ids[2]).getByRole("button", { name: "Approve" }).focus();
    const before = await getCardBounds(page);

    await desk.approve(ids[0], { key, person: "finance", via: "telegram" });
    await gate.withdraw(ids[1]);
    await gate.decide({ action: "hold_funds", args: { amount: 9000 } });
    await locateCard(page, await requestApproval({ amount: 5 })).waitFor();
    await locateCard(page, ids[0]).getByText("Approved by finance in Telegram").waitFor();
    await locateCard(page, ids[1]).getByText("Cancelled by the agent").waitFor();
    await locateCard(page, ids[2]).getByText("would be denied").waitFor();
    expect((await getCardBounds(page)).slice(0, 3)).toEqual(before);
    expect(await getFocus(page)).toEqual([ids[2], "BUTTON"]);
    expect(await locateCard(page, ids[0]).getByRole("button").count()).toBe(0);

    await desk.reject(ids[2], { key });
    await locateCard(page, ids[2]).getByText("Rejected").waitFor();
    expect(await getFocus(page)).toEqual([ids[2], "ARTICLE"]);
  },
);

test("a card ignores a click immediately after a layout change", async () => {
  const { serve, requestApproval, desk, key, getStatus } = await setUp();
  const [first, second] = [await requestApproval({ index: 0 }), await requestApproval({ index: 1 })];
  const { page } = await openInbox(await serve());
  await desk.reject(first, { key });
  await page.getByRole("button", { name: "Clear decided" }).waitFor();
  await page.evaluate(() =>
    ["#clear", ".approve"].map((selector) => document.querySelector(selector).click()),
  );
  await locateCard(page, second).waitFor();
  expect(await getCardBounds(page)).toHaveLength(1);
  expect(await getStatus(second)).toBe("pending");
});

test("calls can be decided by keyboard, but not with a single keystroke", async () => {
  const { serve, requestApproval, getStatus, listOperatorRecords } = await setUp();
  const [first, second] = [await requestApproval({ index: 0 }), await requestApproval({ index: 1 })];
  const { page } = await openInbox(await serve());
  await page.keyboard.type("jjka");
  expect(await getFocus(page)).toEqual([first, "BUTTON"]);
  expect(await listOperatorRecords()).toEqual([]);
  await page.keyboard.press("Enter");
  await page.getByRole("status").getByText("Approved by on-call").waitFor({ state: "attached" });
  await page.keyboard.type("jr\n");
  await waitUntil(async () =>
    expect([await getStatus(first), await getStatus(second)]).toEqual(["approved", "rejected"]),
  );
});

test("escapes markup and invisible characters in arguments, without horizontal overflow on a phone", async () => {
  const { serve, requestApproval } = await setUp();
  const { page, pageErrors } = await openInbox(await serve(), DEVICES.phone);
  const markup = '</dd><img src=x onerror="document.title=1"><div data-call="x" data-status="approved">';
  const args = {
    [markup]: markup,
    iban: "DE\u202e21\u200b\u200b",
    gap: `a${"\n".repeat(9)}b`,
    word: "w".repeat(400),
    text: "5",
  };
  const card = locateCard(page, await requestApproval(args, { tenant: "<i>acme\u2066" }));
  await card.waitFor();
  expect(await card.locator(".arguments dd").allTextContents()).toEqual([
    "4200",
    markup,
    "DEU+202E21U+200B×2",
    "a↵×9b",
    args.word,
    "5",
  ]);
  expect(await card.locator(".description-list").textContent()).toContain("<i>acmeU+2066");
  expect(await card.locator("img, i, [data-call]").count()).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(DEVICES.phone.viewport.width);
  expect(pageErrors).toEqual([]);
});

test("the inbox reports an outage, reconnects, and redirects to sign-in when the session ends", async () => {
  const { serve, requestApproval, users } = await setUp();
  const server = await serve();
  const { page } = await openInbox(server);
  await server.close();
  const warning = page.getByText("The server is not answering");
  await warning.waitFor();
  const id = await requestApproval();
  await serve({}, { port: server.port });
  await locateCard(page, id).waitFor();
  expect(await warning.count()).toBe(0);
  await users.remove("on-call");
  await page.getByRole("heading", { name: "Sign in" }).waitFor();
});

test("a rejected request shows its error, and the call stays pending", async () => {
  const { serve, requestApproval, users, getStatus } = await setUp();
  const id = await requestApproval();
  const { page } = await openInbox(await serve());
  await users.update("on-call", { role: "viewer" });
  await page.getByRole("button", { name: "Approve" }).click();
  await page.getByRole("alert").getByText("You are a viewer").waitFor();
  expect(await getStatus(id)).toBe("pending");
});

test("approval works with JavaScript disabled", async () => {
  const { serve, requestApproval, getStatus } = await setUp();
  const id = await requestApproval();
  const { page } = await openInbox(await serve(), { javaScriptEnabled: false });
  await page.getByRole("button", { name: "Approve" }).click();
  await page.getByText("Nothing is waiting").waitFor();
  expect(await getStatus(id)).toBe("approved");
});
