import type { Card, Locale, Product, ProfileFact, Warning } from "@askshelf/protocol";
import { anyOf, holds, plain, termsOf, without, wordsOf } from "../plain-text.ts";
import { withoutBoilerplate } from "../suitability/boilerplate.ts";
import { passagesOf, sentencesOf, withLabel } from "../suitability/product-passages.ts";
import { avoid } from "../suitability/requirements.ts";
import { substanceOf } from "../suitability/substances.ts";
import { verdictOn } from "../suitability/verdict.ts";
import { detail, type ProductDetail } from "../tools/product-views.ts";
import { PINNED } from "./facts.ts";
import { COELIAC } from "./rules/allergies.ts";
import { ANY_DRUG, DRUG_CLASSES, NAMED_DRUG } from "./rules/drugs.ts";
import { NURSING, PREGNANT } from "./rules/states.ts";
import { namesOf } from "./subjects.ts";

const LONGEST_PASSAGE = 240;
/** Enough to keep a "may contain" or "do not" that comes before the topic. */
const LEAD_IN = 80;

const TEXTS = {
  en: {
    allergy: (what: string) => (what ? `allergy to ${what}` : "allergy"),
    list: (topics: string[]) => topics.join(", "),
    conflict: (topics: string, passage: string) =>
      `May conflict with what you told us (${topics}). The listing says: “${passage}”`,
    unknown: (topics: string) =>
      `The listing does not say if this is safe for you (${topics}). Check the label first.`,
  },
  zh: {
    allergy: (what: string) => `${what}过敏`,
    list: (topics: string[]) => topics.join("、"),
    conflict: (topics: string, passage: string) =>
      `可能与您提到的情况（${topics}）冲突。商品资料写着：“${passage}”`,
    unknown: (topics: string) => `商品资料未说明是否适合您的情况（${topics}），请先核对包装标签。`,
  },
};

const DRUG_OF_A_CLASS = new RegExp(`(?:${NAMED_DRUG.source})(?: ?${ANY_DRUG.source})?`, "u");
const WARNS =
  anyOf(`not, avoid, consult, ask, check, talk, speak, doctor, physician, caution, interact,
  warning, advice, unsuitable, 不宜, 不适, 不建议, 不可, 不要, 禁, 慎, 勿, 咨询, 避免, 医嘱, 间隔`);
const SUITS = anyOf(
  "suitable, safe, designed for, made for, formulated for, prenatal, 适合, 适用, 专为",
);

const PREMISES =
  anyOf(`facility, facilities, factory, plant, premises, equipment, (?:production )?line,
  设施, 设备, 工厂, 厂房, 车间, 产线`);
const HANDLES = anyOf(`process(?:es|ed|ing)?, handl(?:e|ed|ing), also, shared?, uses, packs,
  加工, 处理, 共[用线], [也亦还], 同时`);
const THESE_ALLERGENS =
  anyOf(`(?:these|those|such|other|the above|the same)(?: [a-z]+)? (?:allergen|ingredient),
  (?:此类|这些|这类|上述|以上|其[他它])(?:[过致]敏[原源]|成分)`);
const DENIES = anyOf("not, no, never, free, 不, 无, 未");

/** A passage against, true for one that clears it, and false for silence. */
type Reading = string | boolean;

interface Line {
  text: string;
  /** In plain form. */
  words: string;
}

/** The card, with what its own listing says about the shopper's pinned facts. */
export function withWarnings(product: Product, facts: ProfileFact[], locale: Locale): Card {
  const pinned = facts.filter(({ kind }) => PINNED.includes(kind));
  if (pinned.length === 0) return product;

  const texts = TEXTS[locale];
  const listing = { ...detail(product), description: product.description };
  const sentences = passagesOf(listing).flatMap(({ label, text }) =>
    withoutBoilerplate(text).map((sentence) => withLabel({ label, text: sentence })),
  );
  // Read once, however many facts there are.
  const lines = [...new Set([listing.title, ...sentences])].map((text) => ({
    text,
    words: plain(text),
  }));
  const byReading = new Map<Reading, Set<string>>();
  for (const fact of pinned) {
    const reading = read(listing, lines, fact);
    byReading.set(reading, (byReading.get(reading) ?? new Set()).add(topicOf(fact, locale)));
  }
  const warnings = [...byReading]
    .filter(([reading]) => reading !== true)
    .map(([reading, topics]): Warning => {
      const list = texts.list([...topics]);
      return typeof reading === "string"
        ? { level: "conflict", text: texts.conflict(list, reading) }
        : { level: "unknown", text: texts.unknown(list) };
    })
    .sort((first, second) => first.level.localeCompare(second.level));
  return warnings.length > 0 ? { ...product, warnings } : product;
}

