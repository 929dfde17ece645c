import { PERSONAL_KINDS } from "../rules/personal-data.ts";
import type { MaskerOptions, PersonalKind } from "../types.ts";

const LIST_OPTIONS = ["secrets", "rules", "names", "keepFields", "allow", "phoneRegions"] as const;

export const listPersonalKinds = ({ pii, phoneRegions }: MaskerOptions): readonly PersonalKind[] =>
  pii === true ? PERSONAL_KINDS : [...(pii || []), ...(phoneRegions?.length ? ["phone" as const] : [])];

/** Adds the options in `code` to those in `file`. Lists are joined, and nothing that `file` enables is disabled. */
export function mergeOptions(file: MaskerOptions, code: MaskerOptions): MaskerOptions {
  const definedInCode = Object.entries(code).filter(([, value]) => value !== undefined);
  const lists = LIST_OPTIONS.map((name) => [name, [...(file[name] ?? []), ...(code[name] ?? [])]]);
  return {
    ...file,
    ...Object.fromEntries([...definedInCode, ...lists]),
    pii: [...new Set([...listPersonalKinds(file), ...listPersonalKinds(code)])],
    dropContent: file.dropContent || code.dropContent,
    env: file.env || (code.env ?? file.env),
  };
}
