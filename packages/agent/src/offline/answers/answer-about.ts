import { anyOf, holds, plain, termsOf, without, wordsOf } from "../../plain-text.ts";
import { ANY_DRUG, NAMED_DRUG } from "../../profile/rules/drugs.ts";
import { withoutBoilerplate } from "../../suitability/boilerplate.ts";
import { ON_MEDICINE } from "../../suitability/groups.ts";
import { COMBINING } from "../../suitability/interactions.ts";
import { passagesOf } from "../../suitability/product-passages.ts";
import { avoid, isMedical, type Requirement } from "../../suitability/requirements.ts";
import { SUBSTANCES } from "../../suitability/substances.ts";
import { verdictOn } from "../../suitability/verdict.ts";
import type { ProductDetail } from "../../tools/product-views.ts";
import type { Passage } from "../../tools/shelf.ts";
import { nameOf, paragraphs, quote } from "../markdown.ts";
import { DOSE } from "../passages/aspects.ts";
import { needsCare } from "../passages/needs-care.ts";
import { pickPassage } from "../passages/pick-passage.ts";
import { isColour } from "../question/colours.ts";
import * as cues from "../question/cues.ts";
import { PLACE } from "../question/read-question.ts";
import type { Reply, Situation } from "../situation.ts";
import { describeOptions } from "./describe-options.ts";

interface Answer {
  text: string;
  /** The listing does not say. */
  unknown?: boolean;
}

const COUNTED = anyOf(
  "\\d ?(?:[a-z]+ )?(?:capsule|tablet|softgel|gummies|chew|sachet|bag|stick|piece|count|ct|pack), \\d ?[粒片颗个袋条]",
);
const CONTAINS = anyOf("contain, have, has, any, is there, from, made (?:with|of), 含有?, 有");

/** Answers the question for each product, from its listing alone. */
export function answerAbout(ids: string[], situation: Situation): Reply {
  const { lookups, phrases, question, remembered } = situation;
  const products = lookups.read(ids);
  const requirements = requirementsAsked(situation);
  const answers = products.map((product) => {
    const name = nameOf(product, products);
    if (requirements.length > 0) return answerRequirements(product, name, requirements, situation);
    const { text, unknown } = answerFact(product, name, situation);
    const warnings = passagesAgainst(product, remembered)
      .map(quote)
      .filter((one) => !text.includes(one) && isDue(one, product, situation));
    return {
      text: paragraphs(text, warnings.length > 0 && phrases.warns(name), ...warnings),
      unknown,
    };
  });
  const isForDoctor =
    requirements.some(isMedical) ||
    products.some(
      (product, place) =>
        needsCare(product) &&
        // The other thing may be a drug that the rules do not know.
        ((COMBINING.test(question.text) && answers[place]?.unknown) ||
          (remembered.some(isMedical) && isDue(phrases.askDoctor, product, situation))),
    );
  const allSilent =
    products.length > 1 &&
    products.every((one, place) => answers[place]?.text === phrases.silent(nameOf(one, products)));
  const text = paragraphs(
    ...(allSilent ? [phrases.allSilent] : answers.map(({ text }) => text)),
    isForDoctor && phrases.askDoctor,
  );
  const cards = products.map(({ id }) => id);
  const isRepeat = cards.join() === situation.shown.join() && !text.includes(phrases.seeCard);
  return {
    text,
    cards: isRepeat ? [] : cards,
    offerPerson: answers.every(({ unknown }) => unknown),
  };
}

/** A warning is given once for a product, and again whenever the question is about taking it. */
function isDue(warning: string, product: ProductDetail, { question, replies }: Situation): boolean {
  const isOfTaking = [DOSE.asked, cues.USING, cues.SAFETY, cues.CAUTIONS, COMBINING].some((cue) =>
    cue.test(question.text),
  );
  const name = nameOf(product);
  return isOfTaking || !replies.some((reply) => reply.includes(name) && reply.includes(warning));
}

/** "Does it contain soy?" is answered like "is it free of soy?". */
function requirementsAsked({ question: { text, requirements } }: Situation): Requirement[] {
  const verb = CONTAINS.exec(text);
  if (requirements.length > 0 || !verb || /how much|多少/.test(text)) return requirements;
  const object = text.slice(verb.index).split(" in the ")[0] ?? "";
  const words = SUBSTANCES.flatMap(({ names }) => names.exec(object)?.[0] ?? []);
  return [...new Set(words)].map((word) => avoid(word, false));
}

function passagesAgainst(product: ProductDetail, requirements: Requirement[]): Passage[] {
  const verdicts = requirements.map((requirement) => verdictOn(product, requirement));
  const against = verdicts.flatMap(({ says, passage }) => (says === "against" ? passage : []));
  return [...new Map(against.map((passage) => [passage.text, passage])).values()];
}

