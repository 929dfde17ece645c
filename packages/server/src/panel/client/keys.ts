import { queryAll } from "./live.ts";

function moveFocus(currentCard: HTMLElement | null | undefined, direction: 1 | -1): void {
  const cards = queryAll("[data-call]");
  const next = cards[currentCard ? cards.indexOf(currentCard) + direction : 0];
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: "nearest" });
}

/** J and K move between cards. A and R only focus a button, so that no single keystroke submits a decision. */
export function handleKeyDown(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const card = document.activeElement?.closest<HTMLElement>("[data-call]");
  const key = event.key.toLowerCase();
  if (key === "j" || key === "k") moveFocus(card, key === "j" ? 1 : -1);
  if (key === "a" || key === "r")
    card?.querySelector<HTMLElement>(key === "a" ? ".approve" : ".reject")?.focus();
}
