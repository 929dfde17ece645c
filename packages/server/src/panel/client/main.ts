// Progressive enhancement: the panel works without this script, which adds live updates and keyboard
// shortcuts.
import { refreshInbox, startInbox } from "./inbox.ts";
import { fillPage, pollSummary } from "./journal.ts";
import { handleKeyDown } from "./keys.ts";
import { queryAll, sleep } from "./live.ts";

const ACTIVE_POLL_INTERVAL_MS = 1500;
const IDLE_POLL_INTERVAL_MS = 10_000;

const hasCards = queryAll("#inbox, [data-call]").length > 0;

async function pollForUpdates(): Promise<void> {
  for (;;) {
    await sleep(hasCards && !document.hidden ? ACTIVE_POLL_INTERVAL_MS : IDLE_POLL_INTERVAL_MS);
    await refreshInbox();
  }
}

startInbox();
void pollForUpdates();
document.addEventListener("visibilitychange", refreshInbox);
if (hasCards) document.addEventListener("keydown", handleKeyDown);

const summaryUrl = queryAll("[data-summary]")[0]?.dataset.summary;
if (summaryUrl) void Promise.all([pollSummary(summaryUrl), fillPage()]);
