/** The ISO 4217 currencies whose minor unit is not 2 digits. `Intl` has CLDR's digits, which differ for some. */
const CURRENCIES_BY_DIGITS = {
  0: "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF",
  3: "BHD IQD JOD KWD LYD OMR TND",
  4: "CLF UYW",
};
const DIGITS = new Map(
  Object.entries(CURRENCIES_BY_DIGITS).flatMap(([digits, codes]) =>
    codes.split(" ").map((code) => [code, Number(digits)] as const),
  ),
);

export const DECIMAL = /^(\d{1,20})(?:\.(\d{1,20}))?$/;

export const isCurrency = (code: string): boolean =>
  DIGITS.has(code) || Intl.supportedValuesOf("currency").includes(code);

/** A meter without a currency counts whole numbers. */
const getDigits = (currency: string | undefined): number =>
  currency === undefined ? 0 : (DIGITS.get(currency) ?? 2);

const toSafeInteger = (value: bigint): number | undefined =>
  value <= Number.MAX_SAFE_INTEGER ? Number(value) : undefined;

/** Returns `amount` in minor units, or undefined if it is invalid. Only an amount of money may be a string. */
export function toMinorUnits(amount: unknown, currency: string | undefined): number | undefined {
  if (currency === undefined)
    return typeof amount === "number" && Number.isSafeInteger(amount) && amount >= 0 ? amount : undefined;
  if (typeof amount !== "number" && typeof amount !== "string") return undefined;
  const [, whole, fraction = ""] = DECIMAL.exec(String(amount)) ?? [];
  const digits = getDigits(currency);
  if (whole === undefined || fraction.length > digits) return undefined;
  return toSafeInteger(BigInt(whole + fraction.padEnd(digits, "0")));
}

export const toMajorUnits = (minorUnits: number, currency: string | undefined): number =>
  minorUnits / 10 ** getDigits(currency);

export function formatDecimal(minorUnits: number, currency: string | undefined): string {
  const digits = getDigits(currency);
  const text = String(minorUnits).padStart(digits + 1, "0");
  return digits === 0 ? text : `${text.slice(0, -digits)}.${text.slice(-digits)}`;
}

/** Converts between minor units, rounding up. `rate` is the decimal price of one `from` in `to`. */
export function convertAmount(
  minorUnits: number,
  from: string,
  to: string,
  rate: string,
): number | undefined {
  const [whole = "", fraction = ""] = rate.split(".");
  const numerator = BigInt(minorUnits) * BigInt(whole + fraction) * 10n ** BigInt(getDigits(to));
  const denominator = 10n ** BigInt(fraction.length + getDigits(from));
  return toSafeInteger((numerator + denominator - 1n) / denominator);
}
