import { type Match, words } from "../text/word-list.ts";
import { FREQUENCIES } from "../words/dosing.ts";
import {
  BOUNDS_AFTER,
  BOUNDS_BEFORE,
  type Bound,
  FALSE_BOUNDS,
  NUMBER_IDIOMS,
  NUMBERED_NAMES,
  UNIT_ADJECTIVES,
  UNITS_AFTER,
  UNITS_BEFORE,
  type Unit,
} from "../words/units.ts";
import { CHINESE_SCALES, findNumerals, type Numeral, SCALES } from "./numerals.ts";

export interface Quantity extends Match, Unit {
  /** In the dimension's base unit. The dimension of a bare number is "number". */
  value: number;
  /** The size of the last digit given, in the same unit. */
  step: number;
  inWords: boolean;
  bound?: Bound;
  /** Where the words of its bound begin, or else its own start. */
  leadStart: number;
  inRange?: boolean;
}

const BARE: Unit = { dimension: "number", factor: 1 };
const SCALE_WORDS = words("k, thousand, lakh, million, billion, 万, 亿, 千, 百");

const RANGE_GAP = /^ ?(?:-|~|—|to|or|到|至|或) ?$/;

/** Every amount in normalized text, in order, with its unit and how exactly it is meant. */
export function readQuantities(normalized: string): Quantity[] {
  const text = NUMBER_IDIOMS.blank(normalized);
  const quantities: Quantity[] = [];
  for (const numeral of findNumerals(text)) {
    const previous = quantities.at(-1);
    if (previous && numeral.start < previous.end) continue;
    const quantity = readQuantity(text, numeral);
    if (!quantity) continue;
    if (previous && addChange(text, previous, quantity)) continue;
    if (previous) joinRange(text, previous, quantity);
    quantities.push(quantity);
  }
  quantities.push(...frequencyWords(text));
  return quantities.sort((a, b) => a.start - b.start);
}

function readQuantity(text: string, numeral: Numeral): Quantity | undefined {
  const before = UNITS_BEFORE.words.endsAt(text, numeral.start);
  if (!before && isPartOfName(text, numeral)) return undefined;
  const isUnscaled =
    unitAfter(text, numeral.end) || /^(?: k|k\d)/.test(text.slice(numeral.end, numeral.end + 2));
  const scale = isUnscaled ? undefined : SCALE_WORDS.startsAt(text, numeral.end);
  const end = scale?.end ?? numeral.end;
  const isVague = text.charAt(end) === "多" || text.charAt(end) === "几";
  const suffix = unitAfter(text, isVague ? end + 1 : end);
  const unitBefore = before && UNITS_BEFORE.meaningOf(before.text);
  const unitBehind = suffix && UNITS_AFTER.meaningOf(suffix.text);
  // "$12 USD" is one amount, and in "$12 bottle" the bottle is no unit.
  const takesSuffix = !unitBefore || unitBefore.dimension === unitBehind?.dimension;
  const unit = (takesSuffix && unitBehind) || unitBefore || BARE;
  const span = { start: before?.start ?? numeral.start, end: (takesSuffix && suffix?.end) || end };
  const size =
    unit.factor * (scale ? (SCALES.get(scale.text) ?? CHINESE_SCALES.get(scale.text) ?? 1) : 1);
  const decimals = /\.(\d+)$/.exec(numeral.inWords ? String(numeral.value) : numeral.text)?.[1];
  const { bound, leadStart } = boundOf(text, span.start, span.end);
  // Spelled out, as spreading objects here was a tenth of the check's time.
  return {
    dimension: unit.dimension,
    factor: unit.factor,
    currencies: unit.currencies,
    start: span.start,
    end: span.end,
    text: text.slice(span.start, span.end),
    value: numeral.value * size,
    step: size / 10 ** (decimals?.length ?? 0),
    inWords: numeral.inWords,
    bound: isVague ? "about" : bound,
    leadStart,
    inRange: false,
  };
}

function isPartOfName(text: string, { start, inWords }: Numeral): boolean {
  const lead = text.slice(Math.max(start - 8, 0), start);
  if (!inWords && /(?:[a-z](?<!\dx|\bx)|(?:^|[^a-z])[a-z]-|omega-)$/.test(lead)) return true;
  const name = NUMBERED_NAMES.endsAt(text, start)?.text;
  // The 上 of "早上一粒" is not that of "上一款", and "这8片" counts.
  if (!name || /(?:[早晚]上|[加吃补来][上下]) ?$/.test(lead)) return false;
  if (!inWords && /^[每这那哪另同任上下]$/.test(name) && unitAfter(text, start + 1)) return false;
  // "Vitamin C 500 mg" and "每100克" are amounts; "vitamin D 3" and "每一粒" are not.
  return /^(?:\d(?![\d.,]| ?(?:m?c?g|元))|一|one)/.test(text.slice(start, start + 6));
}

