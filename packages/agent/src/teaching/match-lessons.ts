import type { Condition } from "@askshelf/protocol";
import { anyOf, everyMatch, hasHan, plain, without, wordsOf } from "../plain-text.ts";
import { NO_SUBJECT, THIS_ONE } from "../pointing.ts";
import { covers } from "../profile/subjects.ts";
import type { Lesson } from "./lesson.ts";
import { anonymiserFor } from "./personal-details.ts";

/** Shared words, as a share of both questions. */
const LIKENESS = { example: 0.45, same: 0.8 };
const MOST_EXAMPLES = 3;

/** Two questions that differ in these ask for different things, however alike the rest is. */
const NEGATION = anyOf(
  "no, not, without, never, dont, cant, non, free, 不(?![错少])(?!.?[吗么])(?![?。 ]*$), 没(?!有.*[吗么?]), 无",
);
/** Ways of asking, which say nothing of what is asked. */
const PHRASING =
  anyOf(`offer, provide, available, possible, suggest, suggestion, recommendation, i, my,
  while, [你您]好, [嘛啦哈呀哦呗][?!。 ]*$, 支持, 提供, 老是, 总是, 经常, 常常, 应该,
  该(?=[吃喝买用选怎]), 我们?, (?<![你您不])[好不][?。 ]*$`);
const A_NOT_A = /(\p{sc=Han})[不没]\1/gu;
const KINDS = [
  anyOf("how much, price, cost, 多少钱, 价格, 多贵"),
  anyOf("how long, when, 多久, 几天, 什么时候"),
  anyOf("where, 哪里, 哪儿"),
  anyOf("why, 为什么"),
];

interface Wording {
  terms: Set<string>;
  /** What must be equal for two questions to be the same. */
  essence: string;
}

export interface Matches<Item> {
  /** Best first. */
  similar: Item[];
  /** One whose question is this question, so that its reply can be given as it is. */
  same?: Item;
}

export interface Asking {
  question: string;
  facts: Condition[];
  focusIds: string[];
}

/** A shop's lessons, newest first, ready to be compared with a question. */
export class LessonIndex<Item extends { lesson: Lesson }> {
  private readonly entries: { item: Item; wording: Wording }[];

  constructor(items: Item[]) {
    this.entries = items.map((item) => ({ item, wording: wordingOf(item.lesson.question) }));
  }

  match(asking: Asking): Matches<Item> {
    if (this.entries.length === 0) return { similar: [] };
    const { question } = asking;
    const asked = wordingOf(anonymiserFor([question], []).question(question));
    const ranked = this.entries
      .map(({ item, wording }) => ({
        item,
        wording,
        likeness: likenessOf(asked.terms, wording.terms),
      }))
      .filter(({ item, likeness }) => likeness >= LIKENESS.example && applies(item.lesson, asking))
      .sort((first, second) => second.likeness - first.likeness);
    const isSame = ({ item, wording, likeness }: (typeof ranked)[0]): boolean =>
      likeness >= LIKENESS.same &&
      wording.essence === asked.essence &&
      // One new word can make it another question: "with coffee", "with warfarin".
      [...asked.terms].every((term) => wording.terms.has(term) || isCondition(term, item.lesson));
    return {
      similar: ranked.slice(0, MOST_EXAMPLES).map(({ item }) => item),
      same: ranked.find(isSame)?.item,
    };
  }
}

/** The question leans on a product that it does not name. */
export function needsFocus(question: string): boolean {
  const text = plain(question);
  return (
    THIS_ONE.test(text) ||
    NO_SUBJECT.test(text) ||
    /\b(?:first|second|third|last) one\b|第.[个款]/u.test(text)
  );
}

function isCondition(term: string, { conditions }: Lesson): boolean {
  return conditions.some(({ subject }) => wordingOf(subject).terms.has(term));
}

function applies({ conditions, focusIds }: Lesson, asking: Asking): boolean {
  return (
    conditions.every((condition) => asking.facts.some((fact) => covers(fact, condition))) &&
    (focusIds.length === 0 || focusIds.toSorted().join() === asking.focusIds.toSorted().join())
  );
}

export function termsIn(text: string): Set<string> {
  // Chinese has no spaces, so where a word ends is a guess, and its characters are compared.
  return new Set(wordsOf(text).flatMap(({ term }) => (hasHan(term) ? [...term] : term)));
}

export function likenessOf(first: Set<string>, second: Set<string>): number {
  const shared = [...first].filter((term) => second.has(term)).length;
  return shared === 0 ? 0 : (2 * shared) / (first.size + second.size);
}

function wordingOf(question: string): Wording {
  const text = plain(question)
    .replace(A_NOT_A, "$1")
    .replace(/\bcan ?not\b/g, "cant")
    .replace(/\bshop(?=s?\b)/g, "store");
  // Spellings differ in doubling a stem's last letter: "programme", "fulfil".
  const terms = new Set(
    [...termsIn(without(text, PHRASING))].map((term) => term.replace(/([b-df-np-z])\1$/, "$1")),
  );
  const essence = [
    everyMatch(text, NEGATION).length > 0,
    text.match(/\d+(?:\.\d+)?|\b[b-hj-z]\b/g)?.sort(),
    KINDS.map((kind) => kind.test(text)),
  ];
  // "Hello?" and "Who are you?" have only the words that a search ignores.
  const whole = new Set([text.replace(/[^\p{L}\p{N}]/gu, "")]);
  return { terms: terms.size > 0 ? terms : whole, essence: JSON.stringify(essence) };
}
