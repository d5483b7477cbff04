import { Glossary, words } from "../text/word-list.ts";

export interface Unit {
  /** Amounts of one dimension convert by their factors. */
  dimension: string;
  factor: number;
  /** For money: the currencies that it may mean, or none when it may mean any. */
  currencies?: string[];
}

const unit = (dimension: string, factor: number, list: string): [Unit, string] => [
  { dimension, factor },
  list,
];
const money = (codes: string, list: string, factor = 1): [Unit, string] => [
  { dimension: "money", factor, currencies: codes ? codes.split(" ") : undefined },
  list,
];

const DOLLARS = "USD CAD AUD NZD SGD HKD TWD MXN";
const NAMED_CURRENCIES = new Set([...DOLLARS.split(" "), "EUR", "GBP", "INR", "CNY", "JPY"]);
/** Codes that are also everyday words in lower case. */
const WORD_LIKE_CODES = /ALL|TRY|TOP|CUP|PEN|GEL|MAD|BOB|SOS|MOP|RON|COP|BAM|AMD|DOP|YER|MGA/;

const CURRENCIES: [Unit, string][] = [
  money(DOLLARS, "$"),
  money("USD", "usd, us ?$, usd ?$"),
  money("CAD", "cad, ca?$"),
  money("AUD", "aud, au?$"),
  money("NZD", "nzd, nz$"),
  money("SGD", "sgd, s$"),
  money("HKD", "hkd, hk$, 港币, 港元"),
  money("TWD", "twd, ntd, nt$, 新?台币"),
  money("MXN", "mxn, mx$"),
  money("BRL", "r$"),
  money("EUR", "€, eur"),
  money("GBP", "£, gbp"),
  money("INR", "₹, inr"),
  money("INR PKR LKR NPR", "rs.?"),
  money("CNY JPY", "¥"),
  money("CNY", "cny, rmb, cn¥, 人民币"),
  money("JPY", "jpy, jp¥"),
  money("KRW", "₩"),
  money("RUB", "₽"),
  ...Intl.supportedValuesOf("currency")
    .filter((code) => !NAMED_CURRENCIES.has(code) && !WORD_LIKE_CODES.test(code))
    .map((code) => money(code, code.toLowerCase())),
];

export const UNITS_BEFORE = new Glossary<Unit>([
  ...CURRENCIES,
  unit("percent", 1, "百分之"),
  unit("age", 1, "ages?, aged, age of"),
]);

