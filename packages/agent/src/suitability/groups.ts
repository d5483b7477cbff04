import { anyOf } from "../plain-text.ts";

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

export const DIETS: Diet[] = [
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
  "medication|medicine|meds|drug|warfarin|blood thinner|antibiotic|antidepressant|sedative|" +
  "insulin|statin|metformin|birth control";
const ILLNESSES = `diabetes|kidney|liver|heart|thyroid|blood pressure|hypertension|epilepsy|asthma|cancer`;
const ILLNESSES_ZH = "糖尿病|高血压|肾病|肝病|心脏病|甲亢|甲减|癫痫|哮喘";
export const ILLNESS =
  anyOf(`diabetes, diabetic, blood pressure, hypertension, epilepsy, asthma, cancer, depression,
  arthritis, (?:kidney|liver|heart|thyroid) (?:disease|problem|failure|stone), ${ILLNESSES_ZH}, 癌,
  抑郁, 关节炎`);
const BABIES = "baby, babies, infant, newborn, 宝宝, 婴儿, 婴幼儿";
const CHILDREN = "kid, child, children, toddler, 儿童, 孩子, 小孩";
const TEENS = "teen, teenager, 青少年";
const MINORS = "under 1\\ds?, 未成年, 岁以下";

export const CHILD = anyOf(`${BABIES}, ${CHILDREN}`);

/** What these shoppers take, their baby gets. */
export const MOTHERS: Group[] = [
  group(PREGNANCY, `${PREGNANCY}, prenatal, maternity, 孕`),
  group(NURSING, `${NURSING}, lactation`),
];

export const ON_MEDICINE = group(
  `(?:im on|am on|i take|taking|with) (?:(?!with )[a-z]+ ){0,2}(?:${MEDICINES}), 在(?:吃|服用?)…(?:药|华法林),
      [和与跟]…(?:药|华法林|抗生素)物?(?:一起|同)[吃服]?`,
  `${MEDICINES}, anticoagulant, 药, 抗生素, 华法林`,
);

export const GROUPS: Group[] = [
  ...MOTHERS,
  ON_MEDICINE,
  group(
    `(?:i have|ive got|has|with|safe for) (?:[a-z]+ ){0,2}(?:${ILLNESSES})(?: disease| problem| condition)?,
      diabetic, 有(?:${ILLNESSES_ZH}), (?:${ILLNESSES_ZH})(?:患者|人|的人|能|可以)`,
    `${ILLNESSES}, diabetic, disease, condition, ${ILLNESSES_ZH}, 患, 疾病`,
  ),
  group(`${BABIES}, \\d+ months? old`, `${BABIES}, ${MINORS}`, false),
  group(
    `${CHILDREN}, (?<!\\d)(?:1[0-7]|\\d) ?(?:-?(?:year|yr)s? old|岁)`,
    `${CHILDREN}, ${MINORS}`,
    false,
  ),
  group(TEENS, `${TEENS}, ${MINORS}`, false),
];

const AGES = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const AGES_ZH = "一 两 三 四 五 六 七 八 九 十 十一 十二 十三 十四 十五 十六 十七".split(" ");

const IS_AGED =
  /\b(son|daughter|boy|girl|kid|child|he|she)(?: is|s| who is|, aged?| aged) (1[0-7]|\d)\b(?![ -]?(?:year|yr|month|week|kg|lb|pound|f[eo]*t|[.,]\d))/g;

/** A child's age only. */
export function withAgesInDigits(text: string): string {
  return text
    .replace(IS_AGED, "$1 $2 year old")
    .replace(
      /(?<![a-z]-)\b[a-z]+(?=[ -]years?[ -]old)|[一二两三四五六七八九十]+(?=岁)/gu,
      (word) => `${AGES.indexOf(word) + 1 || AGES_ZH.indexOf(word) + 1 || word}`,
    );
}
