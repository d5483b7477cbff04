import { CatalogError } from "../catalog-error.ts";
import { type DecimalMark, readAmount, splitPrice } from "../values/amount.ts";
import { currenciesNamed, usualDigits } from "../values/currency.ts";

export interface Price {
  millionths: bigint;
  currency: string;
}

export interface PriceCell {
  text: string;
  line: number;
  header: string;
  /** The row's currency cell, or else the currency in the header. May be empty. */
  currency: string;
}

/** Where these are spent, nobody writes a decimal comma, so "1,299" is not in doubt. */
const NO_DECIMAL_COMMA = new Set("USD CNY TWD HKD GBP INR AUD NZD SGD MYR PHP THB".split(" "));

/** Reads each price in the light of all the others: `observe` every row before the first `read`. */
export class PriceReader {
  readonly #marks = new Set<DecimalMark>();
  readonly #fileCurrencies = new Set<string>();
  readonly #fileName: string;
  readonly #shopCurrency: string | null;

  constructor(fileName: string, shopCurrency: string | null) {
    this.#fileName = fileName;
    this.#shopCurrency = shopCurrency?.toUpperCase() ?? null;
  }

  observe({ text, currency }: PriceCell): void {
    const written = splitPrice(text);
    if (!written) return;
    const [point, comma] = [readAmount(written.number, "."), readAmount(written.number, ",")];
    if (point !== null && comma === null) this.#marks.add(".");
    if (comma !== null && point === null) this.#marks.add(",");
    for (const named of [written.currencies, currenciesNamed(currency)]) {
      if (named[0] && named.length === 1) this.#fileCurrencies.add(named[0]);
    }
  }

  read(cell: PriceCell): Price | "zero" | "unreadable" {
    const written = splitPrice(cell.text);
    if (!written) return "unreadable";
    const [point, comma] = [readAmount(written.number, "."), readAmount(written.number, ",")];
    const either = point ?? comma;
    if (either === null) return "unreadable";
    if (either === 0n) return "zero";
    const currency = this.#currencyOf(cell, written.currencies);
    if (point === null || comma === null || point === comma) {
      return { millionths: either, currency };
    }
    return { millionths: this.#decimalMark(cell, currency) === "." ? point : comma, currency };
  }

  /** For a number such as 1.234, which can be read both ways. */
  #decimalMark({ text, line, header }: PriceCell, currency: string): DecimalMark {
    const [shown] = this.#marks;
    if (shown && this.#marks.size === 1) return shown;
    const hasComma = /[,，]/.test(text);
    if (usualDigits(currency) === 0) return hasComma ? "." : ",";
    if (usualDigits(currency) === 3 && !hasComma) return ".";
    if (!shown && hasComma && NO_DECIMAL_COMMA.has(currency)) return ".";
    throw new CatalogError(
      "ambiguous_price",
      `"${text}" in "${header}" on line ${line} of ${this.#fileName} could have a thousands ` +
        "separator or a decimal mark; write it with two decimals, such as 1234.00 or 1.23.",
    );
  }

  #currencyOf({ currency, line }: PriceCell, bySign: string[]): string {
    const place = `line ${line} of ${this.#fileName}`;
    const byColumn = currenciesNamed(currency);
    if (currency && byColumn.length === 0) {
      throw unknownCurrency(`The currency on ${place} is not known; write a code such as USD.`);
    }
    const stated = [bySign, byColumn].filter((codes) => codes.length > 0);
    const fits = (code: string) => stated.every((codes) => codes.includes(code));
    const possible = stated[0]?.filter(fits);
    if (possible?.length === 0) {
      throw unknownCurrency(`The price on ${place} is marked with two currencies; keep only one.`);
    }
    const ofFile = this.#fileCurrencies.size === 1 ? [...this.#fileCurrencies] : [];
    const chosen = [
      ...(possible?.length === 1 ? possible : []),
      ...ofFile,
      this.#shopCurrency,
    ].find((code) => code && fits(code));
    if (chosen) return chosen;
    const cause = possible
      ? `has a sign that could mean ${possible.slice(0, 2).join(" or ")}`
      : "has no currency, and neither has the shop";
    throw unknownCurrency(
      `The price on ${place} ${cause}; ` +
        `run \`askshelf shop set <shop> --currency CODE\` or add a Currency column.`,
    );
  }
}

function unknownCurrency(message: string): CatalogError {
  return new CatalogError("unknown_currency", message);
}
