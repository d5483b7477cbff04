import type { Product, Variant } from "@askshelf/protocol";
import { agrees, agreesRounded } from "../numbers/agrees.ts";
import { combine, contentsOf, divide, multiply } from "../numbers/derived.ts";
import type { Measure } from "../numbers/measures.ts";
import { textOf } from "../subjects/facts.ts";
import type { Sentence } from "../subjects/sentence.ts";
import { variantsAt, variantsInMind, variantsNamed } from "../subjects/variants.ts";
import type { Span } from "../text/word-list.ts";
import { TOTALS } from "../words/dosing.ts";
import { POLICY_TOPICS } from "../words/grammar.ts";
import {
  ALL_OPTIONS,
  DIFFERENCE_AFTER,
  DIFFERENCE_BEFORE,
  DROPS_TO,
  EARLIER_AFTER,
  EARLIER_BEFORE,
  GAPS,
  KEEPING,
  PASSED_OVER,
  PER_PACK,
  PER_PORTION,
  PRICE_LEADS,
  TWO_PACKS,
} from "../words/money.ts";
import { EVERY } from "../words/reference.ts";
import { amountsOf, differencesOf, packCounts, portionsOf, pricesOf } from "./price-amounts.ts";

const BARE_LEAD =
  /^$|(?:^|[,;—] ?)(?:(?:and |so )?(?:it|that|this)(?: one)?(?: (?!also)[a-z]+){0,3} |(?:price|价格|售价)[:是为]? ?|(?:它|[这那][个款]?)?(?:[是卖才]|只?要) ?)$/;

const GAP_LEAD =
  /(?:difference|gap) between [^,;\d]*$|^(?:price )?(?:difference|gap|差价|价差)[^\d:]*: ?$/;

const RIVAL_LEAD = /\b(?:than|instead of|over) (?:[a-z]+ ){0,3}$/;
const ASIDES = /\([^()]*\)/g;
/** Between "the usual price" and its amount: "of the §§§ is". */
const OF_PRODUCT = /^(.* price) (?:of|for|on) [^,;]*?( (?:is|was) (?:only |just )?)$/;

/** "You will pay the regular $9" gives today's price. */
const PAID_NOW =
  /\b(?:(?:will|would) pay|is (?:now|back (?:to|at))) (?:the|its) [a-z]+ (?:price (?:of )?)?$/;
const SUPPOSING = /\b(?:without|otherwise|once|after|when|if)\b/;

const PAIRED = /pair|socks|shoes|boots|gloves|earrings|glasses|jeans|pants|shorts|[鞋袜]|手套/i;

export function isAmong(stated: Measure, amounts: number[]): boolean {
  return amounts.some((amount) => agrees(stated, amount));
}

/** The amount follows from the product's prices, in the sense that its sentence gives it. */
export function isTrueOf(product: Product, sentence: Sentence, stated: Measure): boolean {
  const { text } = sentence;
  const variants = variantsPriced(sentence, stated, product);
  const prices = pricesOf(variants, stated);
  if (
    (stated.bound !== "from" && DIFFERENCE_BEFORE.endsAt(text, stated.leadStart)) ||
    DIFFERENCE_AFTER.startsAt(text, stated.end) ||
    (GAP_LEAD.test(text.slice(0, stated.start).replace(ASIDES, "")) && !isAside(text, stated))
  ) {
    const gaps = differencesOf(sentence, stated, product);
    return isAmong(stated, gaps) && !isWrongWayRound(product, sentence, stated);
  }
  if (isGapOfChoice(product, sentence, stated)) return true;
  if (isEarlierPrice(sentence, stated)) {
    return isAmong(
      stated,
      amountsOf(
        variants.map(({ regularPrice }) => regularPrice),
        stated,
      ),
    );
  }
  const per = portionAt(sentence, stated);
  if (per) {
    const shares = combine(prices, portionsOf(product, per), divide);
    // 一份 may be a serving or a package.
    if (per === "一份" && isAmong(stated, prices)) return true;
    return shares.some((share) => agreesRounded(stated, share));
  }
  if (stated.bound === "from" && !stated.inRange) {
    const onOffer = pricesOf(
      variants.filter(({ soldOut }) => !soldOut),
      stated,
    );
    return isAmong(stated, [Math.min(...prices), Math.min(...onOffer)].filter(Number.isFinite));
  }
  const clause = sentence.clauses.at(stated.start);
  const isSummed = /^ (?:in (?:total|all)|altogether)\b/.test(text.slice(stated.end));
  const packs = sentence.measures.filter(
    ({ dimension, value, start, text }) =>
      dimension === "pack" &&
      value > 1 &&
      (sentence.clauses.at(start) === clause || (isSummed && start < stated.start)) &&
      (/(?:买|\bbuy )$/.test(sentence.text.slice(0, start)) || !isContents(product, text, value)),
  );
  const mayBeTotal =
    TOTALS.in(text) ||
    TWO_PACKS.in(text) ||
    sentence.discourse.quantity !== undefined ||
    sentence.measures.some((one) => one.dimension === "pack" || one.text.endsWith("份")) ||
    /\b(?:two|three|four|five|(?:buy|for) \d|\d ?[x×])(?![a-z])/.test(text);
  const totals =
    mayBeTotal && !isOfOnePack(sentence, stated)
      ? combine(prices, packCounts(sentence), multiply)
      : [];
  const isOnlyAmount = sentence.measures.filter((one) => one.dimension === "money").length === 1;
  if (isOnlyAmount && (EVERY.in(text) || ALL_OPTIONS.in(text)) && !TOTALS.in(EVERY.blank(text))) {
    // "The small and the large are both $9" is said of each.
    const named = variantsNamed(sentence, product);
    const each = named[1] ? named : ALL_OPTIONS.in(text) ? product.variants : [];
    if (each.some((variant) => !isAmong(stated, pricesOf([variant], stated)))) return false;
  }
  const isForSeveral =
    /^ for (?:two|three|four|[2-9])(?:[.,!]|$)/.test(text.slice(stated.end)) ||
    /(?:^|get |buy )(?:two|three|four|[2-9]) (?:for|cost) $/.test(text.slice(0, stated.start)) ||
    /^(?:two|three|four|[2-9]) of (?!the|those|our|your|my)/.test(text) ||
    isForTwo(product, clause.text);
  const mustBeTotal =
    (packs.length > 0 || isForSeveral) && isOnlyAmount && !PER_PACK.in(clause.text);
  return (
    isAmong(stated, mustBeTotal ? totals : [...prices, ...totals]) ||
    combine(prices, piecesMeantByEach(product, sentence, stated), divide).some((share) =>
      agreesRounded(stated, share),
    )
  );
}

