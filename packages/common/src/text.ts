const CONTROL_CHARACTERS = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Cs}]/gu;

/** Formats `value` with thousands separators. */
export const formatNumber = (value: number): string => value.toLocaleString("en");

/** Formats `count` and the matching form of the noun: "1 record", "1,200 records". */
export const formatCount = (count: number, singular: string, plural = `${singular}s`): string =>
  `${formatNumber(count)} ${count === 1 ? singular : plural}`;

const escapeCodeUnits = (character: string) =>
  character
    .split("")
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
    .join("");

/** Replaces control and bidirectional characters with `\uXXXX`, so that `text` cannot control a terminal. */
export const escapeControlCharacters = (text: string): string =>
  text.replace(CONTROL_CHARACTERS, escapeCodeUnits);
