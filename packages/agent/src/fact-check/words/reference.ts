import { Glossary, words } from "../text/word-list.ts";

const ordinal = (place: number, english: string, chinese: string): [number, string] => [
  place - 1,
  `the ${english}, ${english} (one|option|product|item|pick), (option |number |#)${place}
   第 ?(${chinese}|${place}) ?(款|个|种|项)`,
];

/** Places in the list of products, counted from its end when negative. */
export const ORDINALS = new Glossary<number>([
  ordinal(1, "(first|1st)", "一"),
  ordinal(2, "(second|2nd)", "二"),
  ordinal(3, "(third|3rd)", "三"),
  ordinal(4, "(fourth|4th)", "四"),
  ordinal(5, "(fifth|5th)", "五"),
  [0, "the former, 前者"],
  [-1, "the latter, the last (one|option|product|item), 后者, 最后(一|那)(款|个)"],
]);

/** An ordinal before one of these counts something else. */
export const NOT_PRODUCTS = words(`
  days?, weeks?, months?, times?, doses?, trimester, orders?, few, two, three, thing, step, 月
  星期`);

export const RELATIVES = new Glossary<"cheapest" | "dearest" | "other">([
  ["cheapest", "the (cheapest|cheaper|least expensive|lowest priced|most affordable), 最便宜的"],
  ["cheapest", "较?便宜的那"],
  ["dearest", "the (priciest|pricier|dearer|(most|more) expensive), 最贵的, 较?贵的那"],
  ["other", "the other( one)?, 另外?一(款|个)"],
]);

export const PRONOUNS = words("it, its, this, that one, 它, 这款, 这个, 该(产品|商品), 本品, 此款");

export const EVERY = words(`
  both, (they|these)( are)? (all|each), all (of (them|these)|are|cost|three|four|five), 都, 均`);

export const PLURALS = words(`
  they, these, those, them, both, prices, options, either, all, each, total, together, others
  它们, 这些, 这?(几|两|三)款, 两者, 二者, 都, 一共, 合计, 总共, 其中`);

/** They bring products up without naming them. */
export const PRESENTING = words("here, below, found, everything, 以下, 下面, 找到, 这[里几]");

/** A product after one of these is only a yardstick. */
export const COMPARISONS = words(`
  (than|unlike|compared (to|with)|instead of|forget|skip|rather than|versus|vs.?)( the)?, 比
  相比于?, 不同于, 而不是, 而非, 不[选买]`);

/** After one of these, a word of some title is an ingredient or a purpose. */
export const OBJECT_LEADS = words(`
  of, with, contains?, has, have, provides?, includes?, plus, no, supports?, helps?, your, added
  how
  含有?, 添加了?, 补充, 富含, 有助于, 支持, 来源于`);

export const NAME_LEADS = words(`
  the, recommend, suggest, try, consider, choose, pick, get, buy, than, go with, by, over
  推荐, 建议, 选择?, 试试, 买, 比, 这款, 那款, 看看`);

export const NAME_FOLLOWERS = words(`
  is, are, costs?, sells?, comes?, has, contains?, one, at, goes, runs, retails
  的?(价格|售价|现价|原价), 卖, 是, 只要, 这款, 那款, 每, 要`);

/** They tie an amount to the name after it: "$12 for the Zinc". */
export const FORWARD_LINK =
  /^ ?(?:(?:each )?(?:for|in|on|buys(?: you)?|gets you|will get you|you (?:can )?get)(?: a bottle of)? |is the price (?:of|for) )?(?:the |an? |的?是|的|那款|(?:就)?(?:可以|能)买到?)? ?$/;

export const COORDINATION =
  /^[ ,)\ufffc]*(?:也好, ?|and|or|&|\+|\/|plus|和|与|及|跟|或|还是|加上?|、|,)[ ]*(?:the )?$/;

/** A phrase with one of these labels a line, and is no product's name. */
export const LABELS = words(`
  prices?, pricing, costs?, total, value, budget, savings?, discount, shipping, delivery, pick
  choice, option
  strength, count, weight, brand, benefits?, size, dos(e|age), deal, note, why, overall, 价, 费
  规格, 用量, 用法, 优惠, 推荐, 合计, 总
  预算, 选`);

/** Between two products, these leave the first as the subject. */
export const RELATIONS = words(
  "(to|over|like|from|of|beats|replaces)( the)?, ^是, [^还]是, 优于, 胜过, 替代, 类似于?",
);

/** They speak of some product among several, without saying which. */
export const INDEFINITES = words(`
  one (is|costs|at|for), another, (an?|one) ([a-z]* )?(option|product|item|pick), some, something
  there (is|are)
  start(s|ing)?, cheapest, lowest, highest, 一款, 有的, 最低, 最高`);

/** The talk goes on about what follows these. */
export const CONTRASTS = words("but, however, there is also, otherwise, 但是?, 不过, 可是");