export const UNITS_AFTER = new Glossary<Unit>([
  ...CURRENCIES,
  money(DOLLARS, "dollars?, bucks?"),
  money("USD", "us dollars?, 美元, 美金, 刀"),
  money("EUR", "euros?, 欧元"),
  money("GBP", "quid, pounds? sterling, 英镑"),
  money("INR PKR LKR NPR", "rupees?, 卢比"),
  money("CNY TWD HKD", "yuan, 元, 圆, 块钱?"),
  money("JPY", "yen, 日元, 日圆"),
  money("", "cents?, ¢, paise, pence, 分钱, 美分", 0.01),
  money("CNY", "毛钱?, 角", 0.1),
  unit("mass", 0.001, "mcg, μg, ug, micrograms?, 微克"),
  unit("mass", 1, "mgs?, milligrams?, 毫克"),
  unit("mass", 1e3, "g, gms?, grams?, 克, 公克"),
  unit("mass", 5e5, "斤"),
  unit("mass", 1e6, "kgs?, kilos?, kilograms?, 千克, 公斤"),
  unit("mass", 28_349.5, "oz, ounces?, 盎司"),
  unit("mass", 453_592, "lbs?, pounds?, 磅"),
  unit("volume", 1, "ml, cc, millilit(er|re)s?, 毫升"),
  unit("volume", 1e3, "l, lit(er|re)s?, 公?升"),
  unit("volume", 29.5735, "fl.? ?oz, fluid ounces?, 液量盎司, 液体盎司"),
  unit("length", 1, "mm, millimet(er|re)s?, 毫米"),
  unit("length", 10, "cm, centimet(er|re)s?, 厘米, 公分"),
  unit("length", 25.4, "inch(es)?, 英寸"),
  unit("length", 304.8, "ft, foot, feet, 英尺"),
  unit("length", 1e3, "met(er|re)s?, 米"),
  unit("iu", 1, "iu, international units?, 国际单位"),
  unit("energy", 1, "kcal, calories?, 千卡, 大卡, 卡路里"),
  unit("power", 1, "w, watts?, 瓦"),
  unit("charge", 1, "mah, 毫安时?"),
  unit("storage", 1, "gb"),
  unit("storage", 1e3, "tb"),
  unit("piece", 1, "cap(sule|let)?s?, v ?caps, tab(let)?s?, soft ?gels?, gumm(y|ies), pills?"),
  unit("piece", 1, "chew(able)?s?, lozenges?, count, ct, pieces?, pcs, 粒, 片, 颗, 锭, 丸, 枚"),
  unit("piece", 1, "sachets?, packets?, sticks?, 个?软?胶囊, 支, 条"),
  unit("scoop", 1, "scoops?, 平?勺, 匙"),
  unit("spoon", 1, "teaspoons?, tsp, 茶匙"),
  unit("spoon", 3, "tablespoons?, tbsp, 汤匙, 大勺"),
  unit("drop", 1, "drops?, sprays?, pumps?, 滴"),
  unit("serving", 1, "servings?, doses?, portions?, 份"),
  unit("pack", 1, "bottles?, box(es)?, packs?, jars?, tubs?, bags?, units?, pairs?, cans"),
  unit("pack", 1, "of (them|these|those), 瓶, 盒, 罐, 袋, 包, 件, 桶, 箱, 套"),
  unit("times", 1, "times?, (x|×) ?(daily|a day|per day|/day), 次, 回, 遍, 顿"),
  unit("duration", 1 / 86_400, "seconds, 秒钟?"),
  unit("duration", 1 / 1440, "minutes?, mins?, 分钟"),
  unit("duration", 1 / 24, "hours?, hrs?, 个?小时"),
  unit("duration", 1, "days?, (business|working) days?, nights?, 天, 日, 个?工作(日|天)"),
  unit("duration", 7, "weeks?, 周, 个?(星期|礼拜)"),
  unit("duration", 30, "months?, 个月"),
  unit("duration", 365, "years?, 年"),
  unit("age", 1, "(years?|yrs?) (old|of age)s?, 周?岁"),
  unit("percent", 1, "%, per ?cent"),
  unit("tenths", 1, "折"),
]);

/** They may stand between a number and its unit: "60 veggie capsules". */
export const UNIT_ADJECTIVES = words(`
  veg, veggie, vegetarian, vegan, vegetable, chewable, soft, small, mini, coated, liquid, level
  heaping, rounded, more, extra, full, whole, large, daily, 小, 大`);

/** A number after one of these is part of a name. */
export const NUMBERED_NAMES = words(`
  omega, type, vitamin [a-k], coq, mk, step, option, number, no., #, top
  欧米伽, 奥米加, 欧米茄, 第, 每, 这, 那, 哪, 另, 同, 任, 上, 下, 唯, 统, 其中, 这样, 这么`);

export type Bound = "about" | "under" | "over" | "from";

