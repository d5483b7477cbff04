import { tokenize } from "@askshelf/search";
import { decodeHTMLStrict } from "entities";

const CONTRACTIONS: [RegExp, string][] = [
  [/\bcan'?t\b|\bcannot\b/g, "can not"],
  [/\bwon't\b/g, "will not"],
  [/n't\b/g, " not"],
  [/'ve\b/g, " have"],
  [/'ll\b/g, " will"],
  [/'re\b/g, " are"],
  [/\bi'm\b/g, "i am"],
  [/\b(i|you|we|that|it)'d\b/g, "$1 would"],
  [/(?<=[a-z])'s(?= (?:(?:just|already|now) )?(?:been|gone|got)\b)/g, " has"],
  [/\b(it|that|there|here|what|where|he|she)'s\b/g, "$1 is"],
  [
    /(?<=[a-z])'s(?= (?:on|in|with|at|here|an?|the|not|now|about|(?:go|gett|look|tak|check|com|join|handl)ing)(?: |(?<=here)\b))/g,
    " is",
  ],
  [/(?<=[a-z])'s\b/g, ""],
];

/** Shops say 亲 for "you". */
const DEAR_AS_YOU =
  /(?<![母父双乡相探成近亲])亲亲?(?![亲自子肤戚人爱测民和水脂油友切密属生近身眼口手哦呢哈啊呀])(?=\p{sc=Han})/gu;

/** Emoji, but for those that answer yes or no, or multiply. */
const DECORATIONS = /(?![✅✔❌✖‼⁉])[\p{Extended_Pictographic}\p{Emoji_Modifier}]/gu;

const simplifiedGlyphs = new Map<string, string>();

/** One spelling for any width, case, script or emphasis: the form that word lists are in. */
export function normalize(text: string): string {
  const decoded = text.includes("&") ? decodeHTMLStrict(text) : text;
  const lower = (/[^\n -~]/.test(decoded) ? folded(decoded) : decoded).toLowerCase();
  const plain = (/[~*<\\_`]/.test(lower) ? unmarked(lower) : lower).replace(/ {2,}/g, " ");
  if (!/'|can(?:no)?t/.test(plain)) return plain;
  return CONTRACTIONS.reduce((result, [short, full]) => result.replace(short, full), plain);
}

function unmarked(text: string): string {
  return text
    .replace(/~~([^~]{1,24})~~/g, "was $1,")
    .replace(/(\d) ?\\?\* ?(?=\d)/g, "$1 x ")
    .replace(/<\/?(?:br|b|i|u|em|strong) ?\/?>/g, " ")
    .replace(/[\\*_`]/g, "");
}

function folded(text: string): string {
  return (
    text
      .replace(/[™®©\p{Cf}]|\ufe0f/gu, "")
      .replace(DECORATIONS, " ")
      // Left alone, "售价59，100粒" would fold into the one number 59,100.
      .replace(/，(?:(?<![０-９]，)|(?![０-９]))/g, ", ")
      .replace(/(\d)([¼½¾])/g, "$1 $2")
      .normalize("NFKC")
      .replace(/[‘’]/g, "'")
      .replace(/[“”「」『』]/g, '"')
      .replace(/[‐‑–−]/g, "-")
      // The last two are the masks of a sentence.
      .replace(/[^\S\n ]|[§¶]/g, " ")
      .replace(/[\u3400-\u9fff]/g, simplified)
      .replace(DEAR_AS_YOU, "您")
  );
}

function simplified(glyph: string): string {
  let result = simplifiedGlyphs.get(glyph);
  if (result === undefined) {
    result = tokenize(glyph)[0]?.text ?? glyph;
    simplifiedGlyphs.set(glyph, result);
  }
  return result;
}
