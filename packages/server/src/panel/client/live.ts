const FETCH_TIMEOUT_MS = 20_000;

export const queryAll = <Match extends HTMLElement>(selector: string, root: ParentNode = document) => [
  ...root.querySelectorAll<Match>(selector),
];

export const parseHtml = (html: string): Document => new DOMParser().parseFromString(html, "text/html");

/** Fetches a server-rendered HTML fragment. Returns `undefined` on a network error or a non-2xx status. */
export async function fetchFragment(url: string): Promise<Document | undefined> {
  try {
    const response = await fetch(url, { redirect: "manual", signal: AbortSignal.timeout(FETCH_TIMEOUT_MS) });
    // A redirect means that the session has expired. Reloading shows the sign-in page.
    if (response.type === "opaqueredirect") location.reload();
    return response.ok ? parseHtml(await response.text()) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Replaces the content of each `data-live` region from `fragment`, except regions with focus or an open
 * `<details>`.
 */
export function patchLiveRegions(fragment: Document): void {
  const regions = new Map(queryAll("[data-live]").map((region) => [region.dataset.live, region]));
  for (const updatedRegion of queryAll("[data-live]", fragment)) {
    const region = regions.get(updatedRegion.dataset.live);
    if (!region || region.innerHTML === updatedRegion.innerHTML) continue;
    if (!region.querySelector(":focus, [open]")) region.replaceChildren(...updatedRegion.childNodes);
  }
}

function createTextSetter(id: string) {
  return (text: string): void => {
    const element = document.getElementById(id);
    if (element && element.textContent !== text) element.textContent = text;
  };
}

/** Sets the text of the toast, an overlay that causes no layout shift. */
export const showToast = createTextSetter("toast");
/** Sets the text of the ARIA live region. */
export const announce = createTextSetter("announcer");

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
