// Detects the values of a Kubernetes Secret manifest in YAML, whatever their keys are.

import { isPlaceholderOrKeyword } from "../classify/allowlist.ts";
import { BLANK, IDENTIFIER, IN_LINE, NEWLINE, SPACE } from "../text/charsets.ts";
import type { DecodingCursor } from "../text/cursor.ts";
import type { DetectionBuilder } from "./detection-builder.ts";
import { readFieldKey, readScalarValue } from "./key-value/assignment/collections.ts";
import type { ParsedValue } from "./key-value/value-reader.ts";
import { MAX_INDENT_LENGTH } from "./limits.ts";
import { PRIORITY } from "./match.ts";

const MAX_LINES_BEFORE_DATA = 32;
const MAX_LINE_LENGTH = 512;
const MAX_LINE_GAP_LENGTH = 128;
const MAX_ENTRY_COUNT = 256;
const MIN_VALUE_LENGTH = 3;

/** Matches every value under `data` or `stringData`. `keyword` is `apiversion: v1` or `kind: secret`. */
export function findSecretManifest(detection: DetectionBuilder, offset: number, keyword: string): void {
  if (!detection.cursor.seek(offset).accept(keyword)) return;
  const values = keyword.startsWith("kind") ? readDataAfterKind(detection) : readDataBeforeKind(detection);
  for (const { start, end, text } of values)
    if (text.length >= MIN_VALUE_LENGTH && !isPlaceholderOrKeyword(text))
      detection.addMatch(start, end, "secret", PRIORITY.keyValue);
}

/** Reads `kubectl` output, whose keys are sorted: `apiVersion`, `data`, `immutable`, `kind`. */
function readDataBeforeKind(detection: DetectionBuilder): ParsedValue[] {
  const { cursor } = detection;
  detection.holdbackOffset = cursor.length;
  if (!cursor.skip(NEWLINE) || !cursor.accept("data:")) return [];
  detection.holdbackOffset = cursor.offset;
  const values = readMappingValues(cursor);
  if (cursor.accept("immutable: true")) cursor.skip(NEWLINE);
  const isSecretKind = cursor.accept("kind: secret") && !cursor.isIn(IDENTIFIER);
  return isSecretKind ? values : [];
}

function readDataAfterKind(detection: DetectionBuilder): ParsedValue[] {
  const { cursor } = detection;
  if (!cursor.isIn(NEWLINE)) return [];
  detection.holdbackOffset = cursor.length;
  for (let lineCount = 0; !cursor.accept("data:") && !cursor.accept("stringdata:"); lineCount++) {
    if (lineCount > MAX_LINES_BEFORE_DATA) return [];
    const isManifestEnd = cursor.isAtEnd || cursor.accept("---") || cursor.accept("kind:");
    if (isManifestEnd) return [];
    cursor.skip(IN_LINE, MAX_LINE_LENGTH);
    cursor.skip(SPACE, MAX_LINE_GAP_LENGTH);
  }
  detection.holdbackOffset = cursor.offset;
  return readMappingValues(cursor);
}

/** With the cursor after the colon of a key, reads the scalar values of the indented mapping below it. */
function readMappingValues(cursor: DecodingCursor): ParsedValue[] {
  const values: ParsedValue[] = [];
  while (values.length < MAX_ENTRY_COUNT && cursor.skip(NEWLINE) && cursor.skip(BLANK, MAX_INDENT_LENGTH)) {
    const value = readFieldKey(cursor) && readScalarValue(cursor);
    if (!value) break;
    values.push(value);
  }
  return values;
}
