import type { Product } from "@askshelf/protocol";
import type { Sentence } from "../subjects/sentence.ts";
import type { Fault } from "../types.ts";
import { SAME_PRICE } from "../words/money.ts";
import { describePrices } from "./price-amounts.ts";

/** "B costs the same" gives a price without a number. */
export function* checkSamePrice(sentence: Sentence): Iterable<Fault> {
  for (const claim of SAME_PRICE.all(sentence.text)) {
    const { involved, clauses, mentions } = sentence;
    // With no product named, it is about one product's options.
    if (!mentions[0] || involved.length < 2 || !clauses.asserts(claim)) continue;
    const subject = sentence.subjectOf(claim);
    const hasTwin = (product: Product): boolean =>
      involved.some((other) => (other !== product || !mentions[1]) && sharesPrice(product, other));
    if (subject.holds(hasTwin)) continue;
    const reason = `The price of ${subject.name} is not the same${describePrices(subject.products)}.`;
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
