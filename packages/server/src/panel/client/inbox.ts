// Updates never shift a displayed card: new cards are appended, and decided cards keep their position and
// size until the user clears them or the tab is hidden.
import { announce, fetchFragment, parseHtml, patchLiveRegions, queryAll, showToast } from "./live.ts";

const OFFLINE_MESSAGE = "The server is not answering, so this page may be out of date. Trying again…";
const MAX_WATCHED = 100;
/** How long a card ignores clicks after it is added or moved, since they were aimed at the previous layout. */
const CLICK_SUPPRESSION_MS = 700;
const TOAST_MS = 8000;

const inbox = document.getElementById("inbox");
const baseTitle = document.title;
let isOffline = false;
let refreshQueue = Promise.resolve();
let toastTimer: ReturnType<typeof setTimeout> | undefined;

const findCardsByStatus = (status: string) => queryAll(`[data-call]:has([data-status="${status}"])`);

function suppressClicks(card: HTMLElement): void {
  card.dataset.arriving = "";
  setTimeout(() => delete card.dataset.arriving, CLICK_SUPPRESSION_MS);
}

function addCards(fragment: Document): void {
  const added = queryAll("[data-call]", fragment).filter(
    ({ dataset }) => !queryAll(`[data-call="${dataset.call}"]`).length,
  );
  added.forEach(suppressClicks);
  inbox?.append(...added);
  if (added.length > 0)
    announce(`New: ${added.map((card) => card.querySelector("h2")?.textContent).join("; ")}`);
}

async function fetchAndApplyUpdate(): Promise<void> {
  const watched = [...findCardsByStatus("pending"), ...findCardsByStatus("approved")].slice(0, MAX_WATCHED);
  const query = new URLSearchParams(watched.map(({ dataset }) => ["watch", dataset.call ?? ""]));
  if (inbox) query.set("inbox", "");
  const fragment = await fetchFragment(`/live?${query}`);
  if (!fragment || isOffline) showToast(fragment ? "" : OFFLINE_MESSAGE);
  isOffline = !fragment;
  if (!fragment) return;

  const focused = document.activeElement?.closest(".decision-buttons")?.closest<HTMLElement>("[data-call]");
  patchLiveRegions(fragment);
  // The card's buttons were removed, so move the focus to the card.
  if (focused && !findCardsByStatus("pending").includes(focused)) focused.focus({ preventScroll: true });
  addCards(fragment);
  updateTitleCount();
  if (document.hidden) clearDecided();
}

/** Serializes updates, so that an older response cannot overwrite a newer one. */
export function refreshInbox(): Promise<void> {
  refreshQueue = refreshQueue.then(fetchAndApplyUpdate);
  return refreshQueue;
}

function updateTitleCount(): void {
  const waiting = document.querySelector(".count")?.firstChild?.textContent;
  document.title = waiting ? `(${waiting}) ${baseTitle}` : baseTitle;
}

function clearDecided(): void {
  if (!inbox) return;
  const pending = findCardsByStatus("pending");
  const decided = queryAll("[data-call]").filter((card) => !pending.includes(card));
  if (decided.length === 0) return;
  const active = document.activeElement;
  const losesFocus = active?.id === "clear" || decided.some((card) => card.contains(active));
  for (const card of decided) card.remove();
  pending.forEach(suppressClicks);
  if (losesFocus) (pending[0] ?? document.getElementById("main"))?.focus({ preventScroll: true });
}

/** Submits `form`. Returns an error message, or `undefined` on success. */
async function postForm(form: HTMLFormElement): Promise<string | undefined> {
  try {
    const response = await fetch(form.action, {
      method: "POST",
      body: new FormData(form),
      redirect: "manual",
    });
    if (response.type === "opaqueredirect") return undefined;
    const errorMessage = parseHtml(await response.text()).querySelector("[data-problem]")?.textContent;
    return errorMessage ?? `The server answered ${response.status}.`;
  } catch {
    return "The server did not answer. The card will show whether that was recorded.";
  }
}

async function submitDecision(card: HTMLElement, form: HTMLFormElement): Promise<void> {
  if ("arriving" in card.dataset || card.ariaBusy) return;
  card.ariaBusy = "true";
  const errorMessage = await postForm(form);
  await refreshInbox();
  card.ariaBusy = null;
  clearTimeout(toastTimer);
  showToast(errorMessage ?? "");
  if (errorMessage) toastTimer = setTimeout(() => showToast(""), TOAST_MS);
  else announce(card.querySelector(".status")?.textContent ?? "");
}

export function startInbox(): void {
  updateTitleCount();
  document.getElementById("clear")?.addEventListener("click", clearDecided);
  inbox?.addEventListener("submit", (event) => {
    const form = event.target as HTMLFormElement;
    const card = form.closest<HTMLElement>("[data-call]");
    event.preventDefault();
    if (card) void submitDecision(card, form);
  });
}
