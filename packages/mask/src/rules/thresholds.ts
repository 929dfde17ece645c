// How secret-like a value must be to be masked. The key implies one threshold and the syntax another, and the
// higher one applies.

/** Any value except a placeholder, a reference, a description or code. */
export const ANY = 0;
/** A value that is not a natural-language word, such as letters with digits or symbols. */
export const LIKELY = 1;
/** At least 16 random characters. */
export const RANDOM = 2;
/** As `RANDOM`, and neither an identifier nor a hash. */
export const OPAQUE = 3;
