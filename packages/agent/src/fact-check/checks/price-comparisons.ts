import type { Money, Product } from "@askshelf/protocol";
import { agrees } from "../numbers/agrees.ts";
import { combine, divide } from "../numbers/derived.ts";
import type { Sentence } from "../subjects/sentence.ts";
import { variantsNamed } from "../subjects/variants.ts";
import { isYardstick } from "../subjects/yardsticks.ts";
import type { Match } from "../text/word-list.ts";
import type { Fault } from "../types.ts";
import {
  BY_VALUE,
  HALF_THE_PRICE,
  OPTION_TALK,
  PRICE_RANKS,
  SAME_PRICE,
  SO_IS,
  THAT_PRICE,
} from "../words/money.ts";
import { shopperSaid } from "./outside-sources.ts";
import { describePrices, pricesOf } from "./price-amounts.ts";

const ENDS_IN_PRICE = /(?:(?:\p{Sc}|rs\.?|usd|inr) ?[\d.,]+|\d ?(?:dollars|rupees|usd|元|块))\W*$/u;

/** "B costs the same" gives a price without a number. */
export function* checkSamePrice(sentence: Sentence): Iterable<Fault> {
  for (const claim of [...SAME_PRICE.all(sentence.text), ...ellipsesIn(sentence)]) {
    const { involved, clauses, mentions } = sentence;
    if (!clauses.asserts(claim)) continue;
    const subject = sentence.subjectOf(claim);
    // A newly named product is compared with the one before it, unless its options are the topic.
    const isOwnTwin = (product: Product): boolean =>
      !mentions[1] &&
      (sentence.discourse.current.includes(product) || OPTION_TALK.in(sentence.text));
    const hasTwin = (product: Product): boolean =>
      involved.some(
        (other) => (other !== product || isOwnTwin(product)) && sharesPrice(product, other),
      );
    const optionsAgree = (product: Product): boolean =>
      new Set(variantsNamed(sentence, product).map(({ price }) => price?.amount)).size <= 1;
    // With no product named, it is about one product's options.
    const isOfOptions = !mentions[0] || involved.length < 2;
    if (isOfOptions ? subject.products.every(optionsAgree) : subject.holds(hasTwin)) continue;
    const reason = `The price of ${subject.name} is not the same${describePrices(subject.products)}.`;
    yield { kind: "price", at: claim.start, reason };
  }
}

/** "A is $9, and so is B". */
function ellipsesIn({ text, clauses, measures, discourse }: Sentence): Match[] {
  return SO_IS.all(text).filter(({ start }) => {
    // In "at $9, so is B" the price is B's own.
    const isPriced = measures.some((one) => one.dimension === "money" && one.start >= start);
    if (isPriced || text.startsWith("at ")) return false;
    const clause = clauses.at(start);
    if (clause.start === 0) return ENDS_IN_PRICE.test(discourse.previous);
    return measures.some(
      ({ dimension, end }) =>
        dimension === "money" && /^[,; ]*(?:and )?$/.test(text.slice(end, clause.start)),
    );
  });
}

/** "That is what it costs" makes the shopper's figure the price. */
export function* checkThatPrice(sentence: Sentence): Iterable<Fault> {
  const { text, clauses, measures, discourse } = sentence;
  const claim = THAT_PRICE.all(text).find((one) => clauses.asserts(one));
  if (
    !claim ||
    measures.some((one) => !shopperSaid(sentence, one)) ||
    /\d/.test(discourse.previous)
  )
    return;
  const said = discourse.asking
    .flatMap((statement) => statement.measures)
    .filter(({ dimension }) => dimension === "money");
  const subject = sentence.subjectOf(claim);
  const isSaid = ({ variants }: Product): boolean =>
    said.some((one) => pricesOf(variants, one).some((price) => agrees(one, price)));
  if (said.length === 0 || subject.holds(isSaid)) return;
  const reason = `That is not the price of ${subject.name}${describePrices(subject.products)}.`;
  yield { kind: "price", at: claim.start, reason };
}

