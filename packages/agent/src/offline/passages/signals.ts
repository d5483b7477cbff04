import { sensesOf, termOf, tokenize } from "@askshelf/search";
import {
  anyOf,
  hasHan,
  holds,
  plain,
  termsOf,
  type Word,
  without,
  wordsOf,
} from "../../plain-text.ts";
import type { Passage } from "../../tools/shelf.ts";
import { ASPECTS } from "./aspects.ts";

/** What speaks for or against a passage as the answer. Each is from 0 to 1. */
export interface Signals {
  /** How much it holds of the question's own words, which are not the title's. Rare ones count more. */
  asked: number;
  /** The share of those words for which it holds only a related word. */
  related: number;
  /** How many of those words it lacks. */
  missing: number;
  /** The share of all the question's words, by their length: long words are the telling ones. */
  covered: number;
  /** The share of the question's very wording, fillers included. */
  wording: number;
  /** How much of the passage is about the question. */
  density: number;
  /** Other passages on the question use its other words. */
  agreement: number;
  /** It holds the kind of thing asked for, such as a length for "how tall". */
  answerType: number;
  /** It says yes or no to a question that wants one. */
  verdict: number;
  /** It only asks, or says that it does not know. */
  noAnswer: number;
  /** It is a spec about something else. */
  otherSpec: number;
}

export const CHATTER =
  anyOf(`anyone, anybody, someone, item, product, thing, one, also, just, really,
  actually, exactly, still, only, very, too, able, possible, wondering, sure, come, use, used, work,
  say, see, make, want, not, no, why, many, other, all, then, ok, okay, thank, 请问, 一般, 是不是,
  会, 它们?, [这那]款, 应该`);
const UNSURE = anyOf("not sure, dont know, do not know, no idea, cant say, sorry, 不确定, 不清楚");
const ONLY_ASKS = /^[^.!。]*\?\s*$/;
const WANTS_VERDICT = /(?:^|[.?,] *)(?:is|are|does|do|can|will|would|has|could)\b/;
const GIVES_VERDICT = /^(?:yes|no|nope|yep|yeah)\b/;

export function signalsOf(question: string, title: string, passages: Passage[]): Signals[] {
  const text = plain(question);
  const aspects = ASPECTS.filter(({ asked }) => asked.test(text));
  const wording = tokenize(text).map(termOf);
  const words = wordsOf(without(text, CHATTER));
  const name = termsOf(title);
  const unnamed = words.filter((word) => !holds(name, word));
  // "Is it waterproof?" of a waterproof jacket has no other word to go by.
  const own = unnamed.length > 0 || aspects.length > 0 ? unnamed : words;

  const fullTexts = passages.map(({ label, text }) => `${label ?? ""} ${text}`);
  const allTerms = fullTexts.map(termsOf);
  const rarities = new Map(own.map((word) => [word, rarityOf(word, allTerms)]));
  const rarity = (word: Word): number => rarities.get(word) ?? 0;
  const readings = fullTexts.map((fullText, place) => {
    const held = words.filter((word) => holds(allTerms[place] ?? "", word));
    const all = wordsOf(fullText);
    const added = all.filter(
      (word) => !holds(name, word) && !held.some(({ term }) => term === word.term),
    );
    return {
      held,
      size: all.length,
      tokens: tokenize(fullText),
      added: new Set(added.map(({ term }) => term)),
      asked: shareOf(own, (word) => held.includes(word), rarity),
    };
  });

  return readings.map(({ held, size, tokens, added, asked }, place) => {
    const body = plain(passages[place]?.text ?? "");
    const label = plain(passages[place]?.label ?? "");
    const lacking = own.filter((word) => !held.includes(word));
    const hasRelative = (word: Word): boolean =>
      lacking.includes(word) && tokens.some((token) => areRelated(word.text, token.text));
    const isAskedSpec = aspects.some((aspect) => aspect.label.test(label));
    const support = readings
      .filter((_, other) => other !== place)
      .reduce((sum, other) => sum + other.asked * likeness(added, other.added), 0);
    return {
      asked: Math.sqrt(asked),
      related: shareOf(own, hasRelative, rarity),
      missing: Math.min(lacking.length / 6, 1),
      covered: shareOf(
        words,
        (word) => held.includes(word),
        ({ text }) => Math.min(text.length, 9),
      ),
      wording: shareOf(
        wording,
        (term) => tokens.some((token) => termOf(token) === term),
        () => 1,
      ),
      density: held.length / (size + 2),
      agreement: Math.min(support * 2, 1),
      answerType: Number(isAskedSpec || aspects.some(({ answer }) => answer.test(body))),
      verdict: Number(WANTS_VERDICT.test(text) && GIVES_VERDICT.test(body)),
      noAnswer: Number(UNSURE.test(body) || ONLY_ASKS.test(body)),
      otherSpec: Number(label !== "" && !isAskedSpec && held.length === 0),
    };
  });
}

function shareOf<Item>(
  items: Item[],
  counts: (item: Item) => boolean,
  weigh: (item: Item) => number,
): number {
  const total = (some: Item[]): number => some.reduce((sum, item) => sum + weigh(item), 0);
  return total(items.filter(counts)) / (total(items) || 1);
}

function rarityOf(word: Word, allTerms: string[]): number {
  const count = allTerms.filter((terms) => holds(terms, word)).length;
  return Math.log(1 + (allTerms.length + 1) / (count + 1));
}

function likeness(first: Set<string>, second: Set<string>): number {
  const shared = [...first].filter((term) => second.has(term));
  return shared.length / Math.sqrt((first.size + 1) * (second.size + 1));
}

/** Synonyms, a thing and its kind, or words of one root: "drowsy" and "drowsiness". */
function areRelated(word: string, other: string): boolean {
  if (hasHan(word)) return word.includes(other);
  if (word.length < 3 || other.length < 3) return false;
  const [shorter, longer] = word.length < other.length ? [word, other] : [other, word];
  if (shorter.length >= 4 && longer.includes(shorter.slice(0, 5))) return true;
  const [senses, otherSenses] = [sensesOf(word), sensesOf(other)];
  const isWithin = (a: number[], b: number[]): boolean => a.slice(0, 3).includes(b[0] ?? -1);
  return isWithin(senses, otherSenses) || isWithin(otherSenses, senses);
}
