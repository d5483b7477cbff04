import { matchesOf } from "../text/matches.ts";
import type { Match } from "../text/word-list.ts";

export interface Numeral extends Match {
  value: number;
  inWords: boolean;
}

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const ENGLISH = new Map([
  ...SMALL.map((word, value) => [word, value] as const),
  ...TENS.map((word, place) => [word, 20 + place * 10] as const),
]);
const IDIOMS = new Map([
  ["half", 0.5],
  ["half a", 0.5],
  ["a couple of", 2],
  ["a single", 1],
  ["a", 1],
  ["半", 0.5],
]);
export const SCALES = new Map(
  Object.entries({
    dozen: 12,
    hundred: 100,
    thousand: 1e3,
    k: 1e3,
    lakh: 1e5,
    million: 1e6,
    billion: 1e9,
  }),
);
const CHINESE_DIGITS = new Map([
  ...["零一二三四五六七八九", "〇壹贰叁肆伍陆柒捌玖"].flatMap((row) =>
    [...row].map((glyph, value) => [glyph, value] as const),
  ),
  ["两", 2],
  ["俩", 2],
]);
export const CHINESE_SCALES = new Map(
  Object.entries({ 十: 10, 拾: 10, 百: 100, 佰: 100, 千: 1e3, 仟: 1e3, 万: 1e4, 亿: 1e8 }),
);

const WORD = `(?:${[...ENGLISH.keys(), ...SCALES.keys()].join("|")})\\b(?<!\\bk)`;
const DIGIT_GLYPH = `[${[...CHINESE_DIGITS.keys()].join("")}]`;
const GLYPH = `[${[...CHINESE_DIGITS.keys(), ...CHINESE_SCALES.keys()].join("")}]`;
const NUMERAL = new RegExp(
  [
    String.raw`(?:\d )?[1-3][/⁄][2-4](?!\d)`,
    String.raw`\d+(?:[,.]\d+)*`,
    String.raw`(?<![\w.])\.\d+`,
    String.raw`\b${WORD}(?:(?:[ -]|(?<=hundred|thousand) and | point )${WORD}){0,9}`,
    String.raw`\b(?:half(?: a)?|a couple of|a single)\b|半`,
    String.raw`\ba(?= (?:dollar|buck|euro|rupee)\b)|(?<=take )a(?= (?:cap|tab|soft|gumm|scoop))`,
    String.raw`\ba(?= (?:week|month)\b)(?<=\blasts? (?:you )?(?:about |around |roughly )?a)`,
    String.raw`\ba(?= (?:week|month) (?:worth|supply))`,
    `(?!百分之)${GLYPH}{1,16}(?:点${DIGIT_GLYPH}{1,4})?`,
  ].join("|"),
  "g",
);

/** Every number in normalized text, in digits or in words. */
export function findNumerals(text: string): Numeral[] {
  return matchesOf(NUMERAL, text).map(({ 0: spelled, index }) => ({
    start: index,
    end: index + spelled.length,
    text: spelled,
    value: IDIOMS.get(spelled) ?? readNumeral(spelled),
    inWords: !/\d/.test(spelled),
  }));
}

function readNumeral(spelled: string): number {
  if (/\d/.test(spelled)) return fromDigits(spelled);
  return /[a-z]/.test(spelled) ? fromEnglish(spelled) : fromChinese(spelled);
}

function fromDigits(spelled: string): number {
  const fraction = /^(?:(\d) )?(\d)[/⁄](\d)$/.exec(spelled);
  if (fraction) return Number(fraction[1] ?? 0) + Number(fraction[2]) / Number(fraction[3]);
  const hasDecimalComma = /,\d{1,2}$/.test(spelled);
  const plain = hasDecimalComma
    ? spelled.replaceAll(".", "").replace(",", ".")
    : spelled.replaceAll(",", "");
  return Number.parseFloat(plain);
}

function fromEnglish(spelled: string): number {
  const [whole = "", decimals] = spelled.split(" point ");
  if (decimals) {
    const digits = decimals.split(/[ -]/).map((word) => ENGLISH.get(word));
    return fromEnglish(whole) + Number(`0.${digits.join("")}`);
  }
  const parts = whole.split(/[ -]/).filter((word) => word !== "and");
  let total = 0;
  let group = 0;
  for (const [place, word] of parts.entries()) {
    const scale = SCALES.get(word);
    const value = ENGLISH.get(word) ?? 0;
    if (scale && scale >= 1000) [total, group] = [total + (group || 1) * scale, 0];
    else if (scale) group = (group || 1) * scale;
    else if (value >= 10 && group % 100 !== 0) {
      // "Twelve fifty" is how a price is said.
      return total + group + fromEnglish(parts.slice(place).join(" ")) / 100;
    } else group += value;
  }
  return total + group;
}

function fromChinese(spelled: string): number {
  const [whole = "", decimals = ""] = spelled.split("点");
  let total = 0;
  let digits = 0;
  let lastScale = 1;
  for (const glyph of whole) {
    const scale = CHINESE_SCALES.get(glyph);
    if (scale) {
      total = scale >= 1e4 ? (total + digits || 1) * scale : total + (digits || 1) * scale;
      [digits, lastScale] = [0, scale];
    } else {
      digits = digits * 10 + (CHINESE_DIGITS.get(glyph) ?? 0);
      if (digits === 0) lastScale = 1;
    }
  }
  const fraction = [...decimals].map((glyph) => CHINESE_DIGITS.get(glyph)).join("");
  // "一百三" is 130 and "一百零三" is 103.
  return total + digits * Math.max(lastScale / 10, 1) + Number(`0.${fraction}0`);
}
