// Regenerates docs/images/inbox.png. Run `pnpm screenshot` in packages/server after a build.
import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { repositoryRoot } from "@spanward/testing/processes";
import { startServer } from "spanward-server";
import { launchBrowser, signIn } from "./browser.ts";
import { seedFixtures } from "./fixtures.ts";

const directory = mkdtempSync(join(tmpdir(), "spanward-"));
const password = randomUUID();
const { operatorKey, ...paths } = await seedFixtures(directory, password);
const people = { operatorKey, traceUrl: "https://traces.example.com/{traceId}" };
const server = await startServer({ ...paths, port: 0, people });

const browser = await launchBrowser();
const page = await browser.newPage({ viewport: { width: 1140, height: 1000 }, deviceScaleFactor: 1.25 });
await signIn(page, server.url, password);
await page.screenshot({ path: `${repositoryRoot}docs/images/inbox.png` });

await Promise.all([browser.close(), server.close()]);
rmSync(directory, { recursive: true });
