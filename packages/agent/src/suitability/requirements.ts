import { anyOf, everyMatch, without } from "../plain-text.ts";
import { DIETS, type Diet, GROUPS, type Group, ON_MEDICINE } from "./groups.ts";
import { takeInteraction } from "./interactions.ts";
import { QUALITIES, UNWANTED } from "./qualities.ts";
import { SUBSTANCES, type Substance, substance, substanceOf } from "./substances.ts";

/** What a product must be, for this shopper, before it may be suggested. */
export type Requirement = {
  /** As the shopper put it. It helps a search find products that say so. */
  words: string;
  /** A product whose listing is silent on it is not suggested. */
  strict: boolean;
  /** It describes the shopper, so it holds for the rest of the conversation. */
  lasting: boolean;
} & (
  | { kind: "without"; substance: Substance }
  | { kind: "diet"; diet: Diet }
  | { kind: "group"; group: Group }
);

const KNOWN = `(?:${SUBSTANCES.map(({ names }) => names.source).join("|")})`;
/** Bounded, since some names belong to two substances and each repeat doubles the ways to match. */
const LIST = `(?:${KNOWN}(?:, ?| and | or |, and |[、和或与])){0,5}`;
/** In "allergic to fish, what can I take?" the list has ended. */
const NEXT_CLAUSE = anyOf(
  "i, im, we, what, which, is, are, do, does, can, so, please, show, need, want, looking, recommend",
).source;
const ENGLISH_THINGS = `(${LIST}(?!(?<=, ?| and )${NEXT_CLAUSE})(?:tree |added |artificial )?[a-z]+)`;
/** Each captures what is to be avoided. */
const ALLERGIES = [
  new RegExp(`(?:allergic|allergy|intolerant|sensitive) to ${ENGLISH_THINGS}`, "u"),
  new RegExp(`(?:cant|cannot|dont|do not) (?:eat|have|drink|tolerate) (${LIST}${KNOWN})`, "u"),
  new RegExp(`(${LIST}${KNOWN}) ?(?:allerg(?:y|ies)|intoleran(?:t|ce)|不耐受?)`, "u"),
  /对([^,。?对]{1,12}?)过敏/u,
  new RegExp(`(${LIST}${KNOWN})过敏`, "u"),
  new RegExp(`不能?[吃喝](${LIST}${KNOWN})`, "u"),
];
const ABSENCES = [
  new RegExp(
    `(?:without|free (?:of|from)|(?:doesnt|does not|dont) contain) (?:any |a |the )?${ENGLISH_THINGS}`,
    "u",
  ),
  new RegExp(`(?:\\bno |\\bnon[ -]|(?<!含)不含有?|不要|(?<!有)没有|无)(${LIST}${KNOWN})`, "u"),
  new RegExp(`(${LIST}${KNOWN})[ -]?free\\b`, "u"),
  /(?<!含)不含有?([^,。?的吗]{1,6})的/u,
];
const SEPARATOR = /,| and | or |[、和或与]/;
const ABOUT_SELF = anyOf("im, i am, i have, i take, 我, 怀孕了, 在[吃服]");

/** The requirements in plain text, and the text without them. */
export function takeRequirements(text: string): { requirements: Requirement[]; rest: string } {
  const requirements: Requirement[] = [];
  let rest = text;
  for (const pattern of [...ALLERGIES, ...ABSENCES, ...UNWANTED]) {
    const lasting = ALLERGIES.includes(pattern);
    const words = everyMatch(rest, pattern).flatMap((match) => match[1]?.split(SEPARATOR) ?? []);
    requirements.push(
      ...words.filter((word) => word.trim()).map((word) => avoid(word.trim(), lasting)),
    );
    rest = without(rest, pattern);
  }

  const lasting = ABOUT_SELF.test(text);
  for (const diet of DIETS) {
    const words = diet.asked.exec(rest)?.[0];
    if (words) requirements.push({ kind: "diet", diet, words, strict: true, lasting });
    rest = without(rest, diet.asked);
  }
  const interaction = takeInteraction(rest);
  for (const words of interaction.drugs) {
    requirements.push({ kind: "group", group: ON_MEDICINE, words, strict: true, lasting });
  }
  rest = interaction.rest;
  for (const group of GROUPS) {
    const words = everyMatch(rest, group.asked)
      .map(([words]) => words)
      .join(" ");
    if (!words) continue;
    // A child is often part of what is sought,
    // as in "baby monitor", and says nothing of the shopper.
    const { medical } = group;
    requirements.push({
      kind: "group",
      group,
      words,
      strict: medical,
      lasting: lasting && medical,
    });
    rest = without(rest, group.asked);
  }
  const unique = new Map(requirements.map((one) => [one.words, one]));
  return { requirements: [...unique.values()], rest };
}

export function isMedical(requirement: Requirement): boolean {
  return requirement.kind === "group" && requirement.group.medical;
}

/** "酸" is a taste, and "酸奶" is not. */
function isWhole(names: RegExp, word: string): boolean {
  return names.exec(word)?.[0] === word;
}

export function avoid(word: string, isAllergy: boolean): Requirement {
  const known = substanceOf(word) ?? QUALITIES.find(({ names }) => isWhole(names, word));
  return {
    kind: "without",
    substance: known ?? substance(word.replace(/[^\p{L}\p{N} ]|s$/gu, "") || "nothing"),
    words: /[a-z]/.test(word) ? `without ${word}` : `不含${word}`,
    strict: isAllergy || (known !== undefined && !known.isMaterial),
    lasting: isAllergy,
  };
}
