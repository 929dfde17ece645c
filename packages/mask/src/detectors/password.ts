import { createClassification } from "../classify/key.ts";
import { isSecretValue } from "../classify/value.ts";
import { ANY } from "../rules/thresholds.ts";
import { createCharset } from "../text/charsets.ts";
import type { ValueThreshold } from "../types.ts";
import type { DetectionBuilder } from "./detection-builder.ts";
import type { ParsedValue } from "./key-value/value-reader.ts";
import { PRIORITY } from "./match.ts";

/** The classification of a value that is identified as a password by its position, without a key name. */
export const PASSWORD_CLASSIFICATION = createClassification({ kind: "password", threshold: ANY });
/** The characters of the name of a user, a database or a variable. */
export const NAME_CHARACTER = createCharset(/[\w*.@-]/);

const USAGE_PLACEHOLDER = /^(?:password|pass)$/i;

/** Adds a match for `value`, which is in the position of a password, if it reaches `minThreshold`. */
export function addMatchIfPassword(
  detection: DetectionBuilder,
  value: ParsedValue | undefined,
  minThreshold: ValueThreshold = ANY,
): void {
  if (!value || USAGE_PLACEHOLDER.test(value.text)) return;
  if (isSecretValue(value.text, PASSWORD_CLASSIFICATION, minThreshold))
    detection.addMatch(value.start, value.end, "password", PRIORITY.syntax);
}
