// Each rule has examples in `testing/examples/cookies.ts`, under its `id`.
import { freezeTable } from "./freeze.ts";

/** Cookies and cookie attributes whose values are kept, even if they are random. */
interface PublicCookieRule {
  id: string;
  /** Matches the name in lower case. */
  name: RegExp;
}

export const PUBLIC_COOKIE_RULES = freezeTable<PublicCookieRule>([
  { id: "cookie-attribute", name: /^(?:path|domain|expires|max-age|samesite|priority)$/ },
  { id: "google-analytics", name: /^(?:_ga|_gid$|_gcl)/ },
  { id: "meta-pixel", name: /^_fb[pc]$/ },
  { id: "segment", name: /^ajs_/ },
  { id: "consent-banner", name: /consent/ },
]);