export const BOUNDS_BEFORE = new Glossary<Bound>([
  ["about", "about, around, roughly, approx(imately|.)?, nearly, almost, close to, some, circa"],
  [
    "about",
    "in the (region|ballpark|neighbou?rhood) of, something like, more or less, just shy of",
  ],
  [
    "under",
    "not (cost |be |take )?(more than|over|exceed), 不会超过, 不(要|能|可|宜|得)超过, 别超过, 不高于",
  ],
  ["about", "not get much change from"],
  ["about", "大?约(为|是|合|需|要|有)?, (大概|差不多)(是|要|有|需要)?, 将近, 接近, 近, ≈, [∼〜]"],
  [
    "under",
    "under, below, less than, up to, at most, within, no more than, change from, cheaper than, <, ≤",
  ],
  ["under", "不到, 不足, 低于, 少于, 不超过, 最多, 最高"],
  ["over", "over, above, more than, at least, exceeds?, upwards of, >, ≥"],
  ["over", "超过, 高于, 多于, 至少, 满, 超出"],
  ["from", "from, start(s|ing)? (at|from), as low as, 最低, 起价, 低至, 从"],
]);

export const BOUNDS_AFTER = new Glossary<Bound>([
  ["about", "range, 这个价位, or so, ish, give or take, 左右, 上下, 出头"],
  [
    "under",
    "or (less|under|below), and under, at (the )?most, max(imum)?, tops, 封顶, 以内, 以下, 之内, 内, 不到",
  ],
  ["over", "or (more|over|above), and (up|over|above), +, 及?以上"],
  ["from", "起, onwards?"],
]);

export const NUTRIENTS = new Glossary<string>([
  ...["a", "b6", "b12", "c", "e"].map((name): [string, string] => [
    name,
    `vitamin ${name}, 维(生素|他命)? ?${name}`,
  ]),
  ["d", "vitamin d3?, d3, 维(生素|他命)? ?d3?"],
  ["k", "vitamin k2?, k2, 维(生素|他命)? ?k2?"],
  ["zinc", "zinc, 锌"],
  ["iron", "iron, 铁"],
  ["calcium", "calcium, 钙"],
  ["magnesium", "magnesium, 镁"],
  ["sodium", "sodium, 钠"],
  ["biotin", "biotin, 生物素"],
  ["folate", "folate, folic acid, 叶酸"],
  ["melatonin", "melatonin, 褪黑素"],
  ["caffeine", "caffeine, 咖啡因"],
  ["collagen", "collagen, 胶原蛋白"],
  ["protein", "protein, 蛋白质"],
  ["sugar", "sugars?, 糖"],
  ["epa", "epa"],
  ["dha", "dha"],
]);

export const ROUNDING = words(`
  round(ed|ing), round (figures|numbers), ballpark, to the nearest, near enough
  (roughly|approximately)[.!], (大概|差不多)[。!], 四舍五入, 取整, 凑整`);

/** They end like a bound, and the amount after them is exact. */
export const FALSE_BOUNDS = words(`
  (adds?|added|adding|comes?|sums?|totals?|rings?|gone|went|risen|jumped|moved|crept|back) up to
  no more and no less than
  (hand|fork)(s|ing)? over`);

/** Their numbers measure nothing. */
export const NUMBER_IDIOMS = words(`
  第二天, (放|摆|凑|搭|咱们?|我们|放在|摆在|凑在)一块, 一块(比|看|挑|选|吃|用|服|下单|商量)
  50/50, fifty fifty, (nine|9) times out of (ten|10), 24 hours a day, 24小时都?在
  [0-9][0-9]?(st|nd|rd|th) birthday, [0-9][0-9]?岁生日, new year 20[0-9][0-9]
  [了好老]半天, 半斤八两, 五花八门, 三天两头, 一年四季, 一天到晚, 一天两天的事
  (一日)?三餐要?按时
  thanks a (million|ton), one in a million, million dollar question, (my|your) two cents
  a (million|thousand) (thanks|times|apologies|questions|options|choices)
  100% (understand|understandable|agree|get|right|with you|up to you|your|honest|fair), i 100%
  (100%|百分之?百)地?(理解|同意|支持|尊重)
  24/7, 100% (sure|certain|confident), (i am|you are) 100%
  (100%|百分之?百)地?(确[定认]|肯定|保证)
  (一日)?三餐(规律|均衡|定时|正常), (规律|均衡)的?(一日)?三餐, 一分钱一分货, 花一分钟`);
