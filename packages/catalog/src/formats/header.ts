import { currenciesNamed } from "../values/currency.ts";
import { foldWord } from "../values/words.ts";

const BRACKETED = /[([【]([^)\]】]{0,100})[)\]】]/g;

/** Plainly a cost, a margin, a supplier or a sales figure. No mapping can make these public. */
const TRADE_SECRET = anyPattern(`
  (?<!shipping|delivery)cost(?!um|a) cogs margin markup profit wholesale supplier
  (?:purchas(?:e|ing)|buy(?:ing)?|trade|dealer|vendor)price commission revenue
  (?:units|qty|quantity|total)sold sold(?:count|qty|quantity|today) totalsales
  sales(?:count|volume|total|last) ^(?:sales|sold)$ einkauf lieferant dachat fournisseur
  proveedor preciodecompra
  成本 进货 进价 采购 批发 供应商 供货[价商] 毛利 利润 佣金 销量 销售[额量]
  已售(?![罄完]) 底价 出厂价 закуп себестоим оптов поставщик
  原価 仕入`);

/** May be internal, so it is read only if the owner says so. */
const DOUBTFUL = anyPattern(`
  purchas buying (?<!fair|global)trade(?!mark|name) dealer distributor reseller b2b
  internal(?!image) confidential staff
  出厂 经销 代理 内部`);

/** A price in these units would be read a hundred times too high, or far too low. */
const SCALED = /\((?:in )?(?:cents?|pence|minor units?|分|[万萬千]元?)\)/i;

/** The folded name, without hints such as "(required)" or a currency. Empty if never to be read. */
export function columnName(header: string): string {
  const text = header.normalize("NFKC").replace(/^g:/, "");
  if (isConfidential(text) || SCALED.test(text)) return "";
  const name = text.replace(BRACKETED, "").trim();
  const folded = foldWord(name.slice(0, name.length - trailingCurrency(name).length));
  // "Price (tax excl.)" and "Price (tax incl.)" often stand side by side.
  const tax = folded === "price" && /tax|vat|gst/i.test(text) && /\b(in|ex)c?l?/i.exec(text)?.[1];
  return tax ? `price${tax.toLowerCase()}cltax` : folded;
}

/** Stops a known name with a telling hint, such as "Price (wholesale)", from being recognised. */
export function isConfidential(header: string): boolean {
  return isTradeSecret(header) || DOUBTFUL.test(foldWord(header));
}

export function isTradeSecret(header: string): boolean {
  return TRADE_SECRET.test(foldWord(header));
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

function anyPattern(list: string): RegExp {
  return new RegExp(list.trim().split(/\s+/).join("|"));
}
