import { anyOf, everyMatch } from "../../plain-text.ts";

export interface Budget {
  minPrice?: number;
  maxPrice?: number;
  /** The codes that the shopper's word for money can mean. */
  currencies?: string[];
}

const CURRENCIES: [string, string[]][] = [
  [String.raw`\$|usd|dollars?|bucks|美元|美金`, ["USD", "CAD", "AUD", "NZD", "SGD", "HKD", "TWD"]],
  [String.raw`₹|rs\b\.?|inr|rupees?|卢比`, ["INR", "PKR", "LKR", "NPR"]],
  ["€|euros?|eur|欧元", ["EUR"]],
  ["£|gbp|quid|英镑", ["GBP"]],
  ["¥|rmb|cny|yuan|yen|人民币|块钱|元|块", ["CNY", "JPY", "TWD", "HKD"]],
];
const MONEY = CURRENCIES.map(([words]) => words).join("|");
const IN_WORDS: Record<string, number> = {
  five: 5,
  ten: 10,
  fifteen: 15,
  twenty: 20,
  thirty: 30,
  forty: 40,
  fifty: 50,
  "a hundred": 100,
};
const NUMBER = String.raw`(?:${Object.keys(IN_WORDS).join("|")})(?= (?:${MONEY})|[?.!]?$)|\d+(?:,\d{2,3})*(?:\.\d+)?(?:k\b|[千万])?|[一二两三四五六七八九十][一二两三四五六七八九十百千万零]*`;
const AMOUNT = `(?:(?:${MONEY}) ?)?(${NUMBER})(?: ?(?:${MONEY}))?`;
/** One amount, or a range of two. */
const AMOUNTS = new RegExp(`(?<![a-z\\d.])${AMOUNT}(?: ?(?:-|~|to|and|到|至) ?${AMOUNT})?`, "u");

const before = (list: string): RegExp => new RegExp(`${anyOf(list).source}[ :]*$`, "u");
const after = (list: string): RegExp => new RegExp(`^ ?${anyOf(list).source}`, "u");

const AT_MOST = [
  before(`under, below, less than, cheaper than, up to, within, at most, max, maximum, <=?,
    (?:no|not) (?:more than|over|above), budget(?: is| of)?(?: about| around)?, (?:spend|afford),
    不超过, 不要超过, 不到, 低于, 少于, 最多, 预算(?:是|在|只有|大概)?`),
  after("or less, or under, max, budget, 以内, 以下, 之内, 内, 的?预算"),
];
const AT_LEAST = [
  before("over, above, more than, at least, 超过, 高于, 至少"),
  after("or more, and up, 以上"),
];
const ROUGHLY = [before("around, about, roughly, 大约, 大概"), after("左右, 上下")];
const RANGE = [before("between, from"), after("之间")];
const NOT_MONEY =
  after(`mg, mcg, g, gram, kg, ml, l, iu, oz, lb, pound, cm, mm, inch, calorie, kcal,
  capsule, tablet, pill, serving, pack, year, month, week, day, hour, minute, s, %,
  [岁粒片克天个件袋瓶盒斤周年次款], 毫[克升], 微克, 公斤, 厘米, 小时`);

/** How far "around 50" reaches. */
const LEEWAY = 1.2;

/** The budget in plain text, and the text without it. */
export function takeBudget(text: string): { budget?: Budget; rest: string } {
  for (const match of everyMatch(text, AMOUNTS)) {
    const head = text.slice(0, match.index);
    const tail = text.slice(match.index + match[0].length);
    const currencies = CURRENCIES.find(([words]) => new RegExp(words).test(match[0]))?.[1];
    if (!currencies && NOT_MONEY.test(tail)) continue;

    const says = ([opening, closing]: RegExp[]): boolean =>
      Boolean(opening?.test(head) || closing?.test(tail));
    const [first = 0, second] = [match[1], match[2]].map((part) =>
      part ? numberOf(part) : undefined,
    );
    let range: Budget;
    if (second !== undefined && (currencies || says(RANGE)))
      range = { minPrice: first, maxPrice: second };
    else if (says(AT_MOST)) range = { maxPrice: first };
    // With no word for money, "over 50" is an age.
    else if (!currencies) continue;
    else if (says(AT_LEAST)) range = { minPrice: first };
    else range = { maxPrice: says(ROUGHLY) ? first * LEEWAY : first };

    const cues = [AT_MOST, AT_LEAST, ROUGHLY, RANGE];
    const trim = (part: string, side: number): string =>
      cues.reduce((rest, pair) => rest.replace(pair[side] ?? "", ""), part);
    return { budget: { ...range, currencies }, rest: `${trim(head, 0)} ${trim(tail, 1)}` };
  }
  return { rest: text };
}

const SCALES: Record<string, number> = { 十: 10, 百: 100, 千: 1000, k: 1000, 万: 10_000 };

function numberOf(text: string): number {
  const inWords = IN_WORDS[text];
  if (inWords) return inWords;
  if (/^\d/.test(text)) {
    return Number.parseFloat(text.replaceAll(",", "")) * (SCALES[text.at(-1) ?? ""] ?? 1);
  }
  let [total, digit, scale] = [0, 0, 10];
  for (const glyph of text.replaceAll("两", "二")) {
    const next = SCALES[glyph];
    if (next) [total, digit, scale] = [total + (digit || 1) * next, 0, next];
    else if (glyph === "零") scale = 10;
    else digit = "零一二三四五六七八九".indexOf(glyph);
  }
  // "一百五" is 150.
  return total + (digit * scale) / 10;
}
