import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** Launches the executable in `CHROMIUM`, or the first `chromium` in `PATH`. */
export function launchBrowser() {
  const executablePath =
    process.env.CHROMIUM ??
    process.env.PATH.split(delimiter)
      .map((directory) => join(directory, "chromium"))
      .find(existsSync);
  if (!executablePath) throw new Error("These tests need Chromium: install it, or set CHROMIUM.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

export const DEVICES = {
  desktop: { viewport: { width: 1280, height: 860 } },
  phone: { viewport: { width: 375, height: 740 }, isMobile: true, hasTouch: true },
};

export async function signIn(page, url, password) {
  await page.goto(url);
  await page.getByLabel("Name").fill("on-call");
  await page.getByLabel("Password").fill(password);
  await page.keyboard.press("Enter");
  await page.getByRole("navigation", { name: "Sections" }).waitFor();
  await page.waitForLoadState();
}
