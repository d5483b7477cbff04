import type { Product } from "@askshelf/protocol";
import type { Sentence } from "../subjects/sentence.ts";
import { masked } from "../subjects/terms.ts";
import type { Match } from "../text/word-list.ts";
import type { Fault } from "../types.ts";
import { LIKENESS, LIKENESS_FILLERS, PRICE_QUESTIONS } from "../words/money.ts";
import { describePrices } from "./price-amounts.ts";
import { sharesPrice } from "./price-comparisons.ts";

/** Where price is the topic, a clause with only names and "too" or "same" says that two are equal. */
export function* checkLikeness(sentence: Sentence): Iterable<Fault> {
  const { text, clauses, mentions, measures, discourse } = sentence;
  for (const claim of LIKENESS.all(text)) {
    const clause = clauses.at(claim.start);
    const isPriced = measures.some((one) => one.dimension === "money" && one.start >= clause.start);
    if (isPriced || !isBare(sentence, clause) || !clauses.asserts(claim)) continue;
    const named = mentions.filter(({ start }) => clauses.at(start) === clause);
    const groups = [pricedBefore(sentence, clause), ...named.map(({ products }) => products)];
    if (!named[0]) groups.push(sentence.subjectOf(claim).products);
    const [first = [], ...others] = groups[0]?.[0] ? groups : groups.slice(1);
    if (!groups[0]?.[0] && !PRICE_QUESTIONS.in(discourse.question)) continue;
    const isEqual = (group: Product[]): boolean =>
      group.some((one) => first.some((other) => one === other || sharesPrice(one, other)));
    if (others.every(isEqual)) continue;
    const reason = `These prices are not the same${describePrices(groups.flat())}.`;
    yield { kind: "price", at: claim.start, reason };
  }
}

function isBare({ text, mentions }: Sentence, { start, end }: Match): boolean {
  const rest = LIKENESS.blank(masked(text, mentions, " ").slice(start, end));
  return !/[\p{L}\p{N}]/u.test(LIKENESS_FILLERS.blank(rest));
}

/** The products whose price was the last thing said before the clause. */
function pricedBefore(sentence: Sentence, clause: Match): Product[] {
  const last = sentence.measures.findLast(({ end }) => end <= clause.start);
  if (!last) return sentence.discourse.priced;
  const isJustSaid = isBare(sentence, { ...clause, start: last.end });
  return last.dimension === "money" && isJustSaid ? sentence.subjectOf(last).products : [];
}

/** What the next sentence's "same" would refer to. A mere "and B?" leaves it as it was. */
export function pricedAfter(sentence: Sentence): Product[] {
  const { text, measures, discourse } = sentence;
  const last = measures.at(-1);
  if (last) return last.dimension === "money" ? sentence.subjectOf(last).products : [];
  const goesOn = discourse.priced[0] && isBare(sentence, { start: 0, end: text.length, text });
  return goesOn ? discourse.priced : [];
}