function unitAfter(text: string, place: number): Match | undefined {
  const from = text.charAt(place) === "+" ? place + 1 : place;
  const adjective = UNIT_ADJECTIVES.startsAt(text, from);
  // Word lists want a word's edge, which a digit is.
  const unit = UNITS_AFTER.words.startsAt(text, from);
  const found = unit ?? (adjective && UNITS_AFTER.words.startsAt(text, adjective.end));
  if (!found) return undefined;
  const rest = text.slice(found.end, found.end + 2);
  const belongsToNext = /\p{Sc}|^(?:rs|usd|inr|cny)/u.test(found.text) && /^ ?\d/.test(rest);
  return belongsToNext || /^(?:次性|分钱一|包邮|包装|块儿)/.test(found.text + rest)
    ? undefined
    : found;
}

function boundOf(text: string, start: number, end: number): Pick<Quantity, "bound" | "leadStart"> {
  if (/(?:^|[^\d] ?)~$/.test(text.slice(Math.max(start - 3, 0), start))) {
    return { bound: "about", leadStart: start - 1 };
  }
  const article = /(?:your|the|您的|你的) ?$/.exec(text.slice(Math.max(start - 5, 0), start));
  const before = BOUNDS_BEFORE.words.endsAt(text, start - (article?.[0].length ?? 0));
  if (before && !FALSE_BOUNDS.endsAt(text, start))
    return { bound: BOUNDS_BEFORE.meaningOf(before.text), leadStart: before.start };
  const after = BOUNDS_AFTER.words.startsAt(text, end);
  return { bound: after && BOUNDS_AFTER.meaningOf(after.text), leadStart: start };
}

/** Folds the small change of "133块8毛7" and "12 dollars and 50 cents" into the amount. */
function addChange(text: string, amount: Quantity, next: Quantity): boolean {
  if (amount.dimension !== "money" || !/\D$/.test(amount.text)) return false;
  const gap = text.slice(amount.end, next.start);
  const isCoin = next.dimension === "money" && next.factor < 1 && /^(?: |,? and )?$/.test(gap);
  // The 一 of "20元一共" begins a word.
  const isWord = /^一(?![哦呢啦呀的就])\p{L}/u.test(text.slice(next.start, next.start + 2));
  const isSpoken =
    next.dimension === "number" && !isWord && (gap === "" || (gap === " " && next.inWords));
  if (!isCoin && !(isSpoken && next.value < 100)) return false;
  const isTenths = /^[^零0]$/.test(next.text) && !/[毛角]$/.test(amount.text);
  amount.value += isCoin ? next.value : next.value / (isTenths ? 10 : 100);
  amount.step = 0.01;
  amount.end = next.end;
  amount.text = text.slice(amount.start, next.end);
  return true;
}

/** In "2-3 days" and "$10-15", one unit serves both ends. */
function joinRange(text: string, low: Quantity, high: Quantity): void {
  const gap = text.slice(low.end, high.start);
  const isBetween = gap === " and " && text.slice(0, low.start).endsWith("between ");
  if (!RANGE_GAP.test(gap) && !isBetween) return;
  const [bare, full] = low.dimension === "number" ? [low, high] : [high, low];
  // In "Zinc 50 - $60", the 50 is no price.
  if (bare === low && !high.inWords && !/^\d/.test(high.text)) return;
  if (low.text === "one" && !high.inWords) return;
  if (bare === low && gap === " - " && high.dimension === "money") return;
  if (bare.dimension === "number" && low.value / low.factor < high.value / high.factor) {
    const { dimension, factor, currencies } = full;
    const scaled = { value: bare.value * factor, step: bare.step * factor };
    Object.assign(bare, { dimension, factor, currencies }, scaled);
  }
  if (low.dimension !== high.dimension || low.value >= high.value) return;
  low.inRange = true;
  high.inRange = true;
  if (low.bound === "about") high.bound = "about";
}

function frequencyWords(text: string): Quantity[] {
  if (!FREQUENCIES.some(([, list]) => list.in(text))) return [];
  return FREQUENCIES.flatMap(([value, list]) =>
    list.all(text).map((match) => ({
      ...match,
      dimension: "times",
      factor: 1,
      step: 1,
      value,
      inWords: true,
      leadStart: match.start,
    })),
  );
}
