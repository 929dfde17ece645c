// Limits on how far the key-value detectors read, in UTF-16 code units. They keep the cost of a scan linear.

/** White space between a key, its operator and its value, which may be aligned or indented. */
export const MAX_PADDING_LENGTH = 128;
/** White space and punctuation between two fields or items. */
export const MAX_SEPARATOR_LENGTH = 64;
/** A line break and the indentation after it. */
export const MAX_LINE_BREAK_LENGTH = 32;
/** The text before a key or a value that a context pattern is matched against. */
export const MAX_LOOKBEHIND_LENGTH = 64;
/** The same, for a pattern that spans a statement. */
export const MAX_STATEMENT_LENGTH = 96;
/** The same, for a pattern that starts at the beginning of the line. */
export const MAX_LINE_LENGTH = 256;
/** The name of a field, a function or a type. */
export const MAX_IDENTIFIER_LENGTH = 48;
/** A natural-language word, or a number. */
export const MAX_WORD_LENGTH = 24;
/** A short word, or a few characters that may be escaped. */
export const MAX_SHORT_WORD_LENGTH = 16;
/** One character in its longest common escape, such as `\u0020`. */
export const MAX_ESCAPE_LENGTH = 6;
