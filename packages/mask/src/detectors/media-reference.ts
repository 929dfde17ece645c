// Langfuse replaces media by a reference with a random id, and cannot resolve a reference that was altered.
import type { DecodingCursor } from "../text/cursor.ts";

const PREFIX = "@@@langfuseMedia:";
const REFERENCE = /^@@@langfuseMedia:type=[\w.+/-]{1,96}\|id=[\w-]{22}\|source=[a-z\d_]{1,24}@@@/;
const MAX_REFERENCE_LENGTH = 184;

/** Whether `offset` is in a Langfuse media reference. */
export function isInMediaReference(cursor: DecodingCursor, offset: number): boolean {
  const { text } = cursor;
  const minStart = Math.max(0, offset - MAX_REFERENCE_LENGTH);
  const index = text.slice(minStart, offset + PREFIX.length).lastIndexOf(PREFIX);
  if (index < 0) return false;
  const start = minStart + index;
  const maxEnd = Math.min(text.length, start + MAX_REFERENCE_LENGTH);
  const reference = REFERENCE.exec(text.slice(start, maxEnd))?.[0];
  if (reference) return offset < start + reference.length;
  // In a stream, more text could complete the reference.
  cursor.maxReadOffset = Math.max(cursor.maxReadOffset, maxEnd);
  return false;
}