function answerRequirements(
  product: ProductDetail,
  name: string,
  requirements: Requirement[],
  { phrases }: Situation,
): Answer {
  const against = passagesAgainst(product, requirements);
  const isByName = against.length > 0 && against.every(({ text }) => text === product.title);
  const animal = isByName && requirements.every(({ kind }) => kind === "diet") && animalIn(product);
  // A title quoted alone does not show why it answers.
  if (animal) return { text: phrases.namesAnimal(name, animal) };
  if (against.length > 0) {
    // The rules do not know every drug's class, so any caution about drugs may be the one.
    const isOnMedicine = requirements.some((one) => "group" in one && one.group === ON_MEDICINE);
    const onDrugs = isOnMedicine ? cautionsOf(product).filter(namesDrug) : [];
    const others = onDrugs.filter(({ text }) => !against.some((one) => one.text.includes(text)));
    return {
      text: paragraphs(phrases.warns(name), ...new Set([...against, ...others].map(quote))),
    };
  }

  const stated = requirements.flatMap((one) => verdictOn(product, one).passage ?? []);
  const unknown = stated.length < requirements.length;
  // Whatever else it warns of matters to someone who asks whether it suits them.
  const cautions = requirements.some(({ kind }) => kind === "group") ? cautionsOf(product) : [];
  const quotes = [...new Set([...stated, ...cautions].map(quote))];
  const opening = unknown
    ? [phrases.silent(name), quotes.length > 0 && phrases.saysOnly]
    : [phrases.says(name)];
  return { text: paragraphs(...opening, ...quotes), unknown };
}

function namesDrug({ text }: Passage): boolean {
  return NAMED_DRUG.test(plain(text)) || ANY_DRUG.test(plain(text));
}

function animalIn({ title }: ProductDetail): string | undefined {
  const animal = SUBSTANCES.filter(({ notIn }) => notIn);
  return animal.map(({ sources }) => sources.exec(plain(title))?.[0]).find(Boolean);
}

function answerFact(product: ProductDetail, name: string, situation: Situation): Answer {
  const { question, phrases } = situation;
  const { text, topic, asksFact } = question;
  const quoting = (passages: Passage[], otherwise = phrases.silent(name)): Answer =>
    passages.length > 0
      ? { text: paragraphs(phrases.says(name), ...passages.map(quote)) }
      : { text: otherwise, unknown: true };

  const hasOptions = product.variants.length > 1;
  const isCounted = (name = ""): boolean => cues.COUNT.test(text) && COUNTED.test(plain(name));
  const asksOptions =
    cues.OPTIONS.test(text) ||
    isColour(topic) ||
    cues.FLAVOUR.test(topic) ||
    isCounted(product.variants[0]?.title);
  if (cues.PRICE.test(text) || (hasOptions && asksOptions)) {
    return { text: describeOptions(product, name, situation) };
  }
  if (cues.STOCK.test(text)) {
    return { text: product.soldOut ? phrases.markedSoldOut(name) : phrases.noStockData(name) };
  }
  if (cues.CAUTIONS.test(text)) return quoting(cautionsOf(product), phrases.noCautions(name));

  const cautions = cues.SAFETY.test(text) ? cautionsOf(product) : [];
  if (cautions.length > 0 && !topic) return quoting(cautions);
  const counted = [product.variants[0]?.title, product.title].find(isCounted);
  if (counted) return quoting([{ label: null, text: counted }]);

  // A dose is a number of tablets too.
  const passages = passagesOf(product).filter((one) => !cues.COUNT.test(text) || !isDose(one));
  const title = termsOf(`${product.title} ${product.variants.map(({ sku }) => sku).join(" ")}`);
  const onlyNames = wordsOf(topic).every((word) => holds(title, word));
  if (cues.OVERVIEW.test(text) ? onlyNames : !asksFact && !topic) {
    const prose = passages.filter(
      ({ label, text }) => !label && !product.cautions?.includes(text) && !text.endsWith("?"),
    );
    const opening = (prose.length > 0 ? prose : passages).slice(0, 2);
    return opening.length > 0
      ? quoting(opening)
      : { text: describeOptions(product, name, situation) };
  }
  if (product.brand) passages.push({ label: phrases.brand, text: product.brand });
  const asked = without(text, PLACE);
  const picked =
    pickPassage(asked, product.title, passages) ?? pickFromTitle(asked, product, onlyNames);
  if (picked || cautions.length === 0) return quoting(picked ? [picked] : []);
  const isNamed = cautions.some((one) =>
    wordsOf(topic).some((word) => holds(termsOf(one.text), word)),
  );
  if (isNamed) return quoting(cautions);
  return {
    text: paragraphs(phrases.silent(name), phrases.saysOnly, ...cautions.map(quote)),
    unknown: true,
  };
}

/** Many listings give the count or the flavor in the title alone. */
function pickFromTitle(
  question: string,
  { title }: ProductDetail,
  onlyNames: boolean,
): Passage | undefined {
  return onlyNames ? pickPassage(question, title, [{ label: null, text: title }]) : undefined;
}

function isDose({ label, text }: Passage): boolean {
  return DOSE.label.test(plain(label ?? "")) || DOSE.answer.test(plain(text));
}

function cautionsOf({ cautions = [] }: ProductDetail): Passage[] {
  return cautions.flatMap(withoutBoilerplate).map((text) => ({ label: null, text }));
}
