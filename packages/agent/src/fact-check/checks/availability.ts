import type { Product } from "@askshelf/protocol";
import type { Measure } from "../numbers/measures.ts";
import { recordGives } from "../records/amounts.ts";
import { recordGivesStock } from "../records/stock.ts";
import { factsOf, type Statement } from "../subjects/facts.ts";
import type { Sentence } from "../subjects/sentence.ts";
import { variantsAt } from "../subjects/variants.ts";
import { holdsNegation } from "../text/clauses.ts";
import { matchesOf } from "../text/matches.ts";
import type { Match } from "../text/word-list.ts";
import type { Fault } from "../types.ts";
import { LASTING } from "../words/dosing.ts";
import { CLEARING } from "../words/said-back.ts";
import {
  DATES,
  DELIVERING,
  IN_STOCK,
  MARKED,
  NOT_STOCK,
  SOLD_OUT,
  STOCK,
  STOCK_DATA,
  STOCK_IN_GENERAL,
  SUPPLY,
} from "../words/service.ts";
import { isSameAmount, overlap } from "./outside-sources.ts";
import { isStatedOutright } from "./stated.ts";

/** "When a favorite sells out" is about no product. */
const IN_GENERAL = /\bwhen (?:an?|something) |碰上|遇[到上]/;
const IS_AVAILABLE = /(?:it is|they are|§ is) available(?=[.!,]|$)/g;

/** The catalog can say that something is sold out, but only a stock tool that it is there. */
export function* checkStock(sentence: Sentence): Iterable<Fault> {
  const { text, clauses, discourse } = sentence;
  const absent = SOLD_OUT.all(text);
  const bare = matchesOf(IS_AVAILABLE, text).map((found) => ({
    start: found.index + found[0].length - 9,
    end: found.index + found[0].length,
    text: "available",
  }));
  // "Two options left" counts no goods.
  const present = IN_STOCK.all(STOCK_DATA.blank(SOLD_OUT.blank(text))).filter(
    ({ start, end }) => !NOT_STOCK.in(text.slice(start, Math.min(end + 14, clauses.at(start).end))),
  );
  const listed = [...absent, ...present, ...bare];
  for (const claim of listed[0] ? listed : talkOfStock(sentence)) {
    const lead = text.slice(clauses.at(claim.start).start, claim.start);
    if (clauses.doubts(claim) || (absent.includes(claim) && IN_GENERAL.test(lead))) continue;
    const subject = sentence.subjectOf(claim);
    const isPolicy = (statement: Statement): boolean =>
      statement.text.includes(claim.text) && overlap(sentence, claim, statement) >= 0.5;
    if (!subject.isExplicit && discourse.policy.some(isPolicy)) continue;
    const isSoldOut = (product: Product): boolean => {
      const variants = variantsAt(sentence, claim, product);
      const isPartial = /\b(?:some|one|sizes?)\b|部分|有些/.test(clauses.at(claim.start).text);
      return isPartial ? variants.some((one) => one.soldOut) : variants.every((one) => one.soldOut);
    };
    const saysGone = absent.includes(claim) !== clauses.denies(claim);
    if (recordGivesStock(sentence, claim, saysGone)) continue;
    const reportsMark = absent.includes(claim) && MARKED.in(clauses.at(claim.start).text);
    if (saysGone ? subject.holds(isSoldOut) : reportsMark && !subject.holds(isSoldOut)) continue;
    const reason = saysGone
      ? `The catalog does not mark ${subject.name} as sold out.`
      : `No tool said that ${subject.name} is in stock.`;
    yield { kind: "stock", at: claim.start, reason };
  }
}

export function* checkSupply(sentence: Sentence): Iterable<Fault> {
  const { text, discourse } = sentence;
  if (discourse.hasRecords) return;
  for (const claim of SUPPLY.all(text)) {
    const gives = (statement: Statement): boolean =>
      SUPPLY.in(statement.text) && overlap(sentence, claim, statement) >= 0.5;
    if (!isStatedOutright(sentence, claim)) continue;
    if (sentence.sources.some(gives)) continue;
    const reason = `No tool told of goods coming in or running out ("${claim.text}").`;
    yield { kind: "stock", at: claim.start, reason };
  }
}

/** In words that no list has, any plain statement about stock says that there is some. */
function talkOfStock({ text, discourse }: Sentence): Match[] {
  const topics = STOCK.all(STOCK_DATA.blank(text));
  if (!topics[0] || discourse.hasRecords) return [];
  return STOCK_IN_GENERAL.in(text) || holdsNegation(text) ? [] : topics;
}

/** A delivery time passes only as the shop itself words it. */
export function* checkDelivery(sentence: Sentence): Iterable<Fault> {
  const { text, clauses, measures, discourse } = sentence;
  if (!DELIVERING.in(text)) return;
  const isOnDelivery = ({ start }: Match): boolean => {
    const clause = clauses.at(start).text;
    // ", by Wednesday" goes on from the clause before it.
    return (
      (DELIVERING.in(clause) ||
        /^, (?:probably |likely |usually )?(?:by|within|in) /.test(clause)) &&
      !LASTING.in(clause)
    );
  };
  const durations = measures.filter(({ dimension }) => dimension === "duration");
  for (const time of [...DATES.all(text), ...durations].filter(isOnDelivery)) {
    // "Friday delivery is not possible" is denied from behind.
    const rest = text.slice(time.end, clauses.at(time.start).end);
    if (!clauses.asserts(time) || (holdsNegation(rest) && !CLEARING.in(rest))) continue;
    const clause = clauses.at(time.start).text;
    const duration = durations.find((one) => one === time);
    const gives = (statement: Statement): boolean =>
      duration
        ? statement.measures.some(
            (source) =>
              isSameTime(duration, source, statement) && isSameStep(clause, source, statement),
          )
        : statement.text.replaceAll("-", " ").includes(time.text.replaceAll("-", " "));
    if (discourse.policy.some(gives) || (duration && recordGives(sentence, duration))) continue;
    const isOwn = (product: Product): boolean =>
      factsOf(product).some((fact) => DELIVERING.in(fact.text) && gives(fact));
    if (sentence.subjectOf(time).holds(isOwn)) continue;
    const reason = `No tool gave the delivery time "${time.text}".`;
    yield { kind: "delivery", at: time.start, reason };
  }
}

/** "In 2 days" promises more than "in 2-3 days". */
function isSameTime(stated: Measure, source: Measure, statement: Statement): boolean {
  const isLowEnd =
    source.inRange &&
    statement.measures.some(
      (one) => one.inRange && one.start > source.start && one.start <= source.end + 4,
    );
  const isOnTopic = stated.factor === source.factor || DELIVERING.in(statement.text);
  return isSameAmount(stated, source) && isOnTopic && (!isLowEnd || stated.inRange === true);
}

/** "Return within 30 days" is no time for delivery, and 48小时内发货 none for arrival. */
function isSameStep(clause: string, { start }: Measure, statement: Statement): boolean {
  const source = statement.text;
  const [sending, arriving] = [
    /发货|发出|寄出|\b(?:ships?|shipped|dispatch(?:ed)?) (?:with)?in\b/,
    /收到|送[达到]|到[货手家]|[能就]到|\b(?:arrives?|reach(?:es)? you|at your door)\b/,
  ];
  const isSent = sending.test(statement.clauses.at(start).text);
  if (isSent && arriving.test(clause) && !sending.test(clause)) return false;
  const returning = /return|refund|exchange|money|\bback\b|[退换钱]|到账/;
  return returning.test(clause) || !returning.test(source) || /ship|发货|送达/.test(source);
}
