import { currenciesNamed } from "./currency.ts";

export type DecimalMark = "." | ",";

export interface WrittenPrice {
  /** The number as it is written, such as "1.234,50". */
  number: string;
  /** The currencies that the signs beside it can mean. */
  currencies: string[];
}

const PRICE = /^([^\d-]*?)\s*([.,]?\d(?:[\d.,' ]*\d)?(?:e[+-]?\d{1,2})?)(?:[.,]-*|\/-)?\s*(\D*)$/i;

/** Whole part, fraction and exponent. Groups of two are the Indian way: 1,23,456. */
const NOTATIONS: Record<DecimalMark, RegExp> = {
  ".": /^(\d*|[1-9]\d{0,2}(?:[,' ]\d{2,3})*[,' ]\d{3})(?:\.(\d+))?(?:e([+-]?\d+))?$/i,
  ",": /^(\d*|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,(\d+))?(?:e([+-]?\d+))?$/i,
};

/** Amounts are held as whole millionths, which also drops noise such as 19.899999999999999. */
const SCALE = 6;

/** Null when the cell is anything but one amount with an optional currency. */
export function splitPrice(cell: string): WrittenPrice | null {
  if (cell.length > 64) return null;
  const match = PRICE.exec(cell.normalize("NFKC").replace("。", ".").replaceAll("’", "'"));
  if (!match) return null;
  // The point of "Rs.499" belongs to the sign.
  const [, before = "", digits = "", after = ""] = match;
  const number = /\p{L}$/u.test(before) ? digits.replace(/^\./, "") : digits;
  const signs = [before, after].filter(Boolean).map(currenciesNamed);
  const [first = [], second = first] = signs;
  const currencies = first.filter((code) => second.includes(code));
  return signs.length > 0 && currencies.length === 0 ? null : { number, currencies };
}

/** The amount in millionths, or null when the number cannot be written with that mark. */
export function readAmount(number: string, mark: DecimalMark): bigint | null {
  const match = NOTATIONS[mark].exec(number);
  if (!match) return null;
  const [, whole = "", fraction = "", exponent = "0"] = match;
  const digits = BigInt(whole.replace(/\D/g, "") + fraction);
  const shift = SCALE + Number(exponent) - fraction.length;
  const factor = 10n ** BigInt(Math.abs(shift));
  return shift >= 0 ? digits * factor : (digits + factor / 2n) / factor;
}

export function formatAmount(millionths: bigint, usualDigits: number): string {
  const digits = millionths.toString().padStart(SCALE + 1, "0");
  const fraction = digits.slice(-SCALE).replace(/0+$/, "").padEnd(usualDigits, "0");
  return digits.slice(0, -SCALE) + (fraction && `.${fraction}`);
}

/**
 * A price after a change such as "+2", "-10%" or "80%" (of the price), with the price's own decimal
 * mark. Empty when either is not a number, or nothing is left.
 */
export function changePrice(price: string, change: string): string {
  const read = (text: string) => (text ? (readAmount(text, ".") ?? readAmount(text, ",")) : null);
  const [, sign, size = "", percent] = /^([+-]?)\s*([\d.,]+)\s*(%?)$/.exec(change) ?? [];
  const [base, by] = [read(price), read(size)];
  if (base === null || by === null) return "";
  const [one, cent] = [10n ** BigInt(SCALE), 10n ** BigInt(SCALE - 2)];
  const step = percent ? (base * by) / (100n * one) : by;
  const exact = sign === "+" ? base + step : sign === "-" ? base - step : step;
  if (exact <= 0n) return "";
  const amount = formatAmount(((exact + cent / 2n) / cent) * cent, 2);
  return readAmount(price, ".") === null ? amount.replace(".", ",") : amount;
}

/** "350" with 2 digits is 3.50. */
export function fromMinorUnits(cell: string, digits: number): string {
  return /^\d+$/.test(cell) ? `${cell}e-${digits}` : cell;
}
