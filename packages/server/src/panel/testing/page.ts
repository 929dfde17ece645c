import { onTestFinished } from "vitest";
import { PASSWORD } from "../../operator/testing/setup.ts";
import { signIn } from "./browser.ts";

/** Opens a signed-in page. `pageErrors` collects script errors and content security policy violations. */
export async function openPage(browser, url, options) {
  const page = await browser.newPage(options);
  onTestFinished(() => page.close());
  page.setDefaultTimeout(60_000);
  const pageErrors = [];
  page.on("pageerror", (error) => pageErrors.push(error.message));
  page.on("console", (message) => message.type() === "error" && pageErrors.push(message.text()));
  await signIn(page, url, PASSWORD);
  return { page, pageErrors };
}
