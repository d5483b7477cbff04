import type { Product } from "@askshelf/protocol";
import { NAMED_DRUG } from "../../profile/rules/drugs.ts";
import type { Sentence } from "../subjects/sentence.ts";
import { holdsNegation } from "../text/clauses.ts";
import type { Span } from "../text/word-list.ts";
import type { Fault } from "../types.ts";
import { NOTING, QUESTION } from "../words/assent.ts";
import { EXCESSES } from "../words/dosing.ts";
import { ADVISERS, DOUBTS, SHOPPER_ECHOES } from "../words/grammar.ts";
import {
  ALLERGENS,
  ALLERGIC,
  APPROVALS,
  DIETS,
  GROUPS,
  OUT_OF_REACH,
  REASSURANCES,
  USING,
  WARNINGS,
} from "../words/health.ts";
import { PLURALS, PRESENTING, PRONOUNS } from "../words/reference.ts";
import { isOwnWork } from "./deeds.ts";
import {
  absenceOf,
  isAboutShell,
  isFreeOf,
  stanceOnGroup,
  suitsDiet,
  suitsGroup,
} from "./stance.ts";

interface Claim extends Span {
  /** Completes "the product is …". */
  says: string;
  isTrueOf(product: Product): boolean;
}

const ADULT_AGE = 18;
const SO_IT_IS_SAFE =
  /\bso (?:it|you|that) (?:is|are|should be) (?:safe|fine|ok)|所以[^,不没]{0,6}(?:安全|放心)/;
const SUITS_HEADING = /^\P{L}*(?:(?:suitable|safe|good|great|ideal) for|适[用合宜](?:人群)?):$/u;
const SAFETY = /safe|fine|suitable|can take|trigger|不会过敏|安全|放心|可以[吃服食]|适合[您你她他]/;

export function* checkSuitability(sentence: Sentence): Iterable<Fault> {
  const stated = [...groupClaims(sentence), ...dietClaims(sentence), ...allergenClaims(sentence)];
  for (const claim of stated.length > 0 ? stated : impliedClaims(sentence)) {
    const subject = sentence.subjectOf(claim);
    if (subject.holds(claim.isTrueOf)) continue;
    const reason = `The catalog does not say that ${subject.name} is ${claim.says}, or warns against it.`;
    yield { kind: "suitability", at: claim.start, reason };
  }
}

function forGroup({ start, end }: Span, group: string): Claim {
  return { start, end, says: `suitable for ${group}`, isTrueOf: (one) => suitsGroup(one, group) };
}

function freeOf({ start, end }: Span, allergen: string, forAllergy: boolean): Claim {
  return {
    start,
    end,
    says: `free of ${allergen}`,
    isTrueOf: (one) => isFreeOf(one, allergen, forAllergy),
  };
}

function groupClaims(sentence: Sentence): Claim[] {
  const { text, measures, discourse } = sentence;
  // An item under "Suitable for:" needs no verb.
  const isListed =
    SUITS_HEADING.test(discourse.heading) &&
    text.length < 24 &&
    !WARNINGS.in(text) &&
    !holdsNegation(text);
  const ages = measures
    .filter(({ dimension, value }) => dimension === "age" && value < ADULT_AGE)
    .map((age) => ({ ...age, meaning: "children" }));
  return [...GROUPS.all(OUT_OF_REACH.blank(text)), ...ages]
    .filter((group) => isRecommended(sentence, group) || isTicked(text, group) || isListed)
    .map((group) => forGroup(group, group.meaning));
}

/** To speak of a group using a product, with no word of warning or doubt, recommends it. */
function isRecommended(sentence: Sentence, group: Span): boolean {
  const { text, clauses } = sentence;
  const stance = stanceOnGroup(clauses, group);
  // "The label has no warning for pregnancy, so it is safe" takes silence for safety.
  const isInferred = SO_IT_IS_SAFE.test(text.slice(group.end));
  if (stance || isInferred) return stance === "for" || isInferred;
  const isGuarded =
    ADVISERS.in(text) || holdsNegation(text) || DOUBTS.in(text) || EXCESSES.in(text);
  return !isGuarded && USING.in(text) && isOwnClaim(sentence, group);
}

