import type { Product } from "@askshelf/protocol";
import { combine, divide } from "../numbers/derived.ts";
import type { Sentence } from "../subjects/sentence.ts";
import type { Fault } from "../types.ts";
import { HALF_THE_PRICE, OPTION_TALK, SAME_PRICE } from "../words/money.ts";
import { describePrices } from "./price-amounts.ts";

/** "B costs the same" gives a price without a number. */
export function* checkSamePrice(sentence: Sentence): Iterable<Fault> {
  for (const claim of SAME_PRICE.all(sentence.text)) {
    const { involved, clauses, mentions } = sentence;
    // With no product named, it is about one product's options.
    if (!mentions[0] || involved.length < 2 || !clauses.asserts(claim)) continue;
    const subject = sentence.subjectOf(claim);
    // A newly named product is compared with the one before it, unless its options are the topic.
    const isOwnTwin = (product: Product): boolean =>
      !mentions[1] &&
      (sentence.discourse.current.includes(product) || OPTION_TALK.in(sentence.text));
    const hasTwin = (product: Product): boolean =>
      involved.some(
        (other) => (other !== product || isOwnTwin(product)) && sharesPrice(product, other),
      );
    if (subject.holds(hasTwin)) continue;
    const reason = `The price of ${subject.name} is not the same${describePrices(subject.products)}.`;
    yield { kind: "price", at: claim.start, reason };
  }
}

/** So does "A is half the price of B", or of what A cost before. */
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

function sharesPrice(a: Product, b: Product): boolean {
  return a.variants.some((one) =>
    b.variants.some(
      (other) => other !== one && one.price && one.price.amount === other.price?.amount,
    ),
  );
}
