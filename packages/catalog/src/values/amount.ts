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
