// Limits on how far a detector reads at one offset, in UTF-16 code units. They keep the cost of a scan linear.

/** White space between two words on a line. */
export const MAX_GAP_LENGTH = 8;
/** White space that may include indentation. */
export const MAX_INDENT_LENGTH = 64;
/** The name of a user, a database, a variable or a cookie. */
export const MAX_NAME_LENGTH = 128;
/** The source text of a function call. */
export const MAX_CALL_LENGTH = 200;
