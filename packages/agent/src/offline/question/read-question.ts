import {
  everyMatch,
  hasHan,
  holds,
  plain,
  termsOf,
  without,
  withoutCue,
  wordsOf,
} from "../../plain-text.ts";
import { withAgesInDigits } from "../../suitability/groups.ts";
import { type Requirement, takeRequirements } from "../../suitability/requirements.ts";
import { ASPECTS } from "../passages/aspects.ts";
import { CONTRACTIONS, withBareAilments } from "./ailment.ts";
import { type Budget, takeBudget } from "./budget.ts";
import * as cues from "./cues.ts";

export interface Question {
  /** In the plain form that word lists match. */
  text: string;
  /** What is left to search for when all the rest is taken out. May be empty. */
  topic: string;
  budget?: Budget;
  requirements: Requirement[];
  /** The cards that it points at, counted from 0; the last is -1. */
  places: number[];
  /** It asks for a fact of a product, such as its price or dose. */
  asksFact: boolean;
}

/** The tools take no longer query. */
const MOST_CHARACTERS = 400;

const ORDINALS = [
  "first|1st|一",
  "second|2nd|二",
  "third|3rd|三",
  "fourth|4th|四",
  "fifth|5th|五",
  "sixth|6th|六",
];
const NTH = "first|second|third|fourth|fifth|sixth|last|[1-6](?:st|nd|rd|th)";
export const PLACE = new RegExp(
  [
    `\\b(?:the|and|or|vs) (?:${NTH})\\b(?![ -](?:aid|time|trimester|day|week|month|year|hand|layer|two))(?: one)?`,
    `\\b(?:${NTH}) (?:one|product|item)\\b`,
    `\\b(?:${NTH})(?= (?:and|or|vs|with) (?:the )?(?:${NTH})\\b)`,
    "(?<=(?:compare|between|对比|比较) ?)[1-6](?= ?(?:and|with|和|与) ?[1-6]\\b)",
    "(?<=(?:compare|between|对比|比较) ?[1-6] ?(?:and|with|和|与) ?)[1-6]\\b",
    "(?:#|\\b(?:number|option) )[1-6]\\b",
    "第[一二三四五六1-6](?![次天周])[个款种件]?|最后的?那?一?[个款]",
  ].join("|"),
  "u",
);
const RUNS: [RegExp, number[]][] = [
  [/(?:first|top) (?:two|2)\b|前面?[两2][个款]/u, [0, 1]],
  [/(?:first|top) (?:three|3)\b|前面?[三3][个款]/u, [0, 1, 2]],
  [/last (?:two|2)\b|最?后面?[两2][个款]/u, [-2, -1]],
];

const ASKING =
  /\?|\b(?:what|whats|how|when|where|who|which|is|are|does|tell|describe|of)\b|\p{sc=Han}/u;

const FACTS = [
  ...[cues.PRICE, cues.STOCK, cues.OPTIONS, cues.CAUTIONS, cues.OVERVIEW],
  ...ASPECTS.map(({ asked }) => asked),
];
const NOT_TOPIC = [
  ...RUNS.map(([words]) => words),
  ...[
    cues.MORE,
    PLACE,
    cues.POPULAR,
    cues.DEAREST,
    cues.COMPARE,
    cues.CHEAPER,
    cues.CHEAPEST,
    cues.REQUEST,
  ],
  ...[cues.THESE, cues.THIS_ONE, cues.PADDING, CONTRACTIONS],
];

export function readQuestion(message: string): Question {
  const text = plain(message).replace(/\s+/g, " ").trim();
  const { budget, rest: unpriced } = takeBudget(text);
  const { requirements, rest } = takeRequirements(withAgesInDigits(unpriced));
  const facts = FACTS.filter((cue) => cue.test(rest));
  // "Chocolate flavor protein" holds a spec's name, but asks nothing.
  const asksFact =
    facts.length > 0 &&
    (ASKING.test(text) || wordsOf(without(rest, ...facts)).length === 0 || cues.PRICE.test(text));
  return {
    text,
    topic: topicOf(asksFact ? facts.reduce(withoutCue, rest) : rest),
    budget,
    requirements,
    places:
      RUNS.find(([words]) => words.test(text))?.[1] ??
      everyMatch(text, PLACE).map(([words]) => placeOf(words)),
    asksFact,
  };
}

/** Keeps the shopper's spelling, so that a SKU such as "MG-100" stays whole. */
export function topicOf(text: string): string {
  const pieces = without(withBareAilments(text.slice(0, MOST_CHARACTERS * 2)), ...NOT_TOPIC).split(
    /[\s,?!。;:、]+|\.(?!\d)/,
  );
  const meaningful = pieces.flatMap((piece, place) => {
    if (hasHan(piece)) return trimFillers(piece);
    const isVitamin = /^vitamins?$/.test(pieces[place - 1] ?? "") && piece === "a";
    return isVitamin || wordsOf(piece).length > 0 ? piece : [];
  });
  return meaningful.join(" ").slice(0, MOST_CHARACTERS).trim().toWellFormed();
}

/** The category that "what do you have in Kids?" names, as the chat's first screen words it. */
export function categoryAsked({ text }: Question): string | undefined {
  const match =
    /^what (?:do you have|have you got|is there) (?:in|under) (?:the |your )?(.+?)(?: category| section| range)?\W*$/.exec(
      text,
    ) ?? /^(?:有(?:哪些|什么))?(.+?)分?类的?(?:有(?:哪些|什么))?(?:商品|产品)?[?。 ]*$/u.exec(text);
  return match?.[1]?.trim().slice(0, 200).toWellFormed();
}

function trimFillers(piece: string): string[] {
  const words = wordsOf(piece).map(({ text }) => text);
  const last = words.at(-1);
  if (!last) return [];
  const end = piece.lastIndexOf(last);
  return [
    end < 0 ? piece : piece.slice(Math.max(piece.indexOf(words[0] ?? ""), 0), end + last.length),
  ];
}

/** "The kids one" is "the 2nd one" if, of several cards, only the second has that word. */
export function withCardsNumbered(message: string, cards: { title: string }[]): string {
  if (cards.length < 2) return message;
  return message.replace(/\bthe ([\p{L}'’]+) one\b/giu, (phrase, name: string) => {
    const [word] = wordsOf(name);
    const places = cards.flatMap(({ title }, place) =>
      word && holds(termsOf(title), word) ? place : [],
    );
    const ordinal = places.length === 1 && ORDINALS[places[0] ?? 0]?.split("|")[1];
    return ordinal && !PLACE.test(plain(phrase)) ? `the ${ordinal} one` : phrase;
  });
}

function placeOf(words: string): number {
  if (/last|最后/.test(words)) return -1;
  return ORDINALS.findIndex((forms, place) => new RegExp(`${forms}|${place + 1}`).test(words));
}
