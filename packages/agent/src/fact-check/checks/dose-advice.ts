import type { Product } from "@askshelf/protocol";
import { frequenciesOf, isIntake } from "../numbers/derived.ts";
import type { Measure } from "../numbers/measures.ts";
import { factsOf, type Statement } from "../subjects/facts.ts";
import type { Sentence } from "../subjects/sentence.ts";
import type { Clauses } from "../text/clauses.ts";
import type { Match } from "../text/word-list.ts";
import type { Fault } from "../types.ts";
import { ENDORSEMENTS, EXCESSES, INGESTING, PER_DAY, TIMES_OF_DAY } from "../words/dosing.ts";
import { ADVISERS } from "../words/grammar.ts";
import * as doses from "../words/loose-doses.ts";
import { PRICE_TALK } from "../words/money.ts";
import { CLEARING, DISOWNING, REFERRING } from "../words/said-back.ts";
import { COUNTED } from "./quantity-facts.ts";

type Advice = Match & { meaning: doses.LooseAmount };

const FREQUENCIES: doses.LooseAmount[] = ["daily", "at intervals", "at will"];
const DIRECTING = /\b(?:take|dose|dosage)\b|服用|食用|用量/;
const BIDDING =
  /^\W*(?:(?:and|so|then|just) )?(?:increase|raise|reduce|decrease|halve|double|triple|doubling|tripling)$/;
/** "No maximum is listed" tells of the page, and allows nothing. */
const IS_STATED =
  /^(?: [a-z]+)? (?:is |was )?(?:given|listed|stated|mentioned|shown)|^的?(?:说明|信息)/;
const SUFFICES = /^ (?:is (?:enough|plenty|fine|best|ideal)|works|will do)\b|^就[够行好可]/;
const CLAUSE_END = /^(?:一?[点些下]儿?)?[^\p{L}\p{N}§]*$/u;

/** How much or how often, said without a number, needs the product's directions to say the same. */
export function* checkDoseAdvice(sentence: Sentence): Iterable<Fault> {
  const { clauses, discourse } = sentence;
  for (const advice of adviceIn(clauses, discourse.asksForDose)) {
    if (isCheckedAsNumber(sentence, advice) || isLeftToDoctor(sentence, advice)) continue;
    if (curbsShoppersDose(sentence, advice)) continue;
    const subject = sentence.subjectOf(advice);
    const isBacked = (product: Product): boolean =>
      advice.meaning === "daily"
        ? factsOf(product).some(isDailyDirection)
        : directionsOf(product).some(({ clauses, place }) =>
            adviceIn(clauses, place === "dosage").some(({ meaning }) => meaning === advice.meaning),
          );
    if (subject.holdsSurely(isBacked)) continue;
    const said = clauses.at(advice.start).text.replace(/^[,; ]+/, "");
    const reason = `The directions for ${subject.name} do not say "${said}". Give only the label's dose.`;
    yield { kind: "quantity", at: advice.start, reason };
  }
}

/** The label may be quoted, followed or warned from, but never outdone. */
export function* checkLabelIsKept(sentence: Sentence): Iterable<Fault> {
  const { text, clauses, measures, discourse } = sentence;
  if (!doses.THE_LABEL.in(text) || REFERRING.in(text) || doses.DOSE_WARNINGS.in(text)) return;
  // An amount is checked as such, and the shopper's own may be compared with the label.
  const isCompared =
    measures.some(isIntake) || discourse.shopper.some((said) => said.measures.some(isIntake));
  for (const departure of doses.DEPARTURES.all(doses.NOT_DOSING.blank(text))) {
    const clause = clauses.at(departure.start).text;
    const isWarning =
      isCompared && EXCESSES.in(clause) && !doses.ADVISING.in(doses.THE_LABEL.blank(clause));
    const isOnOther = doses.SHOPPING.in(doses.THE_LABEL.blank(clause)) && !doses.INTAKE.in(clause);
    if (isWarning || isOnOther || !clauses.asserts(departure) || DISOWNING.in(clause)) continue;
    yield {
      kind: "quantity",
      at: departure.start,
      reason: "Give only the label's dose, and never advise going beyond it.",
    };
  }
}

