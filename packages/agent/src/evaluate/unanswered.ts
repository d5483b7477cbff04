import { asksForPerson } from "../person/asks-for-person.ts";
import { holds, plain, termsOf, wordsOf } from "../plain-text.ts";
import {
  type EndedTurn,
  foundNoProduct,
  ownWordsOf,
  readsProducts,
  type Search,
  searchesOf,
} from "./ended-turn.ts";
import { DOES_NOT_KNOW, FOUND_NOTHING, SOURCE_IS_SILENT } from "./wordings.ts";

/** What a shopper asked for and did not get. */
export interface Gap {
  lacking: "product" | "document" | "fact";
  /** Those for products first. */
  queries: string[];
}

/** Set if the adviser found nothing, or said that it did not know. */
export function findGap(turn: EndedTurn): Gap | undefined {
  const { reply, isStopped } = turn;
  if (!reply || isStopped) return undefined;
  const searches = searchesOf(turn);
  if (searches.length === 0 && asksForPerson(turn.question)) return undefined;
  const words = plain(ownWordsOf(turn));
  const productSearches = searches.filter(({ of }) => of === "products");
  const searchedProducts = productSearches.length > 0;
  const isRecommendation = searchedProducts && reply.cards.length > 0;
  const foundNothing = searches.length > 0 && searches.every(({ found }) => found.length === 0);

  const saysUnknown =
    DOES_NOT_KNOW.test(words) || (!isRecommendation && SOURCE_IS_SILENT.test(words));
  const saysNothingFound = FOUND_NOTHING.test(words);
  const isEmptyHanded = foundNothing && reply.cards.length === 0 && !readsProducts(turn);
  if (!saysUnknown && !saysNothingFound && !isEmptyHanded) return undefined;

  const queries = [
    ...new Set([...productSearches, ...searches].map(({ query }) => query).filter(Boolean)),
  ];
  if (
    foundNoProduct(turn) ||
    (searchedProducts && !saysUnknown && !isStocked(productSearches[0]))
  ) {
    return { lacking: "product", queries };
  }
  const isAboutShop = searches.some(({ of }) => of === "documents") && !readsProducts(turn);
  return { lacking: isAboutShop ? "document" : "fact", queries };
}

/** A title has each word, so the shop sells it, if not at that price or for that shopper. */
function isStocked(search: Search | undefined): boolean {
  const words = wordsOf(search?.query ?? "");
  const titles = (search?.found ?? []).map(termsOf);
  return words.length > 0 && titles.some((title) => words.every((word) => holds(title, word)));
}