/** "A pair is $9" is a total, unless the product comes in pairs, as socks do. */
function isForTwo(product: Product, clause: string): boolean {
  const said =
    /\ba (?:pair|couple)(?: of (?:them|these|those|bottles|packs))? (?:is|would|will|co)|\ba pair of §.* (?:altogether|in total)/;
  return (
    (said.test(clause) || /买?(?:俩|双份)[是要共一]/.test(clause)) && !PAIRED.test(textOf(product))
  );
}

/** A bare "it is $9" goes on about the option that was spoken of. */
function variantsPriced(sentence: Sentence, stated: Measure, product: Product): Variant[] {
  const near = variantsAt(sentence, stated, product);
  const isOpen = near.length > 1 && near.length === product.variants.length && !stated.inRange;
  const isBare = isOpen && BARE_LEAD.test(sentence.text.slice(0, stated.start));
  return isBare ? variantsInMind(sentence, product) : near;
}

/** In "you keep $3 by picking A over B", what is neither one's price is the gap between them. */
function isGapOfChoice(product: Product, sentence: Sentence, stated: Measure): boolean {
  const { text, mentions } = sentence;
  if (!mentions[1] || PRICE_LEADS.endsAt(text, stated.leadStart)) return false;
  if (isAside(text, stated)) return false;
  if (GAPS.in(sentence.clauses.at(stated.start).text)) {
    if (isAmong(stated, differencesOf(sentence, stated, product)))
      return !stated.bound?.match(/under|over/);
  }
  const rival = mentions.find(({ start }) => PASSED_OVER.endsAt(text, start));
  if (!rival || rival.products.includes(product) || !KEEPING.in(text)) return false;
  const others = rival.products.flatMap(({ variants }) => pricesOf(variants, stated));
  const gaps = combine(others, pricesOf(product.variants, stated), (other, own) => other - own);
  return isAmong(stated, gaps);
}

/** In "the gap between A ($9) and B ($12)", the amounts are their prices. */
function isAside(text: string, stated: Measure): boolean {
  return text[stated.start - 1] === "(" && text[stated.end] === ")";
}

/** "A costs $5 more than B" or A比B贵5元, where it is B that does. */
function isWrongWayRound(product: Product, { text, mentions }: Sentence, stated: Measure): boolean {
  const english = /^ (more|less|extra) (?:than|to get|for) /.exec(text.slice(stated.end));
  const said =
    english ?? /比[^,;]+(贵|便宜|[多少]花|省|高|低)了? ?$/.exec(text.slice(0, stated.leadStart));
  const rival = english
    ? mentions.find(({ start }) => start > stated.end && RIVAL_LEAD.test(text.slice(0, start)))
    : mentions.find(({ start }) => said && start > said.index && start < stated.start);
  if (!said || !rival || rival.products.includes(product)) return false;
  const others = rival.products.flatMap(({ variants }) => pricesOf(variants, stated));
  const gaps = combine(pricesOf(product.variants, stated), others, (own, other) => own - other);
  return !gaps.some((gap) => (/more|extra|贵|多|高/.test(said[1] ?? "") ? gap > 0 : gap < 0));
}

