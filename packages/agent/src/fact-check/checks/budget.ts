import type { Product } from "@askshelf/protocol";
import type { Measure } from "../numbers/measures.ts";
import type { Sentence } from "../subjects/sentence.ts";
import {
  BUDGET_VERDICTS,
  BUDGETS,
  ENOUGH,
  FITTING,
  OVERSHOOTING,
  PRICE_TALK,
  ROOM,
  UNAFFORDABLE,
} from "../words/money.ts";
import { PLURALS, PRONOUNS } from "../words/reference.ts";
import { CLEARING } from "../words/said-back.ts";
import { budgetOf } from "./budget-fit.ts";
import { isEcho, isSameAmount, shopperSaid } from "./outside-sources.ts";
import { grants, isRetold } from "./own-amounts.ts";
import { pricesOf } from "./price-amounts.ts";

const AS_MEANS =
  /(?:\b(?:your|with|keeping|past|beyond|outside)|[您你]的|[离比拿握]|按照?|(?<![没只])有|超[过出]了?) ?$/;

/** What the shopper told of spending by the month or year is no price of one product. */
function isOwnSpending({ discourse, clauses }: Sentence, stated: Measure): boolean {
  return (
    /month|year|[月年]/.test(clauses.at(stated.start).text) &&
    discourse.shopper.some(
      ({ text, measures }) =>
        /\bspen[dt]|花/.test(text) && measures.some((said) => isSameAmount(stated, said)),
    )
  );
}

/** The shopper gave the figure as their limit, and the reply goes on using it as one. */
function isOwnLimit(sentence: Sentence, stated: Measure, fits: (one: Product) => boolean): boolean {
  const { text, clauses, measures, mentions, discourse } = sentence;
  if (budgetOf(discourse)?.value !== stated.value || grants(sentence)) return false;
  const clause = clauses.at(stated.start);
  const lead = text.slice(clause.start, stated.start);
  const subject = sentence.subjectOf(stated);
  if (AS_MEANS.test(lead)) {
    return subject.holds(fits) || (OVERSHOOTING.in(clause.text) && clauses.asserts(stated));
  }
  // "$30 gives us room" has no product in it to be the price of.
  const isAlone = !mentions[0] && !PRONOUNS.in(text) && measures.length === 1;
  const opens = isAlone && !/[\p{L}\p{N}]/u.test(lead) && !PRICE_TALK.in(text);
  return opens && ROOM.in(text.slice(stated.end));
}

/** The shopper's own figure, as long as the reply does not pin it on a product. */
export function isBudget(sentence: Sentence, stated: Measure): boolean {
  const isRough = stated.bound !== undefined || stated.inRange;
  const isAskedFor =
    sentence.text.endsWith("?") &&
    sentence.clauses.statementAt(stated.start).end === sentence.text.length &&
    (BUDGETS.in(sentence.text) ||
      (isRough && !PLURALS.in(sentence.text)) ||
      budgetOf(sentence.discourse)?.value === stated.value);
  if (isAskedFor && !sentence.subjectOf(stated).isExplicit) return true;
  if (!shopperSaid(sentence, stated)) return false;
  const { text, clauses } = sentence;
  const clause = clauses.at(stated.start);
  const subject = sentence.subjectOf(stated);
  const fits = ({ variants }: Product): boolean =>
    pricesOf(variants, stated).some((price) => price <= stated.value);
  if (isOwnSpending(sentence, stated) && !subject.isExplicit) return true;
  if (UNAFFORDABLE.in(clause.text) || isRetold(sentence, stated)) return true;
  if (ENOUGH.in(clause.text))
    return subject.holds(fits) || !clauses.asserts({ start: clause.end - 1, end: clause.end });
  if (isOwnLimit(sentence, stated, fits)) return true;
  const namedBefore = sentence.mentions.some(({ start }) => start < stated.start);
  const isLimit = stated.bound === "under" || stated.inRange;
  const isNamedLater = sentence.mentions[0] && sentence.mentions[0].start >= clause.end;
  if ((CLEARING.in(clause.text) || grants(sentence)) && !isLimit) return false;
  if (clauses.denies(stated) && (isLimit || isNamedLater || !subject.isExplicit)) return true;
  const isLeftOver = /(?:your |[您你]的)$/.test(text.slice(0, stated.start));
  if (isLeftOver && /\bleft\b|剩/.test(clause.text)) return subject.holds(fits);
  const isJudged = BUDGET_VERDICTS.in(clause.text.slice(stated.end - clause.start));
  if (isJudged && !PRONOUNS.in(text.slice(0, stated.start)) && !namedBefore) return true;
  const isAboutOne =
    subject.isExplicit &&
    (clause.text.includes("§") ||
      clause.start > 0 ||
      /\b(?:it|this)\b|这款|它/.test(clause.text) ||
      namedBefore);
  const isNamedBudget = BUDGETS.in(
    text.slice(Math.max(stated.start - 20, clause.start), stated.end + 14),
  );
  if (isAboutOne && (isLimit || (isNamedBudget && FITTING.in(clause.text)))) {
    return clauses.denies({ start: clause.end - 1, end: clause.end }) || subject.holds(fits);
  }

  const isOpen =
    !subject.isExplicit && (stated.bound !== undefined || /^\W*(?:for|with) /.test(clause.text));
  const isMeans = /\bwith $/.test(text.slice(0, stated.start)) && subject.holds(fits);
  return Boolean(isMeans || isNamedBudget || isLimit || isEcho(sentence, stated) || isOpen);
}
