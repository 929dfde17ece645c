import { createCharset } from "../../../text/charsets.ts";
import type { DecodingCursor } from "../../../text/cursor.ts";
import { MAX_PADDING_LENGTH } from "../limits.ts";

/** `=` has no space before it, as in a shell or a query. `==` represents every comparison and fallback operator. */
export type AssignmentOperator = "=" | " =" | ":" | "==";

const OPERATOR_START = createCharset(/[:=?<|!.中-]/);
const DOTS = createCharset(/\./);

/** Moves past an assignment operator, and returns its normalized form. */
export function skipAssignment(cursor: DecodingCursor, hasSpace: boolean): AssignmentOperator | undefined {
  if (!cursor.isIn(OPERATOR_START)) return undefined;
  const { offset: savedOffset } = cursor;
  if (cursor.accept(":") || cursor.accept("：")) {
    if (!cursor.isAt(":") && !cursor.accept("//")) return hasSpace && cursor.accept("=") ? " =" : ":";
    cursor.seek(savedOffset);
    return undefined;
  }
  if (cursor.accept("=")) {
    if (cursor.accept(">")) return " =";
    if (cursor.accept("==") || cursor.accept("=")) return "==";
    return hasSpace ? " =" : "=";
  }
  if (cursor.accept("....")) {
    cursor.skip(DOTS, MAX_PADDING_LENGTH);
    if (cursor.accept(":") || hasSpace) return ":";
    cursor.seek(savedOffset);
  }
  if (!hasSpace) return undefined;
  if (cursor.accept("?=") || cursor.accept("<-")) return " =";
  if (cursor.accept("->") || cursor.accept("→")) return ":";
  return ["||=", "||", "??=", "??", "!==", "!="].some((operator) => cursor.accept(operator))
    ? "=="
    : undefined;
}
