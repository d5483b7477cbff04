import { currenciesNamed } from "../values/currency.ts";
import { foldWord } from "../values/words.ts";

const BRACKETED = /[([【]([^)\]】]*)[)\]】]/g;

const CONFIDENTIAL =
  /cost|cogs|margin|markup|profit|wholesale|supplier|purchas|buying|buyprice|trade|dealer|distributor|reseller|b2b|commission|revenue|unitssold|totalsales|internal|confidential|staff|成本|进货|进价|采购|批发|供应商|供货价|毛利|利润|佣金|销量|销售额|底价|出厂|经销|代理|内部/;

/** A price in these units would be read a hundred times too high, or far too low. */
const SCALED = /\((?:in )?(?:cents?|pence|minor units?|分|[万萬千]元?)\)/i;

/** The folded name, without hints such as "(required)" or a currency. Empty if never to be read. */
export function columnName(header: string): string {
  const text = header.normalize("NFKC");
  if (isConfidential(text) || SCALED.test(text)) return "";
  const name = text.replace(BRACKETED, "").trim();
  return foldWord(name.slice(0, name.length - trailingCurrency(name).length));
}

/** Stops a known name with a telling hint, such as "Price (wholesale)", from being recognised. */
export function isConfidential(header: string): boolean {
  return CONFIDENTIAL.test(foldWord(header));
}

/** The currency in "Price (EUR)", "Price USD" or "售价（元）", or an empty string. */
export function headerCurrency(header: string): string {
  const text = header.normalize("NFKC").trim();
  const hints = [...text.matchAll(BRACKETED)].flatMap(([, hint = ""]) => hint.split(/[\s,:/]+/));
  return hints.find((hint) => currenciesNamed(hint).length > 0) ?? trailingCurrency(text);
}

function trailingCurrency(name: string): string {
  const last = /(?:price|[价價]格?)[\s_/-]*(\S{1,4})$/i.exec(name)?.[1] ?? "";
  return currenciesNamed(last).length > 0 ? last : "";
}
