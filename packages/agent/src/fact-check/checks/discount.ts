import type { Product } from "@askshelf/protocol";
import { agrees } from "../numbers/agrees.ts";
import { combine, valuesOf } from "../numbers/derived.ts";
import type { Measure } from "../numbers/measures.ts";
import { factsOf, type Statement } from "../subjects/facts.ts";
import type { Sentence } from "../subjects/sentence.ts";
import { variantsAt } from "../subjects/variants.ts";
import type { Match, Span, WordList } from "../text/word-list.ts";
import type { Fault } from "../types.ts";
import {
  BASKETS,
  CONCESSIONS,
  DISCOUNTS,
  FEES,
  FREE_OF_CHARGE,
  FREE_SHIPPING,
  HALF_PRICE,
  NOT_GOODS,
  NOTHING_TO_PAY,
  OFFERED_RATES,
  ON_SALE,
  PROMOTIONS,
  SHORTFALLS,
  THRESHOLDS,
  UNCONDITIONAL,
} from "../words/money.ts";
import { answersFeeQuestion, overlap, policyGives } from "./outside-sources.ts";
import { isDisowned } from "./own-amounts.ts";
import { describePrices, pricesOf } from "./price-amounts.ts";

export function isDiscount({ clauses }: Sentence, { dimension, start }: Measure): boolean {
  if (dimension === "tenths") return true;
  if (dimension !== "percent") return false;
  const lead = clauses.text.slice(0, start);
  // "A saving of $5, or 20%" gives one discount twice.
  const isRestated = /, or (?:about )?$/.test(lead) && DISCOUNTS.in(lead);
  return isRestated || DISCOUNTS.in(clauses.at(start).text) || lead.endsWith("(-");
}

export function* checkDiscounts(sentence: Sentence): Iterable<Fault> {
  const { text, clauses, discourse } = sentence;
  const asserted = (list: WordList): Match[] =>
    list.all(text).filter((one) => clauses.asserts(one));
  const holds = (span: Span, fits: (percent: number) => boolean): boolean =>
    sentence.subjectOf(span).holds((product) => percentsOff(sentence, span, product).some(fits));
  const isPolicy = (list: WordList): boolean => discourse.policy.some((one) => list.in(one.text));
  const isMarkdown = (stated: Measure): boolean =>
    !OFFERED_RATES.in(clauses.at(stated.start).text) &&
    holds(stated, (percent) => isStatedRate(stated, percent));

  const unbacked = [
    ...sentence.measures.filter(
      (stated) =>
        isDiscount(sentence, stated) &&
        !isMarkdown(stated) &&
        !isComparison(sentence, stated) &&
        !policyGives(sentence, stated) &&
        !clauses.denies(stated) &&
        !isDisowned(sentence, stated),
    ),
    ...asserted(HALF_PRICE).filter(
      (claim) => !holds(claim, (percent) => Math.abs(percent - 50) <= 2),
    ),
    ...asserted(ON_SALE).filter((claim) => !holds(claim, () => true) && !isPolicy(ON_SALE)),
    ...asserted(CONCESSIONS).filter(
      (claim) => !discourse.policy.some((one) => overlap(sentence, claim, one) >= 0.5),
    ),
    // "$12.92 for one" is no "2 for one".
    ...asserted(PROMOTIONS).filter(
      ({ start }) => !/[\d.\p{Sc}]/u.test(text.charAt(start - 1)) && !isPolicy(PROMOTIONS),
    ),
  ];
  for (const claim of unbacked) {
    const { name, products } = sentence.subjectOf(claim);
    const reason = `"${claim.text}" is no discount that ${name} has${describePrices(products)}.`;
    yield { kind: "discount", at: claim.start, reason };
  }
}

/** "Free" is a price too. */
export function* checkFree(sentence: Sentence): Iterable<Fault> {
  const { text, clauses, discourse } = sentence;
  const shipping = FREE_SHIPPING.all(text);
  const others = FREE_OF_CHARGE.all(FREE_SHIPPING.blank(text)).filter(
    ({ start, end }) =>
      !/^(?: (?:of|from|to)\b|-)/.test(text.slice(end, end + 6)) && !NOT_GOODS.endsAt(text, start),
  );
  const claims = [...shipping, ...others, ...NOTHING_TO_PAY.all(text)];
  for (const claim of claims.filter((one) => clauses.asserts(one))) {
    const subject = sentence.subjectOf(claim);
    const isShipping =
      shipping.includes(claim) ||
      answersFeeQuestion(sentence) ||
      (!sentence.mentions[0] && FEES.test(text.slice(0, clauses.at(claim.start).end)));
    const backs = (statement: Statement): boolean =>
      isShipping
        ? FREE_SHIPPING.all(statement.text).some((one) => statement.clauses.asserts(one)) &&
          !dropsThreshold(sentence, statement)
        : FREE_OF_CHARGE.in(statement.text) && overlap(sentence, claim, statement) >= 0.5;
    const isFree = (product: Product): boolean =>
      isShipping
        ? factsOf(product).some(backs)
        : product.variants.some(({ price }) => price !== null && Number(price.amount) === 0);
    if (subject.holds(isFree)) continue;
    if ((isShipping || !subject.isExplicit) && discourse.policy.some(backs)) continue;
    const reason = `Neither the catalog nor the shop's documents back "${claim.text}".`;
    yield { kind: isShipping ? "delivery" : "price", at: claim.start, reason };
  }
}

/** "Free on all orders", or for a basket of $30, where the shop says "free over $50". */
function dropsThreshold({ text, measures, discourse }: Sentence, source: Statement): boolean {
  const threshold = source.measures.find(({ dimension, bound }) => dimension === "money" && bound);
  if (!threshold || measures.some(({ dimension }) => dimension !== "pack")) return false;
  const baskets = discourse.asking
    .filter((said) => BASKETS.in(said.text))
    .flatMap((said) => valuesOf(said.measures, "money"));
  const isShort = baskets.length === 1 && baskets.every((basket) => basket < threshold.value);
  return UNCONDITIONAL.in(text) || (isShort && !SHORTFALLS.in(text) && !THRESHOLDS.in(text));
}

function percentsOff(sentence: Sentence, span: Span, product: Product): number[] {
  return variantsAt(sentence, span, product).flatMap(({ price, regularPrice }) =>
    price && regularPrice ? [100 - (100 * Number(price.amount)) / Number(regularPrice.amount)] : [],
  );
}

/** Shops round a rate either way, so the last digit given may be off by less than one. */
function isStatedRate(stated: Measure, percent: number): boolean {
  if (stated.dimension === "percent") {
    return agrees(stated, percent) || Math.abs(stated.value - percent) < stated.step;
  }
  // 八折 and 八五折 give the part that is still paid.
  const paid = stated.value >= 10 ? stated.value : stated.value * 10;
  const isRough = stated.bound === "about";
  return (
    Math.abs(100 - percent - paid) < (isRough ? 5.01 : 1) ||
    (!isRough && agrees({ ...stated, value: paid }, 100 - percent))
  );
}

/** "20% cheaper than the other one". */
function isComparison(sentence: Sentence, stated: Measure): boolean {
  if (!/than|cheaper|expensive|比/.test(sentence.text)) return false;
  const prices = sentence.involved.flatMap(({ variants }) => pricesOf(variants, stated));
  const gaps = combine(prices, prices, (a, b) => (100 * Math.abs(a - b)) / b);
  return gaps.some((gap) => gap > 0 && isStatedRate(stated, gap));
}