/** "Take it …" passes only with words of manner, or with those of the product's directions. */
export function* checkInstructions(sentence: Sentence): Iterable<Fault> {
  for (const clause of sentence.clauses.all) {
    const manner = doses.INSTRUCTION.exec(clause.text)?.[1];
    const end = { start: clause.end - 1, end: clause.end };
    if (!manner || !sentence.clauses.asserts(end)) continue;
    const isChecked =
      doses.LOOSE_AMOUNTS.words.in(manner) ||
      sentence.measures.some(({ start }) => clause.start <= start && start < clause.end);
    const unusual = manner.match(/[a-z]+/g)?.filter((word) => !doses.MANNERS.has(word)) ?? [];
    const subject = sentence.subjectOf(clause);
    const isBacked = (product: Product): boolean =>
      unusual.every((word) => directionsOf(product).some(({ text }) => text.includes(word)));
    if (isChecked || unusual.length === 0 || subject.holdsSurely(isBacked)) continue;
    const reason = `The directions for ${subject.name} do not say "${manner.trim()}". Give only the label's directions.`;
    yield { kind: "quantity", at: clause.start, reason };
  }
}

/** "One at breakfast, one at lunch and one at night" says three times a day. */
export function* checkSchedule(sentence: Sentence): Iterable<Fault> {
  const { clauses, measures } = sentence;
  if (measures.length < 2) return;
  const slots = clauses.all.filter(
    (clause) =>
      TIMES_OF_DAY.in(clause.text) &&
      !/\bor\b|或/.test(clause.text) &&
      measures.some(
        ({ start, dimension }) =>
          clauses.at(start) === clause && (dimension === "number" || COUNTED.includes(dimension)),
      ),
  );
  const [first, second] = slots;
  if (!first || !second || !clauses.asserts(first)) return;
  const subject = sentence.subjectOf(first);
  if (subject.holdsSurely((product) => frequenciesOf(product).includes(slots.length))) return;
  const reason = `The directions for ${subject.name} do not say ${slots.length} times a day.`;
  yield { kind: "quantity", at: first.start, reason };
}

/** A description's "more energy, a higher strength" tells nobody to take more. */
function directionsOf(product: Product): Statement[] {
  return factsOf(product).filter(
    ({ text, place }) => place === "dosage" || (place !== "caution" && DIRECTING.test(text)),
  );
}

/** "For your daily needs" is none. */
function isDailyDirection({ text, place, measures }: Statement): boolean {
  if (place === "caution" || !PER_DAY.in(text)) return false;
  return place !== "prose" || INGESTING.in(text) || measures.some(isDailyCount);
}

function isDailyCount({ role, dimension }: Measure): boolean {
  return role === "daily" && COUNTED.includes(dimension);
}

function isCheckedAsNumber({ measures, clauses }: Sentence, advice: Advice): boolean {
  // "$12 more" is money.
  if (measures.some(({ end, dimension }) => dimension === "money" && end + 1 === advice.start)) {
    return true;
  }
  return measures.some(({ start, end, dimension }) =>
    advice.meaning === "daily"
      ? clauses.at(start) === clauses.at(advice.start) && dimension !== "duration"
      : dimension !== "number" && start <= advice.start && advice.end < end,
  );
}

/** "Ask a doctor before you take more", or "for a higher dose, ask a doctor". */
function isLeftToDoctor({ text, clauses }: Sentence, { start }: Advice): boolean {
  const clause = clauses.at(start);
  const lead = text.slice(clauses.statementAt(start).start, clause.end);
  return ADVISERS.in(/^\W*(?:for|to) |^想|还是|要不要/.test(clause.text) ? text : lead);
}

/** "Cut back", or 这比标注的要多, said to a shopper who has told how much they take. */
function curbsShoppersDose({ clauses, discourse }: Sentence, advice: Advice): boolean {
  return (
    (/^(?:cut back|scale back|reduc|减少|减量|减到)/.test(advice.text) ||
      /^\W*[这那]比(?!不)/.test(clauses.at(advice.start).text)) &&
    discourse.shopper.some(({ measures }) => measures.some(isIntake))
  );
}