function topicOf({ kind, subject }: ProfileFact, locale: Locale): string {
  const isAllergen = kind === "allergy" && !COELIAC.test(subject);
  return isAllergen ? TEXTS[locale].allergy(subject) : subject;
}

function read(listing: ProductDetail, lines: Line[], fact: ProfileFact): Reading {
  const subject = plain(fact.subject);
  if (fact.kind === "allergy") return subject ? readAllergen(listing, lines, subject) : false;

  const isAbout = fact.kind === "medicine" ? aboutMedicine(subject) : aboutPregnancy(fact);
  const about = lines.filter(({ words }) => isAbout(words));
  const isCaution = (text: string): boolean =>
    !!listing.cautions?.some((one) => one.includes(text));
  const warning = about.find(({ text, words }) => WARNS.test(words) || isCaution(text));
  if (warning) return excerpt(warning.text, isAbout);
  return fact.kind === "pregnancy" && about.some(({ words }) => SUITS.test(words));
}

function readAllergen(listing: ProductDetail, lines: Line[], subject: string): Reading {
  const allergen = COELIAC.test(subject) ? "gluten" : subject;
  const requirement = avoid(allergen, true);
  const isNamed = ({ words }: Line): boolean =>
    requirement.kind === "without" && requirement.substance.sources.test(words);
  // A rare allergen can only be ruled in or out by name.
  if (!substanceOf(allergen) && !lines.some(isNamed)) return false;
  const { says, passage } = verdictOn(listing, requirement);
  if (says === "nothing") return false;
  const isNamedIn = (part: string): boolean =>
    substanceOf(allergen)?.sources.test(part) ?? part.includes(allergen);
  if (says === "for") return sharedPremises(listing, isNamedIn) ?? true;
  return excerpt(withLabel(passage), isNamedIn);
}

/** The listing's word that the allergen, though no ingredient, is handled where it is made. */
function sharedPremises(
  listing: ProductDetail,
  isNamedIn: (part: string) => boolean,
): string | undefined {
  const isShared = (sentence: string): boolean => {
    const text = plain(sentence);
    const starts = [PREMISES, HANDLES].map((words) => text.search(words));
    if (starts.includes(-1)) return false;
    // What comes earlier, or after a semicolon, may be the list of what is left out.
    const [rest = ""] = text.slice(Math.min(...starts)).split(";");
    return !DENIES.test(rest) && (isNamedIn(rest) || THESE_ALLERGENS.test(rest));
  };
  const shared = passagesOf(listing)
    .flatMap(({ text }) => sentencesOf(text))
    .find(isShared);
  return shared && excerpt(shared, (part) => PREMISES.test(part));
}

function aboutPregnancy(fact: ProfileFact): (sentence: string) => boolean {
  const isNursing = namesOf(fact) === NURSING.names;
  const names = isNursing ? NURSING.names : PREGNANT.names;
  const more = isNursing ? /lactation/ : /prenatal|孕/u;
  return (sentence) => names.test(sentence) || more.test(sentence);
}

/** The sentence names this drug, its class or medicines at large, and not only another class. */
function aboutMedicine(subject: string): (sentence: string) => boolean {
  const own = DRUG_CLASSES.filter((names) => names.test(subject));
  const words = ANY_DRUG.test(subject) ? [] : wordsOf(subject);
  return (sentence) => {
    if (own.some((names) => names.test(sentence))) return true;
    if (words.length > 0 && words.every((word) => holds(termsOf(sentence), word))) return true;
    // With a drug of no known class, a warning about any class may be the one.
    if (own.length === 0 && NAMED_DRUG.test(sentence)) return true;
    return ANY_DRUG.test(sentence) && ANY_DRUG.test(without(sentence, DRUG_OF_A_CLASS));
  };
}

/** A long passage is quoted from the part that speaks of the topic, which may be its last. */
function excerpt(passage: string, isAbout: (part: string) => boolean): string {
  const text = passage.replace(/\s+/g, " ");
  if (text.length <= LONGEST_PASSAGE) return text;
  const parts = text.split(/(?<=[.,;] |[。，、；])/u);
  const place = parts.findIndex((part) => isAbout(plain(part)));
  const start = Math.max(parts.slice(0, Math.max(place, 0)).join("").length - LEAD_IN, 0);
  const end = start + LONGEST_PASSAGE;
  const quoted = text.slice(start, end).toWellFormed();
  return `${start > 0 ? "…" : ""}${quoted}${end < text.length ? "…" : ""}`;
}
