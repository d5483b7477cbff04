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
 * A price after a change such as "+2", "-10%" or "80%" (of the price), written with the price's own
 * decimal mark and currency. Where it cannot be worked out, it is text that reads as no amount.
 */
export function changePrice(price: string, change: string): string {
  if (price === "") return "";
  const [, sign, size = "", percent] = /^([+-]?)(.*?)(%*)$/s.exec(change.normalize("NFKC")) ?? [];
  const [base, by] = [plainAmount(price), plainAmount(size.trim())];
  if (!base || !by) return "unknown";
  const [one, cent] = [10n ** BigInt(SCALE), 10n ** BigInt(SCALE - 2)];
  const step = percent ? (base.millionths * by.millionths) / (100n * one) : by.millionths;
  const exact = sign ? base.millionths + (sign === "+" ? step : -step) : step;
  if (exact <= 0n) return "unknown";
  const amount = formatAmount(((exact + cent / 2n) / cent) * cent, 2).replace(".", base.mark);
  return price.normalize("NFKC").replace(base.number, amount);
}

/** Undefined unless the cell can be read in one way only. */
function plainAmount(cell: string) {
  const number = splitPrice(cell)?.number;
  if (!number) return undefined;
  const [point, comma] = [readAmount(number, "."), readAmount(number, ",")];
  if (point === null) return comma === null ? undefined : { number, mark: ",", millionths: comma };
  return comma === null || comma === point ? { number, mark: ".", millionths: point } : undefined;
}

/** "350" with 2 digits is 3.50. */
export function fromMinorUnits(cell: string, digits: number): string {
  return /^\d+$/.test(cell) ? `${cell}e-${digits}` : cell;
}
