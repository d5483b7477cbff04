import { holds, plain, termsOf, wordsOf } from "../../plain-text.ts";
import { CHILD } from "../../suitability/groups.ts";
import type { ProductSummary } from "../../tools/product-views.ts";
import type { Lookups } from "../lookups.ts";
import { cheapestFirst, lowestPrice } from "../prices.ts";
import { JUST_UNDER, type Wish } from "./wish.ts";

/** The most that one search returns. */
const MOST_RESULTS = 10;
/** Results stay in the conversation, so a plain search asks for few. */
const FEW_RESULTS = 5;
const ROUNDS_FOR_CHEAPEST = 2;

export interface Matches {
  /** Within the budget, best first. */
  wanted: ProductSummary[];
  /** At any price. */
  all: ProductSummary[];
}

export function searchFor(wish: Wish, lookups: Lookups): Matches {
  if (wish.category) return browse(wish, lookups);
  const { colour, budget, requirements, except } = wish;
  const topic = colour ? `${wish.topic} ${colour}`.slice(-500) : wish.topic;
  const prices = { minPrice: budget?.minPrice, maxPrice: budget?.maxPrice };
  const isPlain = requirements.length === 0 && except.length === 0 && !wish.cheapestFirst;
  const limit = isPlain ? FEW_RESULTS : MOST_RESULTS;
  const needs = requirements.map(({ words }) => words).join(" ");
  const [anyPrice = [], inBudget = [], stating = []] = lookups.search(
    { query: topic, limit },
    { query: topic, limit, ...prices },
    // In a large catalog, the few that say "vegan" are not among the topic's first ten.
    { query: `${topic} ${needs}`.trim().slice(0, 500), limit, ...prices },
  );

  const words = wordsOf(topic);
  const isNamed = ({ title }: ProductSummary): boolean =>
    words.every((word) => holds(termsOf(title), word));
  // The last word names the kind: "blanket" in "warm blanket".
  const coloured = [...wordsOf(wish.topic).slice(-1), ...wordsOf(colour ?? "")];
  const isInColour = (product: ProductSummary): boolean =>
    coloured.every((word) => holds(termsOf(namesOf(product)), word));
  const strong = anyPrice.filter(({ partialMatch }) => !partialMatch);
  const isStrong = ({ id }: ProductSummary): boolean => strong.some((one) => one.id === id);
  // What is made for children often goes by another name: "gummies" for a multivitamin.
  const isForChild = requirements.some((one) => one.kind === "group" && !one.group.medical);
  // Where titles name the thing, a product that merely mentions it is something else. And a price
  // filter must not promote what would otherwise be a weak match.
  const fits = (product: ProductSummary): boolean => {
    if (colour) return isInColour(product);
    if (isForChild && isStrong(product) && CHILD.test(plain(product.title))) return true;
    if (!wish.isNeed && strong[0] && isNamed(strong[0])) return isNamed(product);
    return isStrong(product) || (strong.length === limit && !product.partialMatch);
  };

  let found = [...stating.filter((one) => isNamed(one) || isStrong(one)), ...inBudget];
  let latest = inBudget;
  for (
    let round = 0;
    wish.cheapestFirst && round < ROUNDS_FOR_CHEAPEST && latest.length === limit;
    round++
  ) {
    const maxPrice = Math.min(...found.filter(fits).map(lowestPrice)) - JUST_UNDER;
    if (!topic || !Number.isFinite(maxPrice) || maxPrice <= 0) break;
    [latest = []] = lookups.search({ query: topic, limit, ...prices, maxPrice });
    found = [...found, ...latest];
  }

  const unique = found.filter(({ id }, place) => found.findIndex((one) => one.id === id) === place);
  const fitting = unique.filter(fits);
  const named = fitting.filter(isNamed);
  const shelved = named.length < FEW_RESULTS ? shelvedAs(topic, wish, lookups) : [];
  const unnamed = shelved.filter(({ id }) => !named.some((one) => one.id === id));
  const matches = shelved.length > 0 ? [...named, ...unnamed] : fitting;
  const wanted = matches.filter(({ id }) => !except.includes(id));
  const ordered = wish.cheapestFirst ? cheapestFirst(wanted) : wanted;
  return {
    wanted: ordered.toSorted((a, b) => Number(a.soldOut ?? false) - Number(b.soldOut ?? false)),
    all: strong.filter(fits),
  };
}

/** Most goggles are called by a model's name. Their category tells them from helmets that mention them. */
function shelvedAs(
  topic: string,
  { budget, cheapestFirst }: Wish,
  lookups: Lookups,
): ProductSummary[] {
  if (!/^[a-z]{3,40}$/.test(topic)) return [];
  const category = topic.endsWith("s") ? topic : `${topic}s`;
  const [listed = []] = lookups.search({
    query: cheapestFirst ? "" : topic,
    category,
    limit: FEW_RESULTS,
    minPrice: budget?.minPrice,
    maxPrice: budget?.maxPrice,
  });
  // "Hats & gloves" does not make a glove of each.
  const isOwn = new RegExp(`(?:^|> )(?:[a-z]+ )?${category}$`);
  return lookups
    .read(listed.map(({ id }) => id))
    .filter(({ categories = [] }) => categories.some((path) => isOwn.test(plain(path))));
}

/** A category is listed cheapest first. */
function browse({ category, budget, except }: Wish, lookups: Lookups): Matches {
  const listing = { query: "", category, limit: MOST_RESULTS };
  const prices = { minPrice: budget?.minPrice, maxPrice: budget?.maxPrice };
  const [all = [], inBudget = []] = lookups.search(listing, { ...listing, ...prices });
  return { wanted: inBudget.filter(({ id }) => !except.includes(id)), all };
}

function namesOf({ title, variants }: ProductSummary): string {
  return [title, ...variants.map((variant) => variant.title ?? "")].join(" ");
}