/** "A is half the price of B", or of what A cost before. */
export function* checkHalfPrice(sentence: Sentence): Iterable<Fault> {
  for (const claim of HALF_THE_PRICE.all(sentence.text)) {
    const { involved, clauses } = sentence;
    const subject = sentence.subjectOf(claim);
    const isBound = /less than|under|不到/.test(clauses.at(claim.start).text);
    const isHalf = (ratio: number): boolean => ratio <= 0.56 && (isBound || ratio >= 0.44);
    const isTrue = (product: Product): boolean => {
      const own = product.variants.map(({ price }) => Number(price?.amount));
      const rivals = involved.flatMap((one) =>
        one.variants.map((variant) => (one === product ? variant.regularPrice : variant.price)),
      );
      const others = rivals.map((price) => Number(price?.amount));
      return combine(own, others, divide).some(isHalf);
    };
    if (!clauses.asserts(claim) || subject.holds(isTrue)) continue;
    const reason = `${subject.name} does not cost half as much${describePrices(involved)}.`;
    yield { kind: "price", at: claim.start, reason };
  }
}

/** "A is cheaper than B" needs a variant of A that is, with or without the difference given. */
export function* checkCheaper(sentence: Sentence): Iterable<Fault> {
  const { text, plain, clauses, mentions, discourse } = sentence;
  for (const claim of PRICE_RANKS.all(plain)) {
    if (!clauses.asserts(claim) || BY_VALUE.in(text) || BY_VALUE.in(discourse.question)) continue;
    const clause = clauses.at(claim.start);
    const near = mentions.filter(({ start }) => clauses.at(start) === clause);
    const yardstick = near.find((mention) => isYardstick(plain, mention, mentions));
    const topic = near.findLast((one) => one !== yardstick && one.end <= claim.start);
    const isAgainstElse = !yardstick && /than|[比于]/.test(clause.text);
    // Alone, 便宜 only says "cheap", and "a cheaper alternative" is another product.
    const isLoose = /^[便贵]/.test(claim.text) || /\ban? $/.test(plain.slice(0, claim.start));
    if (!topic || isAgainstElse || (isLoose && !yardstick)) continue;
    const rivals = (yardstick?.products ?? sentence.involved).filter(
      (one) => !topic.products.includes(one),
    );
    const gaps = gapsBetween(topic.products, rivals);
    const isCheaper = claim.meaning === "cheaper";
    // With nothing to compare it to, it may be cheaper than it was.
    const isReduced = isCheaper && !yardstick && /\bnow\b|today|现在/.test(clause.text);
    if (gaps.length === 0 || isReduced || gaps.some((gap) => isRanked(claim.meaning, gap))) {
      continue;
    }
    const reason = `"${claim.text}" is the wrong way round${describePrices(sentence.involved)}.`;
    yield { kind: "price", at: claim.start, reason };
  }
}

export function sharesPrice(a: Product, b: Product): boolean {
  return a.variants.some((one) =>
    b.variants.some(
      (other) => other !== one && one.price && one.price.amount === other.price?.amount,
    ),
  );
}

const WHICH = /\bwhich\b|哪/;
const BARE_ANSWER =
  /^(?:(?:that|it) (?:is|would be) |是)?(?:the )?§+(?: one)?(?: (?:is|does))?(?:[.。!]|,? by |$)/;

/** After "which is cheaper?", a bare name says that it is. */
export function* checkCheaperAnswer(sentence: Sentence): Iterable<Fault> {
  const { text, mentions, discourse } = sentence;
  const { question, previous } = discourse;
  if (previous || !BARE_ANSWER.test(text) || !WHICH.test(question) || BY_VALUE.in(question)) return;
  const [rank] = PRICE_RANKS.all(question);
  const named = mentions[0]?.products ?? [];
  const rivals = sentence.involved.filter((one) => !named.includes(one));
  const gaps = gapsBetween(named, rivals);
  if (!rank || gaps.length === 0 || gaps.some((gap) => isRanked(rank.meaning, gap))) return;
  const reason = `That product is not the ${rank.meaning} one${describePrices(sentence.involved)}.`;
  yield { kind: "price", at: 0, reason };
}

function gapsBetween(products: Product[], rivals: Product[]): number[] {
  const pricesIn = (some: Product[]): Money[] =>
    some.flatMap(({ variants }) => variants.flatMap(({ price }) => price ?? []));
  return pricesIn(products).flatMap((own) =>
    pricesIn(rivals)
      .filter(({ currency }) => currency === own.currency)
      .map(({ amount }) => Number(own.amount) - Number(amount)),
  );
}

function isRanked(rank: "cheaper" | "dearer", gap: number): boolean {
  return rank === "cheaper" ? gap < 0 : gap > 0;
}
