import { agrees } from "../numbers/agrees.ts";
import { combine, valuesOf } from "../numbers/derived.ts";
import type { Measure } from "../numbers/measures.ts";
import type { Sentence } from "../subjects/sentence.ts";
import { TOTALS } from "../words/dosing.ts";
import { BASKETS, FEES, PRICE_LEADS, SHORTFALLS, WITH_FEE, WITHOUT_FEE } from "../words/money.ts";
import { pricesOf } from "./price-amounts.ts";

/** In talk of shipping: the shopper's own basket, what it lacks to ship free, or its sum with the fee. */
export function basketGives(sentence: Sentence, stated: Measure): boolean {
  const { text, clauses, discourse } = sentence;
  if (!FEES.test(text)) return false;
  // "No more than $23" would agree with any smaller shortfall.
  if (stated.bound === "under" || stated.bound === "over") return false;
  const subject = sentence.subjectOf(stated);
  const isAmong = (amounts: number[]): boolean => amounts.some((one) => agrees(stated, one));
  const told = discourse.shopper
    .filter((said) => BASKETS.in(said.text))
    .flatMap(({ measures }) => valuesOf(measures, "money"));
  const isFee = FEES.test(text.slice(clauses.at(stated.start).start, stated.start));
  const isCharged = isFee || subject.isExplicit || PRICE_LEADS.endsAt(text, stated.leadStart);
  if (!isCharged && isAmong(told)) return true;

  const rules = discourse.policy
    .filter((rule) => FEES.test(rule.text))
    .flatMap(({ measures }) => measures.filter(({ dimension }) => dimension === "money"));
  const thresholds = rules.filter(({ bound }) => bound).map(({ value }) => value);
  const fees = rules.filter(({ bound }) => !bound).map(({ value }) => value);
  const isShortfall = SHORTFALLS.in(clauses.at(stated.start).text);
  const isTotal = WITHOUT_FEE.test(text)
    ? WITH_FEE.test(text.replace(WITHOUT_FEE, ""))
    : TOTALS.in(text) || WITH_FEE.test(text);
  const followsFrom = (baskets: number[]): boolean => {
    const small = baskets.filter((basket) => thresholds.every((limit) => basket < limit));
    return (
      (isShortfall && isAmong(combine(thresholds, small, (limit, basket) => limit - basket))) ||
      (isTotal && isAmong(combine(fees, small, (fee, basket) => fee + basket)))
    );
  };
  return (
    followsFrom(told) ||
    subject.holdsSurely(({ variants }) => followsFrom(pricesOf(variants, stated)))
  );
}
