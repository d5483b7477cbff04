import type { Product } from "@askshelf/protocol";
import { agrees, agreesRounded, same } from "../numbers/agrees.ts";
import { combine, contentsOf, divide, multiply } from "../numbers/derived.ts";
import type { Measure } from "../numbers/measures.ts";
import { recordGives } from "../records/amounts.ts";
import { measuresOf } from "../subjects/facts.ts";
import type { Sentence } from "../subjects/sentence.ts";
import { variantsAt, variantsNamed } from "../subjects/variants.ts";
import type { Span } from "../text/word-list.ts";
import type { Fault } from "../types.ts";
import { RESULT_NOUNS, TOTALS } from "../words/dosing.ts";
import { AGE_LEADS, POLICY_TOPICS } from "../words/grammar.ts";
import {
  ALL_OPTIONS,
  COPULAS,
  DIFFERENCE_AFTER,
  DIFFERENCE_BEFORE,
  DROPS_TO,
  EARLIER_AFTER,
  EARLIER_BEFORE,
  FEES,
  PER_PACK,
  PER_PORTION,
  PRICE_LEADS,
  PRICE_TAILS,
  PRICE_TALK,
} from "../words/money.ts";
import { EVERY } from "../words/reference.ts";
import { basketGives } from "./basket.ts";
import { isBudget } from "./budget.ts";
import { isRejected, policyGives } from "./outside-sources.ts";
import { isDisowned } from "./own-amounts.ts";
import {
  amountsOf,
  describePrices,
  differencesOf,
  packCounts,
  portionsOf,
  pricesOf,
  QUANTITY_CELL,
  sumsOf,
} from "./price-amounts.ts";

const NOUN_AND_COPULA =
  /(\b(?!this|that|one)[a-z]{3,}|\p{sc=Han}(?![它个款])\p{sc=Han})(?: is| was|是|为) ?$/u;

const ANSWER_LEAD = /^(?:it|that) (?:is|would be|will be) $/;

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
  const isPriceTalk =
    (standsAlone && PRICE_TALK.in(sentence.discourse.question)) ||
    PRICE_TALK.in(sentence.clauses.at(measure.start).text);
  if (endsClause && isPriceTalk && !measure.inWords) return money;
  const isSmallCount =
    measure.value <= 5 &&
    measure.step === 1 &&
    (measure.inWords || !PRICE_TALK.in(sentence.discourse.question)) &&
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

function isBacked(sentence: Sentence, stated: Measure): boolean {
  const subject = sentence.subjectOf(stated);
  if (isRejected(sentence, stated)) return true;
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
  const sources = [recordGives, isDisowned, isBudget, policyGives, basketGives];
  return sources.some((backs) => backs(sentence, stated));
}

/** A fee, or the limit of "orders over $35 ship free", which no product's price backs. */
function isShippingTerm({ text, mentions, clauses }: Sentence, stated: Measure): boolean {
  const clause = clauses.at(stated.start).text;
  const isLimit = stated.bound === "over" && FEES.test(clause) && /\borders\b|订单|满/.test(clause);
  return (isLimit && !mentions[0]) || AS_FEE.test(text.slice(0, stated.start));
}

function isAmong(stated: Measure, amounts: number[]): boolean {
  return amounts.some((amount) => agrees(stated, amount));
}

function isTrueOf(product: Product, sentence: Sentence, stated: Measure): boolean {
  const { text } = sentence;
  const variants = variantsAt(sentence, stated, product);
  const prices = pricesOf(variants, stated);
  if (
    DIFFERENCE_BEFORE.endsAt(text, stated.leadStart) ||
    DIFFERENCE_AFTER.startsAt(text, stated.end) ||
    /(?:difference|gap) between [^,;\d]*$/.test(text.slice(0, stated.start))
  ) {
    const gaps = differencesOf(sentence, stated, product);
    return isAmong(stated, gaps) && !isWrongWayRound(product, sentence, stated);
  }
  if (isEarlierPrice(sentence, stated)) {
    return isAmong(
      stated,
      amountsOf(
        variants.map(({ regularPrice }) => regularPrice),
        stated,
      ),
    );
  }
  const per = portionAt(sentence, stated);
  if (per) {
    const shares = combine(prices, portionsOf(product, per), divide);
    // 一份 may be a serving or a package.
    if (per === "一份" && isAmong(stated, prices)) return true;
    return shares.some((share) => agreesRounded(stated, share));
  }
  if (stated.bound === "from" && !stated.inRange) {
    const onOffer = pricesOf(
      variants.filter(({ soldOut }) => !soldOut),
      stated,
    );
    return isAmong(stated, [Math.min(...prices), Math.min(...onOffer)].filter(Number.isFinite));
  }
  const clause = sentence.clauses.at(stated.start);
  const packs = sentence.measures.filter(
    ({ dimension, value, start, text }) =>
      dimension === "pack" &&
      value > 1 &&
      sentence.clauses.at(start) === clause &&
      !isContents(product, text, value),
  );
  const mayBeTotal =
    TOTALS.in(text) ||
    QUANTITY_CELL.test(sentence.discourse.previous) ||
    sentence.measures.some((one) => one.dimension === "pack" || one.text.endsWith("份")) ||
    /\b(?:pair|couple|doubling|two|three|four|five|(?:buy|for) \d|\d ?[x×])(?![a-z])/.test(text);
  const totals =
    mayBeTotal && !isOfOnePack(sentence, stated)
      ? combine(prices, packCounts(sentence), multiply)
      : [];
  const isOnlyAmount = sentence.measures.filter((one) => one.dimension === "money").length === 1;
  if (isOnlyAmount && (EVERY.in(text) || ALL_OPTIONS.in(text)) && !TOTALS.in(EVERY.blank(text))) {
    // "The small and the large are both $9" is said of each.
    const named = variantsNamed(sentence, product);
    const each = named[1] ? named : ALL_OPTIONS.in(text) ? product.variants : [];
    if (each.some((variant) => !isAmong(stated, pricesOf([variant], stated)))) return false;
  }
  const isForSeveral = /^ for (?:two|three|four|[2-9])(?:[.,!]|$)/.test(text.slice(stated.end));
  const mustBeTotal =
    (packs.length > 0 || isForSeveral) && isOnlyAmount && !PER_PACK.in(clause.text);
  return (
    isAmong(stated, mustBeTotal ? totals : [...prices, ...totals]) ||
    combine(prices, piecesMeantByEach(product, sentence, stated), divide).some((share) =>
      agreesRounded(stated, share),
    )
  );
}

