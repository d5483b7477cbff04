import { anyOf } from "../../plain-text.ts";
import type { ProductSummary } from "../../tools/product-views.ts";
import { nameOf, paragraphs } from "../markdown.ts";
import { cheapestFirst, describePrice, lowestPrice } from "../prices.ts";
import * as cues from "../question/cues.ts";
import { topicOf } from "../question/read-question.ts";
import type { Reply, Situation } from "../situation.ts";
import { answerAbout } from "./answer-about.ts";
import { bestNamed, withSku } from "./products-meant.ts";

const MOST_COMPARED = 4;
const BETWEEN_NAMES = anyOf(
  "and, or, with, to, vs, versus, between, than, [和与跟], 还是, [\\x2c、]",
);
const WHICH = anyOf("which, of (?:these|those|them), 哪一?[个款], 这[些几两三四]");

export function compareProducts(situation: Situation): Reply | undefined {
  const { question, lookups, phrases } = situation;
  const { text, topic, requirements, asksFact } = question;
  const asksPrice =
    WHICH.test(text) && [cues.CHEAPER, cues.CHEAPEST, cues.DEAREST].some((cue) => cue.test(text));
  if (!cues.COMPARE.test(text) && !asksPrice) return undefined;

  const ids = [...new Set(idsToCompare(situation))].slice(0, MOST_COMPARED);
  if (ids.length < 2) {
    const isSearch = topic && WHICH.test(text);
    return isSearch ? undefined : { text: phrases.whatToCompare };
  }

  const products = lookups.compare(ids);
  if (requirements.length > 0 || (asksFact && !cues.PRICE.test(text))) {
    return { ...answerAbout(ids, situation), cards: "compared" };
  }
  return {
    text: paragraphs(phrases.sideBySide, priceNote(products, situation)),
    cards: "compared",
  };
}

function priceNote(
  products: ProductSummary[],
  { question, phrases, locale }: Situation,
): string | undefined {
  const wantsDearest = cues.DEAREST.test(question.text);
  const [first, next] = wantsDearest ? cheapestFirst(products).reverse() : cheapestFirst(products);
  if (!first || !next || !products.every((one) => Number.isFinite(lowestPrice(one))))
    return undefined;
  if (lowestPrice(first) === lowestPrice(next)) return undefined;
  const say = wantsDearest ? phrases.costsMost : phrases.costsLeast;
  return say(nameOf(first, products), describePrice(first, locale));
}

function idsToCompare({ question, focus, listed, lookups }: Situation): string[] {
  const { text, topic, places } = question;
  const pointedAt = places.flatMap((place) => listed.at(place) ?? []);
  if (pointedAt.length > 1) return pointedAt;
  const current = cues.THIS_ONE.test(text) ? focus.slice(0, 1).map(({ id }) => id) : [];
  const known = [...current, ...pointedAt];
  if (!topic) return known.length > 1 ? known : listed;

  const names = text.split(BETWEEN_NAMES).map(topicOf).filter(Boolean).slice(0, MOST_COMPARED);
  const isOneKind = known.length === 0 && names.length === 1;
  // "Which is better for sleep?" is a search, and "which collagen is cheapest?" another.
  if (isOneKind && WHICH.test(text)) return [];
  const results = lookups.search(...names.map((query) => ({ query, limit: 3 })));
  if (isOneKind)
    return results
      .flat()
      .filter(({ partialMatch }) => !partialMatch)
      .map(({ id }) => id);

  const ids = [...known];
  for (const [place, name] of names.entries()) {
    const found = (results[place] ?? []).filter(({ id }) => !ids.includes(id));
    const product =
      withSku(name, found) ??
      bestNamed(name, name, found) ??
      found.find(({ partialMatch }) => !partialMatch);
    if (product) ids.push(product.id);
  }
  return ids;
}
