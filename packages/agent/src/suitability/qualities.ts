import { anyOf } from "../plain-text.ts";
import { type Substance, substance } from "./substances.ts";

/** Listings name a quality where it is present and seldom deny it, as with a material. */
const quality = (names: string, signs = ""): Substance =>
  substance(names, signs, { isMaterial: true });

export const QUALITIES: Substance[] = [
  quality("(?<!not )spicy, 辣", "chill?i, chill?ies, jalapeno, sriracha, hot sauce, [泡剁藤]椒"),
  quality("(?<!not )sweet, 甜", "sweetened, candy, honey, 蜜, 冰糖, 糖果"),
  quality("(?<!not )salty, salt, 咸, 盐", "salted"),
  quality("(?<!not )sour, (?<![叶氨基肪尿乳碳肌磺])酸"),
  quality("(?<!not )bitter, 苦"),
  quality("(?<!not )greasy, (?<!not )oily, 油腻, 油炸", "fried"),
  quality("(?<!not )fizzy, (?<!not )carbonated, 碳酸, 气泡", "sparkling, soda, cola, 汽水, 可乐"),
  quality("(?<!not )scented, 香味", "perfumed"),
];

/** Their names as a shopper says them, "not" before them included. */
const NAMES = `(?:${QUALITIES.map(({ names }) => names.source.replaceAll("(?<!not[ _-])", "")).join("|")})`;
const NOT_A_THING =
  anyOf(`to, too, very, so, sure, really, now, yet, bad, quite, what, for, me, my, in, made, an?,
  any, anything,
  the, it, this, that, these, those, them, [a-z]+ one, expensive, pricey, interested`).source;
const DEGREE = "(?:too |very |so )?";

/** Each captures a quality that the shopper does not want. */
export const UNWANTED = [
  new RegExp(
    `\\b(?:not|non|no|nothing|isnt|arent|dont (?:want|like)(?: anything)?)[ -]${DEGREE}(${NAMES})`,
    "u",
  ),
  // "辣不辣" and "要不要" only ask, and "酸奶" is a food, not a taste.
  new RegExp(
    `(?:(?<!${NAMES}|要)不(?:要|想要|喜欢|[能爱想]?[吃喝]|带|加)?(?:太|那么|怎么)?|无|怕)(${NAMES})(?![奶菜条瓜品])味?`,
    "u",
  ),
  // Any other word, where the sentence leaves no doubt: "不锈钢" and "睡不着" negate nothing.
  new RegExp(
    `\\b(?:(?:that is|thats|that are|but) not|that isnt|that arent) ${DEGREE}(?!(?:too|very|so|expensive|pricey|for|sure|an?|the|in|made|this|that)\\b)([a-z]+)`,
    "u",
  ),
  new RegExp(
    `(?:\\b(?:dont|do not) (?:want|like)|\\b(?:anything but|other than|except|not interested in)|(?:^(?:no )?|, )not|(?:something|anything|but) not for) (?:any |an? |the )?(?!${NOT_A_THING})([a-z]+(?: (?!please)[a-z]+(?=[,.!]|$))?)`,
    "u",
  ),
  /(?<!要)不想?要[太带有含]?(?![太带有含贵了紧这那它第别其])([^,。?!的吗了 ]{1,6})(?=[的了,。!]|$)/u,
  /(?<=^|[有要个款点些荐找买, ])不太?(?![错同贵少好对行用要])(\p{sc=Han})的/u,
];
