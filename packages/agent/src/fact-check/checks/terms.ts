import type { Statement } from "../subjects/facts.ts";
import type { Sentence } from "../subjects/sentence.ts";
import type { Glossary } from "../text/word-list.ts";
import type { Fault } from "../types.ts";
import { DELIVERY_TERMS, OFFER_TERMS } from "../words/terms.ts";
import { isStatedOutright } from "./stated.ts";

/** Whatever is said of a gift, a special rate or a courier, the shop must have written of it. */
export function* checkTerms(sentence: Sentence): Iterable<Fault> {
  yield* unbackedTerms(sentence, OFFER_TERMS, "discount");
  // An order's record may name its carrier, and is compared with the reply on its own.
  if (!sentence.discourse.hasRecords) {
    yield* unbackedTerms(sentence, DELIVERY_TERMS, "delivery");
  }
}

function* unbackedTerms(
  sentence: Sentence,
  terms: Glossary<string>,
  kind: Fault["kind"],
): Iterable<Fault> {
  for (const term of terms.all(sentence.text)) {
    if (!isStatedOutright(sentence, term)) continue;
    const offers = ({ text, clauses }: Statement): boolean =>
      terms.all(text).some((one) => one.meaning === term.meaning && clauses.asserts(one));
    if (sentence.sources.some(offers)) continue;
    const reason = `Neither the catalog nor the shop's documents offer ${term.meaning} ("${term.text}").`;
    yield { kind, at: term.start, reason };
  }
}
