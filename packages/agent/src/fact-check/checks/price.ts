import type { Product } from "@askshelf/protocol";
import type { Measure } from "../numbers/measures.ts";
import { recordGives } from "../records/amounts.ts";
import type { Sentence } from "../subjects/sentence.ts";
import type { Fault } from "../types.ts";
import { TOTALS } from "../words/dosing.ts";
import { FEES } from "../words/money.ts";
import { asPrice } from "./as-price.ts";
import { basketGives } from "./basket.ts";
import { isBudget } from "./budget.ts";
import { equationGives } from "./equations.ts";
import { isRejected, policyGives } from "./outside-sources.ts";
import { isDisowned } from "./own-amounts.ts";
import { describePrices, pricesOf, sumsOf } from "./price-amounts.ts";
import { isAmong, isTrueOf } from "./price-facts.ts";

const AS_FEE =
  /(?:(?:^|, )(?:shipping|postage|delivery) (?:is|costs)|(?<![含加算上])[运邮]费[是为]) ?$/;

export function* checkPrices(sentence: Sentence): Iterable<Fault> {
  for (const measure of sentence.measures) {
    const stated = asPrice(sentence, measure);
    if (!stated || isBacked(sentence, stated)) continue;
    const { name, products } = sentence.subjectOf(stated);
    const reason = `"${stated.text}" does not follow from the price of ${name}${describePrices(products)}.`;
    yield { kind: "price", at: stated.start, reason };
  }
}

function isBacked(sentence: Sentence, stated: Measure): boolean {
  const subject = sentence.subjectOf(stated);
  if (isRejected(sentence, stated)) return !deniesRealPrice(sentence, stated);
  // "It won't cost you more than $9" sets an upper limit.
  const isCeiling = stated.bound === "over" && sentence.clauses.denies(stated);
  const meant: Measure = isCeiling ? { ...stated, bound: "under" } : stated;
  const isTrue = (product: Product): boolean => isTrueOf(product, sentence, meant);
  if (!isShippingTerm(sentence, stated) && subject.holdsSurely(isTrue)) return true;
  const earlier = sentence.measures.filter(
    ({ dimension, end }) => dimension === "money" && end <= stated.start,
  );
  const followsItsParts = earlier.length > 1 && earlier.length === sentence.mentions.length;
  const mayBeSum = TOTALS.in(sentence.text) || subject.groups.length > 1 || followsItsParts;
  if (mayBeSum && !stated.bound?.match(/under|over/) && isAmong(stated, sumsOf(sentence, stated)))
    return true;
  const sources = [recordGives, isDisowned, isBudget, policyGives, basketGives, equationGives];
  return sources.some((backs) => backs(sentence, stated));
}

/** A flat "it is not $9", when it is. */
function deniesRealPrice(sentence: Sentence, stated: Measure): boolean {
  const { text, measures, discourse } = sentence;
  const isFlat = /^(?:(?:it|that|§+) is |它|§+)?(?:not|不是) ?$/.test(text.slice(0, stated.start));
  if (!isFlat || measures[1] || /\p{L}{2}/u.test(text.slice(stated.end))) return false;
  if (FEES.test(discourse.question) || discourse.shopper.some((said) => said.measures[1]))
    return false;
  return sentence
    .subjectOf(stated)
    .holdsSurely(({ variants }) =>
      variants.every((variant) => pricesOf([variant], stated).includes(stated.value)),
    );
}

/** A fee, or the limit of "orders over $35 ship free", which no product's price backs. */
function isShippingTerm({ text, mentions, clauses }: Sentence, stated: Measure): boolean {
  const clause = clauses.at(stated.start).text;
  const isLimit =
    stated.bound === "over" && FEES.test(clause) && /\borders?\b|订单|满/.test(clause);
  return (isLimit && !mentions[0]) || AS_FEE.test(text.slice(0, stated.start));
}
