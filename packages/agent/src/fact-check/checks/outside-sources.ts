import { same } from "../numbers/agrees.ts";
import { isIntake } from "../numbers/derived.ts";
import type { Measure } from "../numbers/measures.ts";
import { cached, type Statement } from "../subjects/facts.ts";
import type { Sentence } from "../subjects/sentence.ts";
import { termsOf } from "../subjects/terms.ts";
import type { Span } from "../text/word-list.ts";
import { LASTING, TOTALS } from "../words/dosing.ts";
import { AGREEMENTS, POLICY_STEPS, POLICY_TOPICS, SHOPPER_ECHOES } from "../words/grammar.ts";
import {
  FEES,
  PRICE_LEADS,
  PRICE_TALK,
  THRESHOLDS,
  WAIVED,
  WITH_FEE,
  WITHOUT_FEE,
} from "../words/money.ts";
import { CLEARING } from "../words/said-back.ts";
import { DELIVERING } from "../words/service.ts";

// What the shopper said and what the shop's documents say: the sources beside the catalog.

const OTHERWISE =
  /\b(?:otherwise|if not|(?:below|under) that|it is free|smaller orders|the rest)\b|否则|不然|不满|未满|不够/;

const WITH_PRODUCT = /\b(?:with|without|including|plus|before|total|and)\b|[含加算]|一共/;
const THE_PRODUCT = /\b(?:product|item|bottle) itself\b|这款|商品本身/;
const IT_FOLLOWS = /^,? (?:it|this|§+) (?!is free)/;
const NAMED_FEE =
  /(?:(?:shipping|delivery)(?: fees?)?(?: of| at|,? which (?:is|costs)| \()|运费另[算计]\(|[,;] ?运费[是为]?) ?$/;
const REJECTING =
  /(?:\bnot(?: cost| take| exceed| priced at| have said)?|rather than|不是|(?<![除无莫])非) ?$/;
const TAKEN_BACK = /^ (?:was|is) (?:my mistake|a mistake|wrong|incorrect)\b|^ ?是?我?[说写]错了/;
const JUDGING =
  /^(?!.*(?:may|might|probably|could|可能|应该|也许)).*(?:\b(?:is(?! your (?:goal|target))|applies|stands|holds)\b|[依仍]然|还是|有效)/;

const termsIn = (text: string): string[] =>
  termsOf(text, []).flatMap((term) => (term.isTelling ? [term.text.slice(0, 5)] : []));
const termsOfStatement = cached(({ text }: Statement) => new Set(termsIn(text)));

export function isSameAmount(stated: Measure, source: Measure): boolean {
  const { currencies } = source;
  const isOtherCurrency =
    currencies && stated.currencies?.every((one) => !currencies.includes(one));
  const isComparable = [source.dimension, "number"].includes(stated.dimension);
  return isComparable && !isOtherCurrency && same(stated.value, source.value);
}

export function shopperSaid({ discourse }: Sentence, stated: Measure): boolean {
  return discourse.shopper.some(({ measures }) =>
    measures.some(
      (said) =>
        isSameAmount(stated, said) ||
        ((said.dimension === "number" || stated.dimension === "number") &&
          same(stated.value / stated.factor, said.value / said.factor)),
    ),
  );
}

/** The share of the clause's words that a statement holds too. */
export function overlap(sentence: Sentence, span: Span, statement: Statement): number {
  const terms = termsIn(sentence.clauses.at(span.start).text);
  const shared = terms.filter((term) => termsOfStatement(statement).has(term));
  return shared.length / Math.max(terms.length, 1);
}

/** A document gives this amount, and the clause speaks of policy rather than of a product. */
export function policyGives(sentence: Sentence, stated: Measure): boolean {
  const { text, clauses, discourse } = sentence;
  // In "shipping is free over $50, otherwise it is $5" the "it" is no product.
  const isOtherCase = !sentence.mentions[0] && OTHERWISE.test(text.slice(0, stated.start));
  const isExplicit = sentence.subjectOf(stated).isExplicit && !isOtherCase;
  // Nor the $50 of "at $50 it ships free".
  const opens = /^(?:priced )?at $/.test(text.slice(0, stated.start));
  if (opens && stated.dimension === "money" && IT_FOLLOWS.test(text.slice(stated.end)))
    return false;
  if (isPriceBesideFee(sentence, stated)) return false;
  const asksHowLongItLasts = /\blast\b|[吃喝用]多久/.test(discourse.question);
  if (asksHowLongItLasts && !POLICY_TOPICS.in(`${discourse.question} ${text}`)) return false;
  // A fee or a threshold is exact, so "spend around $50 on A" is a price.
  if (isExplicit && stated.dimension === "money" && stated.bound === "about") return false;
  // Nor is it what a product comes to with shipping.
  if (isExplicit && TOTALS.endsAt(text, stated.leadStart)) return false;
  // In "the price is $8, plus shipping" the fee of the policy is not meant.
  const isOwnPrice = /price|价/.test(PRICE_LEADS.endsAt(text, stated.leadStart)?.text ?? "");
  // The "it" of "it takes 5 days" is the refund that the sentence spoke of.
  const isWait = stated.dimension === "duration" && !sentence.mentions[0] && !LASTING.in(text);
  const isOnProduct = (isExplicit && !isWait) || isOwnPrice;
  const isNamedFee = NAMED_FEE.test(text.slice(0, stated.start));
  const isOnPolicy =
    isNamedFee ||
    POLICY_TOPICS.in(isOnProduct ? clauses.at(stated.start).text : text) ||
    (stated.dimension === "duration" && !isIntake(stated) && DELIVERING.in(text)) ||
    (isOtherCase && discourse.isOnFees) ||
    (!isOwnPrice && answersPolicyQuestion(sentence, stated));
  // Two amounts of one rule are that rule, in whatever words.
  const isSameRule = ({ measures }: Statement): boolean =>
    !sentence.mentions[0] &&
    sentence.measures.some(
      (other) =>
        other.dimension !== "number" &&
        other.value !== stated.value &&
        measures.some((source) => isSameAmount(other, source)),
    );
  // "Free over $50" does not back "shipping costs $50".
  const fits = (source: Measure): boolean =>
    isSameAmount(stated, source) &&
    (stated.dimension !== "money" ||
      Boolean(stated.bound) === Boolean(source.bound) ||
      isThreshold(sentence, stated));
  // A fee backs only an amount that is said to be one, and never what a named product costs.
  const clause = clauses.at(stated.start);
  const isBesideName = sentence.mentions.some(({ start }) => clauses.at(start) === clause);
  const isPrice = isOwnPrice || (isExplicit && (isBesideName || THE_PRODUCT.test(clause.text)));
  const feeTalk = isPrice ? clause.text : `${discourse.question} ${text.slice(0, clause.end)}`;
  const mayBeFee =
    stated.dimension !== "money" ||
    stated.bound !== undefined ||
    isNamedFee ||
    FEES.test(feeTalk) ||
    (!isPrice &&
      (discourse.isOnFees ||
        isThreshold(sentence, stated) ||
        WAIVED.in(text.slice(0, stated.start))));
  return discourse.policy.some(
    (statement) =>
      statement.measures.some(fits) &&
      (mayBeFee || !FEES.test(statement.text)) &&
      (isOnPolicy ||
        isSameRule(statement) ||
        (!isExplicit && !isOwnPrice && overlap(sentence, stated, statement) >= 0.4)),
  );
}

/** In "$5 before shipping" or 不算运费是8元, the sentence's first amount is what the goods cost. */
function isPriceBesideFee(sentence: Sentence, stated: Measure): boolean {
  const { text, measures, clauses } = sentence;
  const isFirst = !measures.some((one) => one.dimension === "money" && one.end <= stated.start);
  if (stated.dimension !== "money" || !isFirst || stated.bound) return false;
  const isQualified =
    WITHOUT_FEE.test(text) ||
    WITH_FEE.test(text.replace(/[另需要再]加/, "")) ||
    /^ plus (?:shipping|delivery)/.test(text.slice(stated.end));
  const isFee = NAMED_FEE.test(text.slice(0, stated.start));
  return isQualified && !isFee && !THRESHOLDS.in(clauses.at(stated.start).text);
}

/** The amount is a line to cross, and nothing that is charged. */
function isThreshold(sentence: Sentence, stated: Measure): boolean {
  const { text, clauses, discourse } = sentence;
  if (THRESHOLDS.in(clauses.at(stated.start).text)) return true;
  const isCharged =
    PRICE_LEADS.endsAt(text, stated.leadStart) ||
    sentence.subjectOf(stated).isExplicit ||
    (PRICE_TALK.in(discourse.question) && !FEES.test(discourse.question));
  return !isCharged && WAIVED.in(text);
}

/** The clause tells of a step that a document sets a time or a limit for, and the sentence gives it. */
export function restatesPolicy({ measures, clauses, discourse }: Sentence, span: Span): boolean {
  const steps = POLICY_STEPS.all(clauses.at(span.start).text).map(({ meaning }) => meaning);
  const terms = measures.filter(
    ({ dimension, bound }) => dimension === "duration" || bound || WAIVED.in(clauses.text),
  );
  return discourse.policy.some(
    (statement) =>
      terms.some((term) => statement.measures.some((source) => isSameAmount(term, source))) &&
      POLICY_STEPS.all(statement.text).some(({ meaning }) => steps.includes(meaning)),
  );
}

/** After "how much is postage?", a reply that names no product is about postage. */
export function answersFeeQuestion({ mentions, discourse: { question } }: Sentence): boolean {
  return mentions.length === 0 && FEES.test(question) && !WITH_PRODUCT.test(question);
}

function answersPolicyQuestion(sentence: Sentence, stated: Measure): boolean {
  if (stated.dimension === "money") return answersFeeQuestion(sentence);
  const { question } = sentence.discourse;
  const isAsked = POLICY_TOPICS.in(question) || DELIVERING.in(question);
  return isAsked && sentence.mentions.length === 0 && !isIntake(stated);
}

/** "Not $9", as a reply corrects the shopper or itself. */
export function isRejected({ text }: Sentence, { leadStart, end }: Measure): boolean {
  const lead = text.slice(Math.max(leadStart - 24, 0), leadStart);
  if (text.endsWith("?") || CLEARING.in(text)) return false;
  return REJECTING.test(lead) || TAKEN_BACK.test(text.slice(end));
}

/** It repeats the shopper's words, and neither agrees to them nor goes on to say what they are. */
export function isEcho({ text, clauses }: Sentence, { start, end }: Span): boolean {
  const clause = clauses.at(start);
  const agrees = AGREEMENTS.all(text).some((one) => clauses.asserts(one));
  const isJudged = JUDGING.test(text.slice(end, clause.end));
  return SHOPPER_ECHOES.in(clause.text) && !agrees && !isJudged;
}
