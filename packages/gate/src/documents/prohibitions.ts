import type { Passport } from "./schemas.ts";

/** Returns the `says` text of the first entry in the passport's `never` that matches `action`, ignoring case. */
export function findViolatedProhibition({ never = [] }: Passport, action: string): string | undefined {
  return never.find(({ actions }) =>
    actions.some((glob) => matchesGlob(glob.toLowerCase(), action.toLowerCase())),
  )?.says;
}

/** `*` is the only wildcard, and matches any text. */
export function matchesGlob(glob: string, text: string): boolean {
  const [prefix = "", ...parts] = glob.split("*");
  const suffix = parts.pop();
  if (suffix === undefined) return glob === text;
  let offset = prefix.length;
  for (const part of parts) {
    const index = text.indexOf(part, offset);
    if (index < 0) return false;
    offset = index + part.length;
  }
  return text.startsWith(prefix) && text.endsWith(suffix) && offset + suffix.length <= text.length;
}
