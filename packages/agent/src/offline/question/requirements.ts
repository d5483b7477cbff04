import { anyOf, everyMatch, without } from "../text.ts";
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

export interface Diet {
  name: string;
  asked: RegExp;
  stated: RegExp;
}

export interface Group {
  asked: RegExp;
  /** How a listing speaks of it. */
  mentioned: RegExp;
  /** Whether a product suits it is a question for a doctor. */
  medical: boolean;
}

const DIETS: Diet[] = [
  { name: "vegan", asked: anyOf("vegan, [纯全]素(?:食者?)?"), stated: anyOf("vegan, [纯全]素") },
  {
    name: "vegetarian",
    asked: anyOf("vegetarian, 素食(?:主义)?者?, 吃素"),
    stated: anyOf("vegetarian, vegan, 素食, [纯全]素"),
  },
  { name: "halal", asked: anyOf("halal, 清真"), stated: anyOf("halal, 清真") },
  { name: "kosher", asked: anyOf("kosher, 犹太洁食"), stated: anyOf("kosher, 洁食") },
];

const group = (asked: string, mentioned: string, medical = true): Group => ({
  asked: anyOf(asked),
  mentioned: anyOf(mentioned),
  medical,
});

const PREGNANCY = "pregnant, pregnancy, 怀孕了?, 孕妇, 孕期, 备孕";
const NURSING = "breast ?feeding, breastfeeding, nursing(?! bra| top), lactating, 哺乳期?, 喂奶";
const MEDICINES =
  `medication, medicine, meds, drug, warfarin, blood thinner, antibiotic, antidepressant,
  sedative, insulin, statin, metformin, birth control`.replace(/,\s+/g, "|");
const ILLNESSES = `diabetes|kidney|liver|heart|thyroid|blood pressure|hypertension|epilepsy|asthma|cancer`;
const ILLNESSES_ZH = "糖尿病|高血压|肾病|肝病|心脏病|甲亢|甲减|癫痫|哮喘";
const CHILDREN =
  "kid, child, children, toddler, baby, babies, infant, teen, teenager, 儿童, 孩子, 小孩, 宝宝, 婴儿";

const GROUPS: Group[] = [
  group(PREGNANCY, `${PREGNANCY}, prenatal, maternity, 孕`),
  group(NURSING, `${NURSING}, lactation`),
  group(
    `(?:im on|am on|i take|taking|with) (?:[a-z]+ ){0,2}(?:${MEDICINES}), 在(?:吃|服用?)…(?:药|华法林),
      [和与跟]…(?:药|华法林|抗生素)物?(?:一起|同)[吃服]?`,
    `${MEDICINES}, anticoagulant, 药, 抗生素`,
  ),
  group(
    `(?:i have|ive got|has|with|safe for) (?:[a-z]+ ){0,2}(?:${ILLNESSES})(?: disease| problem| condition)?,
      diabetic, 有(?:${ILLNESSES_ZH}), (?:${ILLNESSES_ZH})(?:患者|人|的人|能|可以)`,
    `${ILLNESSES}, diabetic, disease, condition, ${ILLNESSES_ZH}, 患, 疾病`,
  ),
  group(
    `${CHILDREN}, (?:1[0-7]|\\d) (?:year|yr|month)s? old, (?<!\\d)(?:1[0-7]|\\d) ?岁`,
    `${CHILDREN}, under 1\\ds?, 未成年, 青少年, 岁以下`,
    false,
  ),
];

const KNOWN = `(?:${SUBSTANCES.map(({ names }) => names.source).join("|")})`;
const LIST = `(?:${KNOWN}(?:, ?| and | or |, and |[、和或与]))*`;
const ENGLISH_THINGS = `(${LIST}(?:tree |added |artificial )?[a-z]+)`;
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
const ABOUT_SELF = anyOf("im, i am, i have, i take, 我");

/** The requirements in plain text, and the text without them. */
export function takeRequirements(text: string): { requirements: Requirement[]; rest: string } {
  const requirements: Requirement[] = [];
  let rest = text;
  for (const pattern of [...ALLERGIES, ...ABSENCES]) {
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
  for (const group of GROUPS) {
    const words = group.asked.exec(rest)?.[0];
    if (!words) continue;
    // A child is often part of what is sought, as in "baby monitor", and says nothing of the shopper.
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
  return { requirements, rest };
}

export function avoid(word: string, isAllergy: boolean): Requirement {
  const known = substanceOf(word);
  return {
    kind: "without",
    substance: known ?? substance(word.replace(/[^\p{L}\p{N} ]|s$/gu, "") || "nothing"),
    words: /[a-z]/.test(word) ? `without ${word}` : `不含${word}`,
    strict: isAllergy || (known !== undefined && !known.isMaterial),
    lasting: isAllergy,
  };
}
