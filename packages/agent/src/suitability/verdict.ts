import { anyOf, everyMatch, plain, without } from "../plain-text.ts";
import { DRUG_CLASSES } from "../profile/rules/drugs.ts";
import type { ProductDetail } from "../tools/product-views.ts";
import type { Passage } from "../tools/shelf.ts";
import { isAbsent } from "./absence.ts";
import { withoutBoilerplate } from "./boilerplate.ts";
import type { Diet, Group } from "./groups.ts";
import { passagesOf, sentencesOf } from "./product-passages.ts";
import type { Requirement } from "./requirements.ts";
import { SUBSTANCES, type Substance } from "./substances.ts";

/** What a listing says of a requirement. One word against it outweighs any for it. */
export type Verdict =
  { says: "for" | "against"; passage: Passage } | { says: "nothing"; passage?: undefined };

const ALLERGENS = anyOf("allergen, suitable for, dietary, 过敏原, 适用人群");
const NO_ALLERGENS = anyOf(
  "no (?:major|common) allergen, allergen free, 不含常见过敏原, 无常见过敏原",
);
const SHELL = anyOf("(?:vegan|vegetarian) (?:capsule|cap|softgel), 素食(?:软)?胶囊");
const DENIED_BEFORE = /(?:\bnot|\bnon|\bisnt|unsuitable|不适合|不适用于|不是|非)[^,.;。]{0,16}$/u;
const WARNING = anyOf(`not, avoid, consult, ask, doctor, physician, keep … (?:away|reach), caution,
  不宜, 不适, 不建议, 不可, 禁, 慎, 勿, 咨询, 避免, 留意, 远离`);
const SUITS = anyOf(
  "suitable, safe, designed for, made for, formulated for, ideal for, 适合, 适用, 专为",
);
const AUDIENCE = anyOf("suitable for, audience, age, age group, 适用人群, 适宜人群");
const OLDER = anyOf("adult, aged \\d+, from \\d+, 成人, 成年人, 岁");

export function verdictOn(product: ProductDetail, requirement: Requirement): Verdict {
  const title = { label: null, text: product.title };
  const own = passagesOf(product);
  // The first passage that decides is the one quoted, so the plainest come first.
  const passages = [
    ...own.filter(({ label }) => ALLERGENS.test(plain(label ?? ""))),
    title,
    ...own,
  ];
  if (requirement.kind === "without") {
    const { substance, strict, lasting } = requirement;
    // "Not Acme" names a brand, but a brand's name says nothing of an allergen.
    const brand = strict || lasting || !product.brand ? [] : [{ label: null, text: product.brand }];
    return onSubstance([...passages, ...brand], substance);
  }
  if (requirement.kind === "diet") return onDiet(passages, requirement.diet, title);
  return onGroup(passages, requirement, product);
}

function onSubstance(passages: Passage[], substance: Substance): Verdict {
  const { names, major, notIn } = substance;
  const diet = notIn && anyOf(notIn === "vegan" ? "vegan, [纯全]素" : "vegan, vegetarian, 素食");
  return decide(
    passages.find((passage) => mentions(passage, substance)),
    find(passages, (text) => everyMatch(text, names).some((match) => isAbsent(text, match))) ??
      find(passages, (text) => Boolean(major) && NO_ALLERGENS.test(text)) ??
      find(passages, (text) => diet !== undefined && stance(text, diet) === "for"),
  );
}

function onDiet(passages: Passage[], diet: Diet, title: Passage): Verdict {
  const isVegan = diet.name === "vegan";
  const ruledOut = SUBSTANCES.filter(({ notIn }) => notIn === diet.name || (isVegan && notIn));
  const hasAnimal = (passage: Passage): boolean => ruledOut.some((one) => mentions(passage, one));
  const denial = isVegan ? anyOf("vegan, vegetarian, 素食, [纯全]素") : diet.stated;
  const denied = find(passages, (text) => stance(text, denial) === "against");
  const stated = find(passages, (text) => stance(text, diet.stated) === "for");
  // A vegan product may well be "packed where milk is handled", but is not called whey.
  const suspects = stated ? (diet.stated.test(plain(title.text)) ? [] : [title]) : passages;
  return decide(denied ?? suspects.find(hasAnimal), stated);
}

function onGroup(
  passages: Passage[],
  { group, words }: { group: Group; words: string },
  product: ProductDetail,
): Verdict {
  const about = passages.filter(({ text }) =>
    withoutBoilerplate(text).some((part) => group.mentioned.test(plain(part))),
  );
  const warns = ({ text }: Passage): boolean =>
    sentencesOf(text)
      .map(plain)
      .some((sentence) => group.mentioned.test(sentence) && WARNING.test(sentence));
  const audience = passages.find(({ label }) => AUDIENCE.test(plain(label ?? "")));
  const fitsAge = audience && !group.medical ? coversAge(audience.text, words) : undefined;
  if (fitsAge === false) return decide(audience, undefined);
  if (fitsAge && audience && !WARNING.test(plain(audience.text))) {
    return decide(undefined, audience);
  }

  // What is made for a group still has cautions that name it: "keep out of children's reach".
  const madeFor = about.find(
    (one) => (one === audience || one.text === product.title) && !warns(one),
  );
  if (madeFor) return decide(undefined, madeFor);

  const warnings = about.filter((one) => product.cautions?.includes(one.text) || warns(one));
  // Of several warnings about medicines, the one about the shopper's own.
  const drugs = DRUG_CLASSES.filter((names) => names.test(words));
  const warned = find(warnings, (text) => drugs.some((names) => names.test(text))) ?? warnings[0];
  const isForOthers = !group.medical && audience && OLDER.test(plain(audience.text));
  return decide(
    warned ?? (isForOthers ? audience : undefined),
    about.find(({ text }) => SUITS.test(plain(text))),
  );
}

/** Nothing unless both give years. */
function coversAge(audience: string, asked: string): boolean | undefined {
  const age = Number(/\d+(?=[ -]?(?:year|yr|岁))/.exec(asked)?.[0]);
  const [first, second = Number.POSITIVE_INFINITY] = (audience.match(/\d+/g) ?? []).map(Number);
  if (first === undefined || Number.isNaN(age) || /month|个月/i.test(audience)) return undefined;
  if (/under|以下/i.test(audience)) return age < first;
  return /up to|以内/i.test(audience) ? age <= first : age >= first && age <= second;
}

function mentions({ label, text }: Passage, { sources }: Substance): boolean {
  // The label may be the denial: "Free from: milk, soy".
  const whole = plain(`${label ?? ""} ${text}`);
  return everyMatch(whole, sources).some((match) => !isAbsent(whole, match));
}

function stance(text: string, diet: RegExp): "for" | "against" | undefined {
  const body = without(text, SHELL);
  const matches = everyMatch(body, diet);
  if (matches.length === 0) return undefined;
  const isDenied = ({ index, 0: word }: RegExpExecArray): boolean =>
    DENIED_BEFORE.test(body.slice(0, index)) ||
    /^(?:\W*(?:no|false)\b|[^,;。]{0,4}(?:留意|注意|慎|不宜|不适))/u.test(
      body.slice(index + word.length),
    );
  return matches.some(isDenied) ? "against" : "for";
}

function find(passages: Passage[], test: (text: string) => boolean): Passage | undefined {
  return passages.find(({ label, text }) => test(plain(`${label ?? ""} ${text}`)));
}

function decide(against: Passage | undefined, stated: Passage | undefined): Verdict {
  if (against) return { says: "against", passage: against };
  return stated ? { says: "for", passage: stated } : { says: "nothing" };
}
