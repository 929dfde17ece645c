import { createTempDirectory } from "@spanward/testing/directories";
import axe from "axe-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { PASSWORD, setUp } from "../operator/testing/setup.ts";
import { startServer } from "../server.ts";
import { MAX_SCANNED_RECORDS } from "../service/journal-pages.ts";
import { DEVICES, launchBrowser } from "./testing/browser.ts";
import { seedFixtures } from "./testing/fixtures.ts";
import { openPage } from "./testing/page.ts";

const browser = await launchBrowser();
afterAll(() => browser.close());

/** Returns axe violations in both colour schemes, and any horizontal overflow. */
async function findViolations(page) {
  await page.locator("[data-busy]").first().waitFor({ state: "detached" });
  await page.evaluate(axe.source);
  const findings = [];
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() =>
      window.axe.run({ preload: false, resultTypes: ["violations"] }),
    );
    findings.push(...violations.map(({ id, nodes }) => `${colorScheme}: ${id} at ${nodes[0].html}`));
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  return width > page.viewportSize().width ? [...findings, `${width} pixels wide`] : findings;
}

test.each(Object.keys(DEVICES))(
  "on a %s, no page has horizontal overflow or axe violations in either colour scheme",
  async (screen) => {
    const { operatorKey, ...paths } = await seedFixtures(createTempDirectory(), PASSWORD);
    const server = await startServer({ ...paths, port: 0, people: { operatorKey } });
    onTestFinished(() => server.close());
    const { page, pageErrors } = await openPage(browser, server.url, DEVICES[screen]);
    const checkPage = async () => expect.soft(await findViolations(page), page.url()).toEqual([]);

    await page.getByRole("button", { name: "Approve €249.00" }).click();
    await page.getByRole("button", { name: "Clear decided" }).waitFor();
    await checkPage();
    await page.getByRole("link", { name: "details" }).first().click();
    await page.getByRole("button", { name: "Take the approval back" }).waitFor();
    await checkPage();

    for (const path of [
      "agents",
      "agents/payments",
      "unknown",
      "journal",
      "journal?agent=none",
      "journal/records/2",
      "account",
      "orders",
    ]) {
      await page.goto(`${server.url}/${path}`);
      await checkPage();
    }
    await page.getByRole("button", { name: /^Stop order/ }).click();
    await checkPage();
    await page.getByRole("button", { name: "Stop the order" }).click();
    await page.getByText("Stopped", { exact: true }).waitFor();
    expect(pageErrors).toEqual([]);

    await page.context().clearCookies();
    await page.goto(server.url);
    await checkPage();
  },
);

test("a search continues beyond the scan limit of one request", async () => {
  const { serve, gate } = await setUp();
  await gate.decide({ action: "hold_funds", args: { amount: 90_000 }, tenant: "acme" });
  await Promise.all(
    Array.from({ length: 2 * MAX_SCANNED_RECORDS }, () =>
      gate.decide({ action: "lookup_customer", tenant: "acme" }),
    ),
  );
  const server = await serve();
  const { page } = await openPage(browser, `${server.url}/journal?kind=denied`, DEVICES.desktop);
  await page.getByRole("row", { name: /Denied hold_funds €900.00/ }).waitFor();
  await page.getByText("10,000 allowed", { exact: true }).waitFor();
  expect(await page.getByText("No records match").isVisible()).toBe(false);
});
