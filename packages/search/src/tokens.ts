import { hash } from "node:crypto";
import { Converter } from "opencc-js/t2cn";
import { stem } from "porter2";
import { remembered } from "./remembered.ts";
import { IRREGULAR, UNITS } from "./word-forms.ts";

export interface Token {
  /** A "glyph" is one character of a script that is written without spaces. */
  kind: "word" | "number" | "glyph";
  text: string;
  /** Only spaces or a hyphen stand between it and the token before. */
  joined: boolean;
}

const GLYPH = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}`;
const TOKEN = new RegExp(
  String.raw`([${GLYPH}])|(\d+(?:,\d{3})*(?:\.\d+)?)|[[\p{L}\p{M}]--[${GLYPH}]]{1,40}`,
  "gv",
);

/** The same tokens for any width, case, accent, and Traditional or Simplified spelling. */
export function tokenize(text: string): Token[] {
  const folded = fold(text);
  const tokens: Token[] = [];
  let end = -1;
  for (const { 0: match, 1: glyph, 2: number, index } of folded.matchAll(TOKEN)) {
    const joined = index === end || (index === end + 1 && " -".includes(folded.charAt(end)));
    end = index + match.length;
    if (glyph) tokens.push({ kind: "glyph", text: simplified(glyph), joined });
    else if (number) tokens.push({ kind: "number", text: plainNumber(number), joined });
    else tokens.push({ kind: "word", text: match, joined });
  }
  return tokens.some(({ kind }) => kind === "number") ? withPlainUnits(tokens) : tokens;
}

/** "500 毫克" and "500 milligrams" become "500 mg". */
function withPlainUnits(tokens: Token[]): Token[] {
  const result: Token[] = [];
  for (let place = 0; place < tokens.length; place++) {
    const token = tokens[place] as Token;
    const isAfterNumber = token.joined && result.at(-1)?.kind === "number";
    const spelled = (length: number): string =>
      tokens.slice(place, place + length).reduce((text, next) => text + next.text, "");
    const lengths = token.kind === "glyph" ? [4, 2, 1] : [1];
    const length = isAfterNumber && lengths.find((length) => UNITS.has(spelled(length)));
    if (length) {
      result.push({ kind: "word", text: UNITS.get(spelled(length)) ?? "", joined: true });
      place += length - 1;
    } else {
      result.push(token);
    }
  }
  return result;
}

/** Tokens as text again, with no space between two glyphs. */
export function spell(tokens: Token[]): string {
  const isInWord = (place: number): boolean =>
    tokens[place]?.kind === "glyph" && tokens[place - 1]?.kind === "glyph";
  return tokens
    .map(({ text }, place) => (place === 0 || isInWord(place) ? text : ` ${text}`))
    .join("");
}

export function termOf(token: Token): string {
  return token.kind === "word" ? stemOf(token.text) : token.text;
}

/**
 * Two neighbours as one term. That gives Chinese its bigrams, rewards a phrase, and makes
 * "fish oil" meet "fishoil" and "500 mg" meet "500mg".
 */
export function pairTerm(first: Token, second: Token): string {
  if (first.kind === "number" && second.kind === "number") return `${first.text}-${second.text}`;
  const text = first.text + second.text;
  return first.kind === "word" && second.kind === "word" ? stem(text) : text;
}

/** A whole SKU or barcode as one term, which no word can equal. */
export function codeTerm(code: string): string {
  return `#${fold(code).replace(/[^\p{L}\p{N}]/gu, "")}`;
}

/** A word as it is spelled, which tells "glasses" from "glass". */
export function spellingTerm(word: string): string {
  return `'${word}`;
}

/** A whole title as one term. */
export function nameTerm(tokens: Token[]): string {
  return `=${hash("sha1", tokens.map(termOf).join(" "), "base64url").slice(0, 10)}`;
}

export function fold(text: string): string {
  if (!/[^ -~]|['"]/.test(text)) return text.toLowerCase();
  return text
    .replace(/[™®©]/g, " ")
    .replace(/(?<=[\d０-９])(?:["”″＂]|['＇]{2})/g, " inch ")
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|['’](?=\p{L})/gu, "")
    .normalize("NFC")
    .toLowerCase();
}

function plainNumber(text: string): string {
  return text.replaceAll(",", "").replace(/\.0+$|(\.\d*[1-9])0+$/, "$1");
}

export const stemOf = remembered((word) => stem(IRREGULAR.get(word) ?? word));

// A character at a time, so that it converts the same way in any sentence.
const simplified = remembered(Converter({ from: "t", to: "cn" }));
