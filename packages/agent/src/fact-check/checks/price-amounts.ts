import type { Money, Product, Variant } from "@askshelf/protocol";
import {
  combine,
  contentsOf,
  daysOf,
  distance,
  divide,
  multiply,
  servingsOf,
  valuesOf,
} from "../numbers/derived.ts";
import type { Measure } from "../numbers/measures.ts";
import { readQuantities } from "../numbers/quantities.ts";
import type { Sentence } from "../subjects/sentence.ts";
import { words } from "../text/word-list.ts";
import { TWO_PACKS } from "../words/money.ts";

// The amounts of money that the catalog gives, or that follow from it.

const MOST_PRODUCTS_IN_A_SUM = 6;
const MOST_SUMS = 500;
const KINDS = words("products, options, supplements, picks, 款, 种, 样, 者");
/** After two names, 两件加起来 is one of each. */
const THE_TWO = /, ?这?两[件个瓶盒](?:加起来|一起|一共|合计|总共)/;
const THOSE = words("(of|between) (the|these|those)");
/** In a table's row, the quantity is read just before its total. */
const BY_SERVING = words("serving, dose, scoop, 份, 次, 勺");
const BY_DAY = words("day, week, month, year, 天, 日, 月");
const DAYS: [RegExp, number][] = [
  [/week/, 7],
  [/year/, 365],
  [/month|月/, 30],
];

/** Leaves out prices in another currency than the one stated. */
export function amountsOf(prices: (Money | null)[], { currencies }: Measure): number[] {
  const fitting = prices.filter((price) => price && (currencies?.includes(price.currency) ?? true));
  return [...new Set(fitting.map((price) => Number(price?.amount)))];
}

export function pricesOf(variants: Variant[], stated: Measure): number[] {
  return amountsOf(
    variants.map(({ price }) => price),
    stated,
  );
}

/** How many of the portion in "per capsule" or "每100克" one package holds. */
export function portionsOf(product: Product, per: string): number[] {
  if (BY_SERVING.in(per)) return servingsOf(product);
  if (/unit$|pop$/.test(per))
    return [1, ...contentsOf(product, "piece"), ...contentsOf(product, "pack")];
  if (BY_DAY.in(per)) {
    return combine(daysOf(product), [DAYS.find(([name]) => name.test(per))?.[1] ?? 1], divide);
  }
  const [unit] = readQuantities(
    per.replace(/^(?:per|an?|(?:for )?each|[/每单一]) ?(100)? ?/, (_, n) => `${n ?? 1} `),
  );
  return unit ? combine(contentsOf(product, unit.dimension), [unit.value], divide) : [];
}

/** How many packages the sentence or the shopper speaks of. */
export function packCounts({ text, measures, discourse }: Sentence): number[] {
  const all = [...measures, ...discourse.shopper.flatMap((statement) => statement.measures)];
  // "These two products" are one of each.
  const numbers = measures.filter(
    ({ start, end }) => !KINDS.startsAt(text, end) && !THOSE.endsAt(text, start),
  );
  const counts = [...valuesOf(all, "pack"), ...valuesOf(numbers, "number")];
  // Beside a price, a 份 may be a package.
  if (text.includes("份")) counts.push(...valuesOf(measures, "serving"));
  if (discourse.quantity) counts.push(discourse.quantity);
  if (TWO_PACKS.in(text)) counts.push(2);
  return counts.filter((count) => Number.isInteger(count) && count > 1 && count <= 100);
}

/** Sums of two products or more, and of all of them when the sentence names them. */
export function sumsOf(sentence: Sentence, stated: Measure): number[] {
  const isNamed = sentence.mentions.length > 1;
  const counts = isNamed && THE_TWO.test(sentence.text) ? [1] : [1, ...packCounts(sentence)];
  let sums = [{ total: 0, parts: 0 }];
  for (const { variants } of sentence.involved.slice(0, MOST_PRODUCTS_IN_A_SUM)) {
    const costs = combine(pricesOf(variants, stated), counts, multiply);
    const added = sums.flatMap(({ total, parts }) =>
      costs.map((cost) => ({ total: total + cost, parts: parts + 1 })),
    );
    sums = [...(isNamed ? [] : sums), ...added].slice(0, MOST_SUMS);
  }
  return sums.filter(({ parts }) => parts > 1).map(({ total }) => total);
}

/** From the product's price to its earlier price, other variants, other products or the budget. */
export function differencesOf(sentence: Sentence, stated: Measure, product: Product): number[] {
  const savings = product.variants.flatMap(({ price, regularPrice }) =>
    combine(amountsOf([price], stated), amountsOf([regularPrice], stated), distance),
  );
  const said = sentence.discourse.shopper.flatMap(({ measures }) => measures);
  const others = sentence.involved.flatMap(({ variants }) => pricesOf(variants, stated));
  const rivals = [...others, ...valuesOf(said, "money"), ...valuesOf(said, "number")];
  const gaps = combine(pricesOf(product.variants, stated), rivals, distance);
  return [...savings, ...gaps].filter((gap) => gap > 0);
}

export function describePrices(products: Product[]): string {
  const describe = ({ title, price, regularPrice }: Variant): string =>
    (price ? `${price.amount} ${price.currency}` : "no price") +
    (title ? ` for ${title}` : "") +
    (regularPrice ? ` (earlier ${regularPrice.amount})` : "");
  const prices = products.slice(0, 3).flatMap(({ variants }) => variants.slice(0, 4).map(describe));
  return prices.length > 0 ? `; the catalog gives ${prices.join(", ")}` : "";
}
