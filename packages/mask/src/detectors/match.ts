import { unescapeAll } from "../text/escapes.ts";
import type { Match } from "../types.ts";

/** The values of `Match.priority`. Where matches overlap, the lowest number determines the kind. */
export const PRIORITY = { vendorToken: 0, knownSecret: 1, syntax: 2, keyValue: 3, heuristic: 4 } as const;

/** Returns the value of `match` in `text`, independent of how it was escaped or encoded. */
export const getMatchedSecret = (text: string, match: Match): string =>
  match.secret ?? unescapeAll(text.slice(match.start, match.end));