/** "Sixty of them" may be what one package holds. */
function isContents(product: Product, said: string, count: number): boolean {
  if (said.endsWith("件") && !product.title.includes("件")) return false;
  const dimensions = said.includes(" of th") ? ["pack", "piece"] : ["pack"];
  return dimensions.some((dimension) => contentsOf(product, dimension).includes(count));
}

/** In "$9 a bottle, and two are better value" the $9 is no total. */
function isOfOnePack({ clauses, measures }: Sentence, stated: Measure): boolean {
  const clause = clauses.at(stated.start);
  const others = measures.filter(
    ({ start }) => start !== stated.start && clauses.at(start) === clause,
  );
  const isOne = ({ dimension, value }: Measure): boolean =>
    ["pack", "number"].includes(dimension) && value === 1;
  if (TOTALS.in(clause.text) || TWO_PACKS.in(clause.text)) return false;
  return others[0] ? others.every(isOne) : /\b(?:per|a) (?:bottle|pack|box|jar)/.test(clause.text);
}

/** Beside the package's count, as in "60 in the bottle, so 20 cents each", "each" is a piece. */
function piecesMeantByEach(product: Product, sentence: Sentence, stated: Measure): number[] {
  const isEach =
    /^ (?:each|apiece)\b/.test(sentence.text.slice(stated.end)) ||
    /\beach(?: one)? (?:is|costs|comes to|works out (?:at|to)) $/.test(
      sentence.text.slice(0, stated.leadStart),
    );
  if (!isEach) return [];
  const isShare =
    /\b(?:works?|breaks?|broken) (?:out|down)\b/.test(sentence.text) ||
    /\b(?:one|per|each|a) (?:capsule|tablet|softgel|pill|gummy)\b/.test(
      sentence.discourse.question,
    );
  return contentsOf(product, "piece").filter(
    (count) =>
      isShare ||
      sentence.measures.some(({ value, dimension }) => value === count && dimension !== "money"),
  );
}

function isEarlierPrice({ text, measures }: Sentence, stated: Measure): boolean {
  if (PAID_NOW.test(text.slice(0, stated.start)) && !SUPPOSING.test(text)) return false;
  if (EARLIER_BEFORE.endsAt(text, stated.start) || EARLIER_BEFORE.endsAt(text, stated.leadStart)) {
    return true;
  }
  const lead = OF_PRODUCT.exec(text.slice(0, stated.leadStart))?.slice(1).join("");
  if (lead && EARLIER_BEFORE.endsAt(lead, lead.length)) return true;
  // "Down to $9 from $12".
  const follows = ({ end }: Span): boolean => /^,? from $/.test(text.slice(end, stated.start));
  const isDrop = (one: Measure): boolean => one.dimension === "money" && one.value < stated.value;
  if (measures.some((one) => isDrop(one) && follows(one))) return true;
  const leadsToPrice = (after: Span): boolean =>
    measures.some(({ start }) => start >= after.end && start <= after.end + 1);
  const after = EARLIER_AFTER.startsAt(text, stated.end);
  // "Before any shipping" tells of no earlier price.
  const isBeforeFees = (span: Span): boolean =>
    POLICY_TOPICS.in(/^(?: [^ ,;]+){0,3}/.exec(text.slice(span.end))?.[0] ?? "");
  if (after) return !leadsToPrice(after) && !isBeforeFees(after);
  const drop = DROPS_TO.startsAt(text, stated.end);
  return drop !== undefined && leadsToPrice(drop) && !stated.inRange;
}

/** The "per capsule" or "每份" that belongs to this amount. */
function portionAt({ text, clauses, measures }: Sentence, stated: Measure): string | undefined {
  const after = PER_PORTION.startsAt(text, stated.end);
  if (after) return after.text;
  const previous = measures.findLast((one) => one.dimension === "money" && one.end <= stated.start);
  const taken = previous ? (PER_PORTION.startsAt(text, previous.end) ?? previous).end : 0;
  const opening = previous ? undefined : PER_PORTION.startsAt(text, 0);
  if (opening && text.charAt(opening.end) === ",") return opening.text;
  const from = Math.max(clauses.at(stated.start).start, taken);
  const before = PER_PORTION.all(text.slice(from, stated.start)).at(-1);
  if (!before || stated.leadStart - (from + before.end) > 16) return undefined;
  // In "per capsule: 60 capsules cost $9", the amount is for all sixty.
  const isCounted = measures.some(
    ({ dimension, value, start }) =>
      dimension === "piece" && value > 1 && start >= from + before.end && start < stated.start,
  );
  return isCounted ? undefined : before.text;
}
