import { hasHan, without, wordsOf } from "../../plain-text.ts";
import { ILLNESS } from "../../suitability/groups.ts";
import { isMedical } from "../../suitability/requirements.ts";
import type { ProductSummary } from "../../tools/product-views.ts";
import { nameOf, paragraphs } from "../markdown.ts";
import { cheapestFirst, currencyOf, describePrice, lowestPrice } from "../prices.ts";
import { BADLY } from "../question/ailment.ts";
import * as cues from "../question/cues.ts";
import type { Reply, Situation } from "../situation.ts";
import { answerFromDocuments } from "./answer-from-documents.ts";
import { present, presentChecked } from "./present-products.ts";
import { searchFor } from "./search-for.ts";
import { bareThing, lackedBy, unknownWords } from "./unknown-words.ts";
import { type Wish, wishOf } from "./wish.ts";

export function findProducts(situation: Situation): Reply {
  const { question, phrases } = situation;
  const wish = wishOf(situation);
  // "Anything vegan?" as the first message.
  wish.topic ||= question.requirements
    .flatMap(({ kind, words }) => (kind === "diet" ? words : []))
    .join(" ");
  if (!wish.topic && !wish.budget && !wish.cheapestFirst) return { text: phrases.whatNeed };

  // "Where do I find allergens?" is for the shop's pages, though products match its words.
  const isForShop =
    /^(?:how|where|why|who|when)\b|\bdo you (?!have|sell|carry|stock)|哪里|怎么|如何/.test(
      question.text,
    );
  const fromPages = isForShop ? answerFromDocuments(situation) : undefined;
  if (fromPages) return fromPages;

  const bare = without(wish.topic, BADLY).trim();
  const reply =
    answerWish(wish, situation) ??
    (bare && bare !== wish.topic ? answerWish({ ...wish, topic: bare }, situation) : undefined);
  if (reply) return reply;
  const thing = bareThing(wish.text, wish.topic);
  const nearest = thing ? answerWish({ ...wish, topic: thing }, situation) : undefined;
  if (!nearest) return nothingFound(situation);
  return nearest.cards && wish.text === question.text
    ? { ...nearest, text: paragraphs(phrases.partOnly, nearest.text), offerPerson: true }
    : nearest;
}

/** Nothing if the catalog has no match at any price. */
function answerWish(wish: Wish, situation: Situation): Reply | undefined {
  const { question, lookups, phrases } = situation;
  const { wanted, all } = searchFor(wish, lookups);
  const [best] = wanted;
  if (!best) return all.length > 0 ? noneLeft(all, wish, situation) : undefined;

  const namesThing =
    wish.text === question.text && cues.REQUEST.test(wish.text) && !wish.isNeed && !wish.category;
  const unknown = namesThing ? unknownWords(wish.topic, best, lookups) : [];
  // What is left may have matched by a guess at a misspelling: "lose" and "loose".
  if (unknown.length > 0 && lackedBy(best, wish.topic).length === wordsOf(wish.topic).length)
    return undefined;
  const reply =
    wish.requirements.length > 0
      ? presentChecked({ wanted, all }, wish, situation)
      : present(wanted, wish, situation);
  const isForDoctor = ILLNESS.test(wish.topic) && !reply.text.includes(phrases.askDoctor);
  return {
    ...reply,
    text: paragraphs(
      unknown.length > 0 && phrases.noMention(unknown.join(" ")),
      reply.text,
      isForDoctor && phrases.askDoctor,
      currencyNote(wanted, wish, situation),
    ),
    offerPerson: reply.offerPerson || unknown.length > 0,
  };
}

function noneLeft(all: ProductSummary[], wish: Wish, situation: Situation): Reply {
  const { phrases, locale, question } = situation;
  const { minPrice = 0 } = question.budget ?? {};
  const priced = cheapestFirst(all).filter((one) => Number.isFinite(lowestPrice(one)));
  const below = priced.findLast((one) => lowestPrice(one) < minPrice);
  const nearest = below ?? priced[0];
  // Naming the nearest would be a suggestion that no requirement has been checked against.
  const mayName = nearest && question.budget && wish.requirements.length === 0;
  const say = below ? phrases.foundBelow : phrases.foundCheapest;
  return {
    text: paragraphs(
      mayName && below ? phrases.nothingInRange : wish.noneLeft,
      mayName && say(nameOf(nearest), describePrice(nearest, locale)),
      currencyNote(all, wish, situation),
    ),
  };
}

function nothingFound(situation: Situation): Reply {
  const { question, lookups, phrases, locale } = situation;
  const isForProducts = cues.REQUEST.test(question.text) || question.requirements.length > 0;
  const fromPages = isForProducts ? undefined : answerFromDocuments(situation);
  if (fromPages) return fromPages;
  if (!isForProducts && cues.SEEKS_NO_PRODUCT.test(question.text)) {
    return { text: phrases.unknown, offerPerson: true };
  }
  const isOnlyGift = question.topic !== "" && !without(question.topic, cues.GIFT).trim();
  if (isOnlyGift) return { text: phrases.whatNeed };
  const [sample = []] = lookups.search({ query: "", limit: 5 });
  const inChinese = sample.filter(({ title }) => hasHan(title)).length > sample.length / 2;
  const isOtherLanguage =
    sample.length > 0 && inChinese !== (locale === "zh") && inChinese !== hasHan(question.topic);
  const text = paragraphs(
    isOtherLanguage ? phrases.tryLanguage : phrases.nothingFound,
    question.requirements.some(isMedical) && phrases.askDoctor,
  );
  return { text, offerPerson: true };
}

function currencyNote(
  products: ProductSummary[],
  { budget }: Wish,
  { phrases }: Situation,
): string | undefined {
  const currency = products.map(currencyOf).find(Boolean);
  const differs = currency && budget?.currencies && !budget.currencies.includes(currency);
  return differs ? phrases.otherCurrency(currency) : undefined;
}