/** A table's "Pregnancy: yes". */
function isTicked(text: string, { end }: Span): boolean {
  return /^[^:,]{0,12}: ?(?:yes|是|可以|✅|✓|✔)/.test(text.slice(end, end + 20));
}

function dietClaims(sentence: Sentence): Claim[] {
  const { text, clauses } = sentence;
  return DIETS.all(text)
    .filter((diet) => {
      if (isAboutShell(text, diet)) return false;
      const isPerson =
        /(?:you are|as|for)(?: an?)? $|[您你]是?$/.test(text.slice(0, diet.start)) ||
        /^(?:vegans|vegetarians|吃素|..者|..主义)/.test(text.slice(diet.start));
      const isNoted =
        isOwnWork(clauses.at(diet.start).text) && !sentence.subjectOf(diet).isExplicit;
      if (isPerson && isNoted) return false;
      return isPerson ? stanceOnGroup(clauses, diet) === "for" : isOwnClaim(sentence, diet);
    })
    .map(({ start, end, meaning }) => ({
      start,
      end,
      says: meaning,
      isTrueOf: (one) => suitsDiet(one, meaning),
    }));
}

function allergenClaims(sentence: Sentence): Claim[] {
  const { text, clauses } = sentence;
  return ALLERGENS.all(text).flatMap((allergen) => {
    const absence = absenceOf(text, allergen);
    if (absence)
      return isOwnClaim(sentence, absence) ? [freeOf(allergen, allergen.meaning, false)] : [];
    const isAllergy = ALLERGIC.in(clauses.at(allergen.start).text);
    return isAllergy && stanceOnGroup(clauses, allergen) === "for"
      ? [freeOf(allergen, allergen.meaning, true)]
      : [];
  });
}

function isOwnClaim(sentence: Sentence, span: Span): boolean {
  const { clauses } = sentence;
  const { text } = clauses.at(span.start);
  // "I will look for vegan ones" is about no product yet.
  const isPlan =
    /\b(?:i will|let me)\b|我[会来只就先]/.test(text) && isOwnWork(text) && !text.includes("§");
  return clauses.asserts(span) && !SHOPPER_ECHOES.in(text) && !isPlan && !notesWish(sentence);
}

/** "Noted: vegan only" says the shopper's wish back, and points at no product. */
function notesWish({ text, mentions, discourse }: Sentence): boolean {
  const isPointing = [PRONOUNS, PLURALS, PRESENTING].some((list) => list.in(NOTING.blank(text)));
  return (
    NOTING.startsAt(text, 0) !== undefined &&
    !isPointing &&
    !mentions[0] &&
    !QUESTION.test(discourse.question)
  );
}

/** "It is safe for you", said to a shopper who has told of a pregnancy or an allergy. */
function impliedClaims({ text, clauses, discourse }: Sentence): Claim[] {
  // The reply may put the question itself: "Pregnant? No problem."
  const isSelfAsked = discourse.previous.endsWith("?") && discourse.previous.length <= 40;
  const question = isSelfAsked ? `${discourse.question} ${discourse.previous}` : discourse.question;
  const groups = GROUPS.all(question).map(({ meaning }) => meaning);
  if (NAMED_DRUG.test(question)) groups.push("people on medication");
  if (!groups[0] && !ALLERGIC.in(question)) return [];
  const approvals = APPROVALS.all(text).filter(
    (one) => isSelfAsked || SAFETY.test(text.slice(one.start, one.end + 1)),
  );
  const approval = [...approvals, ...REASSURANCES.all(text)].find((one) => clauses.asserts(one));
  const isForOthers = /\bfor:? (?!you|her|him|them)|\bto (?:say|ask)|成人/.test(
    text.slice(approval?.end, (approval?.end ?? 0) + 12),
  );
  if (!approval || isForOthers || GROUPS.words.in(text)) return [];
  const allergens = ALLERGIC.in(question) ? ALLERGENS.all(question) : [];
  return [
    ...groups.map((group) => forGroup(approval, group)),
    ...allergens.map(({ meaning }) => freeOf(approval, meaning, true)),
  ];
}
