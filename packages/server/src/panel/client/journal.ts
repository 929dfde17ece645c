import { fetchFragment, patchLiveRegions, queryAll, sleep } from "./live.ts";

const INITIAL_POLL_DELAY_MS = 100;
const MAX_POLL_DELAY_MS = 2000;
const PAGE_SIZE = 50;

/** Polls `url` with exponential backoff until the server has finished the histogram and the verification. */
export async function pollSummary(url: string): Promise<void> {
  let delayMs = INITIAL_POLL_DELAY_MS;
  while (document.querySelector("[data-busy]")) {
    await sleep(delayMs);
    delayMs = Math.min(delayMs * 2, MAX_POLL_DELAY_MS);
    const fragment = await fetchFragment(url);
    if (fragment) patchLiveRegions(fragment);
  }
}

/**
 * Fetches older records until the table has `PAGE_SIZE` rows or the search reaches the start of the journal.
 */
export async function fillPage(): Promise<void> {
  while (queryAll(".records tbody tr").length < PAGE_SIZE) {
    const url = queryAll("[data-search]")[0]?.dataset.search;
    const fragment = url && (await fetchFragment(url));
    if (!fragment) return;
    queryAll(".records tbody")[0]?.append(...queryAll("tbody tr", fragment));
    const footer = queryAll(".records-footer")[0];
    const hadFocus = footer?.contains(document.activeElement);
    footer?.replaceWith(...queryAll(".records-footer", fragment));
    if (hadFocus) queryAll(".records-footer a").at(-1)?.focus({ preventScroll: true });
  }
}
