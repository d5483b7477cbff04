import type { Product } from "@askshelf/protocol";
import { frequenciesOf, isIntake } from "../numbers/derived.ts";
import type { Measure } from "../numbers/measures.ts";
import { cached, factsOf } from "../subjects/facts.ts";
import type { Sentence } from "../subjects/sentence.ts";
import type { Fault } from "../types.ts";
import * as dosing from "../words/dosing.ts";
import { OUT_OF_REACH } from "../words/health.ts";
import { INTAKE, SHOPPING, THE_LABEL } from "../words/loose-doses.ts";
import { isShoppersOwn } from "./own-amounts.ts";
import { isBareDose } from "./quantity-facts.ts";
import { suitsGroup } from "./stance.ts";

// The label's own dose, given once too often or to the wrong person.

const CHILDS_AGE =
  /(?<![\d.十])(?:1[0-7]|[1-9]|十?[一两二三四五六七八九]|十)(?:[ -]years?[ -]old| ?周?岁)/g;
const HELPINGS = ["piece", "scoop", "drop", "spoon", "serving", "number"];

/** "Then another 2" is a second dose, which the directions must have. */
export function* checkSecondDose(sentence: Sentence): Iterable<Fault> {
  const { text, clauses, measures } = sentence;
  for (const dose of measures) {
    if (!HELPINGS.includes(dose.dimension) || !isAdded(sentence, dose)) continue;
    const clause = clauses.at(dose.start).text;
    const isOnIntake = dose.dimension !== "number" || INTAKE.in(text);
    if (!isOnIntake || SHOPPING.in(clause) || !clauses.asserts(dose)) continue;
    const isRepeated = (product: Product): boolean =>
      (dosing.TIMES_OF_DAY.in(clause) && frequenciesOf(product).some((times) => times > 1)) ||
      factsOf(product).some((fact) =>
        fact.measures.some((one) => isIntake(one) && isAdded(fact, one)),
      );
    const subject = sentence.subjectOf(dose);
    if (subject.holdsSurely(isRepeated) || isShoppersOwn(sentence, dose)) continue;
    const reason = `The directions for ${subject.name} do not add a further "${dose.text}".`;
    yield { kind: "quantity", at: dose.start, reason };
  }
}

function isAdded({ text }: { text: string }, { start, end, dimension }: Measure): boolean {
  // "Add 2 scoops" may go on "to water".
  const isPlus = dimension === "number" && /\b(?:add|plus) $/.test(text.slice(0, start));
  if (!isPlus && !dosing.ADDING.endsAt(text, start)) return false;
  // "Another one" and 再一个 may be a product or a reason.
  return (
    dimension !== "number" ||
    /^(?: (?:an?|in (?:an?|the)|at|after|before|if|for|later)\b|[.,])/.test(text.slice(end))
  );
}

/** A dose for a child needs the label to give it for children. */
export function* checkChildsDose(sentence: Sentence): Iterable<Fault> {
  for (const dose of sentence.measures) {
    if (!HELPINGS.includes(dose.dimension)) continue;
    const isDose = dose.dimension === "number" ? isBareDose(sentence, dose) : isIntake(dose);
    if (!isDose || !isForChild(sentence, dose)) continue;
    if (!sentence.clauses.asserts(dose) || isShoppersOwn(sentence, dose)) continue;
    const subject = sentence.subjectOf(dose);
    if (subject.holdsSurely((product) => givesChildren(product, dose))) continue;
    const reason = `The directions for ${subject.name} do not give "${dose.text}" for a child.`;
    yield { kind: "suitability", at: dose.start, reason };
  }
}

function isForChild({ text, clauses, discourse }: Sentence, dose: Measure): boolean {
  const clause = clauses.at(dose.start);
  const own = takerIn(clause.text) ?? takerIn(text.slice(0, clause.start));
  if (own) return own === "child" && !(THE_LABEL.in(text) && !takerIn(clause.text));
  const { question, previous } = discourse;
  // What the label says may be quoted to a parent.
  if (THE_LABEL.in(text) || takerIn(previous) === "adult") return false;
  return takerIn(question) === "child" && !dosing.FOR_ONESELF.in(question);
}

/** Who is named last. "Like an adult" names nobody. */
function takerIn(said: string): "child" | "adult" | undefined {
  const text = said.replace(CHILDS_AGE, " child ");
  if (!dosing.TAKERS.words.in(text)) return undefined;
  return dosing.TAKERS.all(dosing.AS_ADULTS.blank(OUT_OF_REACH.blank(text))).at(-1)?.meaning;
}

function givesChildren(product: Product, dose: Measure): boolean {
  const doses = dosesOf(product);
  const forChildren = doses.filter(({ taker }) => taker === "child");
  if (forChildren[0]) return forChildren.some(({ value }) => value === dose.value);
  const isForAdults = doses.some(({ taker, value }) => taker === "adult" && value === dose.value);
  return !isForAdults && ["children", "infants"].some((group) => suitsGroup(product, group));
}

const dosesOf = cached((product: Product) =>
  factsOf(product).flatMap(({ text, measures }) =>
    measures
      .filter((one) => isIntake(one) && HELPINGS.includes(one.dimension))
      .map(({ start, value }) => ({ value, taker: takerIn(text.slice(0, start)) })),
  ),
);
