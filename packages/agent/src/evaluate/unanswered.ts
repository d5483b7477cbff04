import { plain } from "../offline/text.ts";
import { asksForPerson } from "../person/asks-for-person.ts";
import {
  type EndedTurn,
  foundNoProduct,
  ownWordsOf,
  readsProducts,
  searchesOf,
} from "./ended-turn.ts";
import { DOES_NOT_KNOW, FOUND_NOTHING, SOURCE_IS_SILENT } from "./wordings.ts";

/** What a shopper asked for and did not get. */
export interface Gap {
  lacking: "product" | "document" | "fact";
  queries: string[];
}

/** Set if the adviser found nothing, or said that it did not know. */
export function findGap(turn: EndedTurn): Gap | undefined {
  const { reply, isStopped } = turn;
  if (!reply || isStopped) return undefined;
  const searches = searchesOf(turn);
  if (searches.length === 0 && asksForPerson(turn.question)) return undefined;
  const words = plain(ownWordsOf(turn));
  const searchedProducts = searches.some(({ of }) => of === "products");
  const isRecommendation = searchedProducts && reply.cards.length > 0;
  const foundNothing = searches.length > 0 && searches.every(({ found }) => found === 0);

  const saysUnknown =
    DOES_NOT_KNOW.test(words) || (!isRecommendation && SOURCE_IS_SILENT.test(words));
  const saysNothingFound = FOUND_NOTHING.test(words);
  const isEmptyHanded = foundNothing && reply.cards.length === 0 && !readsProducts(turn);
  if (!saysUnknown && !saysNothingFound && !isEmptyHanded) return undefined;

  const queries = [...new Set(searches.map(({ query }) => query).filter(Boolean))];
  if (foundNoProduct(turn) || (searchedProducts && !saysUnknown)) {
    return { lacking: "product", queries };
  }
  const isAboutShop = searches.some(({ of }) => of === "documents") && !readsProducts(turn);
  return { lacking: isAboutShop ? "document" : "fact", queries };
}
