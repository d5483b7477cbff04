import type { Product } from "@askshelf/protocol";
import { same } from "../numbers/agrees.ts";
import type { Measure } from "../numbers/measures.ts";
import { recordGives } from "../records/amounts.ts";
import { measuresOf } from "../subjects/facts.ts";
import type { Sentence } from "../subjects/sentence.ts";
import { RESULT_NOUNS } from "../words/dosing.ts";
import { AGE_LEADS } from "../words/grammar.ts";
import {
  COPULAS,
  EARLIER_BEFORE,
  PRICE_LEADS,
  PRICE_QUESTIONS,
  PRICE_TAILS,
  PRICE_TALK,
} from "../words/money.ts";

const NOUN_AND_COPULA =
  /(\b(?!this|that|one)[a-z]{3,}|\p{sc=Han}(?![它个款])\p{sc=Han})(?: is| was|是|为) ?$/u;

const ANSWER_LEAD = /^(?:it|that) (?:is|would be|will be) $/;

/** The measure as an amount of money, if its unit or the words around it make it one. */
export function asPrice(sentence: Sentence, measure: Measure): Measure | undefined {
  const { text } = sentence;
  if (measure.dimension === "money") return measure;
  const isPounds = /pounds?$/.test(measure.text);
  if (measure.dimension !== "number" && !isPounds) return undefined;
  const isLed = PRICE_LEADS.endsAt(text, measure.leadStart) !== undefined;
  const money = { ...measure, dimension: "money" };
  if (isPounds) {
    const value = measure.value / measure.factor;
    return isLed ? { ...money, value, currencies: ["GBP"] } : undefined;
  }
  if (RESULT_NOUNS.startsAt(text, measure.end)) return undefined;
  if (/^(?:one|一|half|半|十|千万)$/.test(measure.text)) return undefined;
  if (isLed || EARLIER_BEFORE.endsAt(text, measure.leadStart)) return money;
  if (!measure.inWords && PRICE_TAILS.startsAt(text, measure.end)) return money;
  const endsClause = /^ ?(?:$|[.,;。!)哈哦呢啦呀]|each|for|per|a )/.test(
    text.slice(measure.end, measure.end + 6),
  );
  // A number that stands by itself answers the shopper: "多少钱?" "3哦", or "that would be 20".
  const standsAlone = measure.start === 0 || ANSWER_LEAD.test(text.slice(0, measure.start));
  const { question } = sentence.discourse;
  const isAsked = PRICE_TALK.in(question) || PRICE_QUESTIONS.in(question);
  const isPriceTalk =
    (standsAlone && isAsked) || PRICE_TALK.in(sentence.clauses.at(measure.start).text);
  if (endsClause && isPriceTalk && !measure.inWords) return money;
  const isSmallCount =
    measure.value <= 5 &&
    measure.step === 1 &&
    (measure.inWords || !isAsked) &&
    !/it is (?:only |just )?$/.test(text.slice(0, measure.start));
  const looksPriced = !Number.isInteger(measure.value) || COPULAS.endsAt(text, measure.leadStart);
  if (/^\d{7}/.test(measure.text) || !endsClause || !looksPriced || isSmallCount) return undefined;
  const isFact = (product: Product): boolean =>
    measuresOf(product).some(({ value, factor }) => same(value / factor, measure.value));
  const isShoppersOwn = sentence.discourse.shopper.some((said) =>
    said.measures.some(
      ({ start, value, factor, dimension }) =>
        same(value / factor, measure.value) &&
        (dimension === "number" ? AGE_LEADS.endsAt(said.text, start) : dimension !== "money"),
    ),
  );
  if (isNamedAsShopperDid(sentence, measure) || recordGives(sentence, measure)) return undefined;
  return isShoppersOwn || sentence.subjectOf(measure).holds(isFact) ? undefined : money;
}

/** "Your door code is 4411", when the shopper called that number a code. */
function isNamedAsShopperDid(sentence: Sentence, measure: Measure): boolean {
  const nounBefore = (text: string, at: number): string | undefined =>
    NOUN_AND_COPULA.exec(text.slice(0, at))?.[1];
  const noun = nounBefore(sentence.text, measure.start);
  if (!noun || sentence.mentions.length > 0) return false;
  return sentence.discourse.shopper.some(({ text, measures }) =>
    measures.some(
      ({ start, value }) => value === measure.value && nounBefore(text, start) === noun,
    ),
  );
}
