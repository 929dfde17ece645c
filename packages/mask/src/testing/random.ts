// Seeded random data. Tests and benchmarks generate their secrets with it at run time.
const UPPERCASE = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const LOWERCASE = UPPERCASE.toLowerCase();
const DIGITS = "0123456789";
const ALPHANUMERIC = UPPERCASE + LOWERCASE + DIGITS;

/** The alphabets of a template, by the letter that selects them. */
const ALPHABETS: Record<string, string> = {
  a: ALPHANUMERIC,
  u: `${ALPHANUMERIC}-_`, // base64url
  b: `${ALPHANUMERIC}+/`, // base64
  h: `${DIGITS}abcdef`,
  H: `${DIGITS}ABCDEF`,
  d: DIGITS,
  L: UPPERCASE + LOWERCASE,
  l: LOWERCASE + DIGITS,
  U: UPPERCASE + DIGITS,
  B: `${UPPERCASE}234567`, // base32
  p: `${ALPHANUMERIC}!#*^~._-`, // passwords that need no quotes
  s: `${ALPHANUMERIC}!@#$%^&*()+=?`, // passwords with any symbol
};

const TEMPLATE_FIELD = /<(?:uuid|([aubhHdLlUBps])(\d+))>|\{(openai|pypi|jwt|basic)\}/g;
const UUID_TEMPLATE = "<h8>-<h4>-4<h3>-a<h3>-<h12>";

export const encodeBase64 = (text: string) => Buffer.from(text).toString("base64");
export const encodeBase64Url = (text: string) => Buffer.from(text).toString("base64url");

/** The constant, encoded segments of some token formats. */
const CONSTANT_SEGMENTS: Record<string, string> = {
  openai: encodeBase64("OpenAI"),
  pypi: encodeBase64Url("\x02\x01\x08pypi.org\x02"),
  jwt: [
    { alg: "HS256", typ: "JWT" },
    { sub: "user-42", role: "admin", exp: 1900000000 },
  ]
    .map((part) => encodeBase64Url(JSON.stringify(part)))
    .join("."),
};

export function createSeededRandom(seed: number) {
  let state = Math.imul(seed + 1, 0x2c1b3c6d);
  /** Returns a number in [0, 1): a Weyl sequence passed through the MurmurHash3 finalizer. */
  const next = () => {
    state = (state + 0x9e3779b9) | 0;
    let hash = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
    return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
  };
  /** Returns an integer in [0, `limit`). */
  const int = (limit: number) => Math.floor(next() * limit);
  const pick = <Item>(items: ArrayLike<Item>) => items[int(items.length)] as Item;
  /** Returns `length` characters of `ALPHABETS[alphabet]`. */
  const chars = (alphabet: string, length: number) =>
    Array.from({ length }, () => pick(ALPHABETS[alphabet])).join("");
  /**
   * Expands the fields of `template`: `<a24>` to 24 characters of alphabet `a`, `<uuid>` to a UUID, `{basic}` to
   * HTTP Basic credentials, and `{jwt}`, `{openai}` and `{pypi}` to constant segments.
   */
  const fill = (template: string): string =>
    template.replace(TEMPLATE_FIELD, (_, alphabet, length, segment) => {
      if (segment === "basic") return encodeBase64(fill("admin:<a21>"));
      if (segment) return CONSTANT_SEGMENTS[segment];
      return alphabet ? chars(alphabet, Number(length)) : fill(UUID_TEMPLATE);
    });
  return { next, int, pick, chars, fill };
}

export type SeededRandom = ReturnType<typeof createSeededRandom>;
