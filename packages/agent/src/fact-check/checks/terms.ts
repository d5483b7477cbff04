import { factsOf, type Statement } from "../subjects/facts.ts";
import type { Sentence } from "../subjects/sentence.ts";
import type { Glossary, Span } from "../text/word-list.ts";
import type { Fault } from "../types.ts";
import { SHOPPER_ECHOES } from "../words/grammar.ts";
import { STAFF } from "../words/handover.ts";
import { DELIVERY_TERMS, LEAVING_OPEN, OFFER_TERMS } from "../words/terms.ts";

/** Whatever is said of a gift, a special rate or a courier, the shop must have written of it. */
export function* checkTerms(sentence: Sentence): Iterable<Fault> {
  yield* unbackedTerms(sentence, OFFER_TERMS, "discount");
  // An order's record may name its carrier, and is compared with the reply on its own.
  if (!sentence.discourse.records.entries[0]) {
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
    const sources = [...sentence.discourse.policy, ...sentence.involved.flatMap(factsOf)];
    if (sources.some(offers)) continue;
    const reason = `Neither the catalog nor the shop's documents offer ${term.meaning} ("${term.text}").`;
    yield { kind, at: term.start, reason };
  }
}

/** It is not denied, asked, said back to the shopper or left for them to find out. */
export function isStatedOutright({ clauses }: Sentence, topic: Span): boolean {
  const clause = clauses.at(topic.start);
  const end = { start: clause.end - 1, end: clause.end };
  const isAsserted = clauses.asserts(topic) && (topic.end === clause.end || clauses.asserts(end));
  const statement = clauses.statementAt(topic.start).text;
  const isOpen = LEAVING_OPEN.in(statement) || STAFF.in(statement);
  return isAsserted && !isOpen && !SHOPPER_ECHOES.in(clause.text);
}
