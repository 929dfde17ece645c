// Check digits of payment and identity numbers. Each function takes a number in upper case, without separators.

const DNI_LETTERS = "TRWAGMYFPDXBNJZSQVHLCKE";
/** The value of a character at an odd position of an Italian fiscal code, by its index in 0-9 or A-Z. */
const FISCAL_CODE_ODD_VALUES = [
  1, 0, 5, 7, 9, 13, 15, 17, 19, 21, 2, 4, 18, 20, 11, 3, 6, 8, 12, 14, 16, 10, 22, 25, 24, 23,
];

export function passesLuhn(digits: string): boolean {
  let sum = 0;
  for (let index = 0; index < digits.length; index++) {
    const value = Number(digits[digits.length - 1 - index]) * (1 + (index % 2));
    sum += value > 9 ? value - 9 : value;
  }
  return sum % 10 === 0;
}

/** Returns `text` modulo 97, where each letter stands for two digits, from A = 10. */
function computeMod97(text: string): number {
  let remainder = 0;
  for (const character of text) {
    const value = Number.parseInt(character, 36);
    remainder = (remainder * (value > 9 ? 100 : 10) + value) % 97;
  }
  return remainder;
}

/** ISO 13616. */
export const passesIbanCheck = (iban: string): boolean =>
  computeMod97(iban.slice(4) + iban.slice(0, 4)) === 1;

/** A Spanish DNI, or an NIE, whose first letter stands for a digit. */
export function passesDniCheck(id: string): boolean {
  const digits = id.slice(0, -1).replace(/[XYZ]/, (letter) => `${"XYZ".indexOf(letter)}`);
  return DNI_LETTERS[Number(digits) % DNI_LETTERS.length] === id.at(-1);
}

/** A French social security number. 2A and 2B are the departments of Corsica. */
export const passesNirCheck = (id: string): boolean =>
  97 - computeMod97(id.slice(0, -2).replace("2A", "19").replace("2B", "18")) === Number(id.slice(-2));

/** A Belgian national register number. From the year 2000, a 2 precedes the checked digits. */
export const passesBelgianCheck = (id: string): boolean =>
  ["", "2"].some((prefix) => 97 - computeMod97(prefix + id.slice(0, -2)) === Number(id.slice(-2)));

export function passesFiscalCodeCheck(id: string): boolean {
  let sum = 0;
  for (const [index, character] of [...id.slice(0, -1)].entries()) {
    const value = Number.parseInt(character, 36);
    const ordinal = value > 9 ? value - 10 : value;
    sum += index % 2 === 0 ? (FISCAL_CODE_ODD_VALUES[ordinal] as number) : ordinal;
  }
  return (sum % 26) + 10 === Number.parseInt(id.slice(-1), 36);
}

/** A German tax id: ISO 7064 MOD 11,10, and exactly one of its first ten digits occurs more than once. */
export function passesGermanTaxIdCheck(id: string): boolean {
  const digits = [...id.slice(0, -1)];
  if (new Set(digits.filter((digit, index) => digits.indexOf(digit) !== index)).size !== 1) return false;
  const product = digits.reduce((carry, digit) => (((Number(digit) + carry) % 10 || 10) * 2) % 11, 10);
  return (11 - product) % 10 === Number(id.at(-1));
}