/** "A costs $5 more than B", where it is B that does. */
function isWrongWayRound(product: Product, { text, mentions }: Sentence, stated: Measure): boolean {
  const said = /^ (more|less) than /.exec(text.slice(stated.end));
  const rival = mentions.find(({ start }) => start > stated.end && start < stated.end + 16);
  if (!said || !rival || rival.products.includes(product)) return false;
  const others = rival.products.flatMap(({ variants }) => pricesOf(variants, stated));
  const gaps = combine(pricesOf(product.variants, stated), others, (own, other) => own - other);
  return !gaps.some((gap) => (said[1] === "more" ? gap > 0 : gap < 0));
}

/** "Sixty of them" may be what one package holds. */
function isContents(product: Product, said: string, count: number): boolean {
  const dimensions = said.includes(" of th") ? ["pack", "piece"] : ["pack"];
  return dimensions.some((dimension) => contentsOf(product, dimension).includes(count));
}

/** In "$9 a bottle, and two are better value" the $9 is no total. */
function isOfOnePack({ clauses, measures }: Sentence, stated: Measure): boolean {
  const clause = clauses.at(stated.start);
  const others = measures.filter(
    ({ start }) => start !== stated.start && clauses.at(start) === clause,
  );
  const isOne = ({ dimension, value }: Measure): boolean =>
    ["pack", "number"].includes(dimension) && value === 1;
  if (TOTALS.in(clause.text)) return false;
  return others[0] ? others.every(isOne) : /\b(?:per|a) (?:bottle|pack|box|jar)/.test(clause.text);
}

/** Beside the package's count, as in "60 in the bottle, so 20 cents each", "each" is a piece. */
function piecesMeantByEach(product: Product, sentence: Sentence, { end }: Measure): number[] {
  if (!/^ (?:each|apiece)\b/.test(sentence.text.slice(end))) return [];
  return contentsOf(product, "piece").filter((count) =>
    sentence.measures.some(({ value, dimension }) => value === count && dimension !== "money"),
  );
}

function isEarlierPrice({ text, measures }: Sentence, stated: Measure): boolean {
  if (EARLIER_BEFORE.endsAt(text, stated.start) || EARLIER_BEFORE.endsAt(text, stated.leadStart)) {
    return true;
  }
  // "Down to $9 from $12".
  const follows = ({ end }: Span): boolean => /^,? from $/.test(text.slice(end, stated.start));
  const isDrop = (one: Measure): boolean => one.dimension === "money" && one.value < stated.value;
  if (measures.some((one) => isDrop(one) && follows(one))) return true;
  const leadsToPrice = (after: Span): boolean =>
    measures.some(({ start }) => start >= after.end && start <= after.end + 1);
  const after = EARLIER_AFTER.startsAt(text, stated.end);
  // "Before shipping" tells of no earlier price.
  if (after) return !leadsToPrice(after) && !POLICY_TOPICS.startsAt(text, after.end);
  const drop = DROPS_TO.startsAt(text, stated.end);
  return drop !== undefined && leadsToPrice(drop) && !stated.inRange;
}

/** The "per capsule" or "每份" that belongs to this amount. */
function portionAt({ text, clauses, measures }: Sentence, stated: Measure): string | undefined {
  const after = PER_PORTION.startsAt(text, stated.end);
  if (after) return after.text;
  const previous = measures.findLast((one) => one.dimension === "money" && one.end <= stated.start);
  const taken = previous ? (PER_PORTION.startsAt(text, previous.end) ?? previous).end : 0;
  const opening = previous ? undefined : PER_PORTION.startsAt(text, 0);
  if (opening && text.charAt(opening.end) === ",") return opening.text;
  const from = Math.max(clauses.at(stated.start).start, taken);
  const before = PER_PORTION.all(text.slice(from, stated.start)).at(-1);
  return before && stated.leadStart - (from + before.end) <= 16 ? before.text : undefined;
}