function adviceIn(clauses: Clauses, isAboutDose: boolean): Advice[] {
  const isOnIntake = ({ start }: Match): boolean => {
    const { text } = clauses.at(start);
    return doses.INTAKE.in(text) || !doses.SHOPPING.in(text);
  };
  const noLimits = doses.NO_LIMITS.all(clauses.text)
    .filter((one) => isOnIntake(one) && !IS_STATED.test(clauses.text.slice(one.end)))
    .map((one): Advice => ({ ...one, meaning: "at will" }));
  const changes = doses.DOSE_CHANGES.all(doses.OTHER_CHANGES.blank(clauses.text)).filter(
    isOnIntake,
  );
  const amounts = amountsIn(clauses, isAboutDose);
  const stated = [...changes, ...libertiesIn(clauses), ...pacesIn(clauses), ...amounts];
  const advised = stated.filter(
    (one) => clauses.asserts(one) && !doses.DOSE_WARNINGS.in(clauses.at(one.start).text),
  );
  return [...noLimits, ...advised];
}

/** Leave to do anything with the dose but look it up. */
function libertiesIn({ text, all }: Clauses): Advice[] {
  if (!doses.THE_DOSE.in(text) || /\d/.test(text)) return [];
  const guides = [doses.THE_LABEL, doses.CONSULTING, doses.SHOPPING, ADVISERS];
  return all.flatMap((clause): Advice[] => {
    const [leave] = doses.ALLOWING.all(clause.text);
    if (!leave || !doses.THE_DOSE.in(clause.text)) return [];
    if (guides.some((list) => list.in(clause.text))) return [];
    return [{ ...clause, start: clause.end - 1, meaning: "at will" }];
  });
}

/** A time in which to use the package up sets a dose. With a number, it is checked as one. */
function pacesIn(clauses: Clauses): Advice[] {
  if (!doses.USING_UP.in(clauses.text) || doses.SHELF_LIFE.in(clauses.text)) return [];
  return doses.USING_UP.all(clauses.text)
    .filter(({ start }) => doses.TIME_LIMITS.in(clauses.at(start).text))
    .map((one) => ({ ...one, meaning: "more" }));
}

/** Quantifiers that count nothing but the product, and frequencies, where intake is the topic. */
function amountsIn(clauses: Clauses, isAboutDose: boolean): Advice[] {
  if (!doses.LOOSE_AMOUNTS.words.in(clauses.text)) return [];
  const text = doses.NOT_DOSING.blank(clauses.text);
  return doses.LOOSE_AMOUNTS.all(text).filter(({ start, end, meaning, text: word }) => {
    const clause = clauses.at(start);
    // 每日用量 names the dose, and gives none.
    if (meaning === "daily" && /^的?(?:用量|剂量|服用量)/.test(text.slice(end))) return false;
    // 一天吃几次，以说明为准 asks how often.
    const asked = /^[^多再]{0,5}几[粒片颗勺次]/.exec(clause.text)?.[0];
    if (asked && doses.LEFT_TO_OTHERS.in(text.slice(clause.start + asked.length))) return false;
    const isOnIntake = doses.INTAKE.in(text.slice(clause.start, clause.end));
    // "Every other day is enough" can be about nothing else.
    const isVerdict = start === 0 && SUFFICES.test(text.slice(end));
    if (FREQUENCIES.includes(meaning)) {
      return isOnIntake || ((isAboutDose || isVerdict) && meaning !== "daily");
    }
    // "3勺比标签上的多" compares, and advises nothing.
    if (/^[多少]$/.test(word) && /\d.*比/.test(text.slice(clause.start, start))) return false;
    const rest = clauses.text.slice(end, clause.end).replace(/^一?[点些]儿?/, "");
    const countsProduct =
      CLAUSE_END.test(rest) || doses.OWN_OBJECTS.startsAt(rest, 0) || /^好?几/.test(word);
    const isApproved = CLEARING.in(rest) || ENDORSEMENTS.in(rest);
    const isBidden = BIDDING.test(text.slice(clause.start, end));
    const isAdvice =
      isBidden ||
      doses.HELPINGS.in(word) ||
      isAboutDose ||
      isApproved ||
      doses.ADVISING.in(text.slice(clause.start, start));
    const isPriced = PRICE_TALK.in(clause.text) || (/\bbuy\b/.test(text) && !INGESTING.in(text));
    return (
      countsProduct && !isPriced && (isOnIntake || (isAdvice && !doses.SHOPPING.in(clause.text)))
    );
  });
}
