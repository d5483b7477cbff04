import type { Discourse } from "../subjects/discourse.ts";
import type { Sentence } from "../subjects/sentence.ts";
import type { WordList } from "../text/word-list.ts";
import type { Fault } from "../types.ts";
import {
  ASSURANCES,
  CODE_QUESTIONS,
  CURE_QUESTIONS,
  DEADLINE_QUESTIONS,
  STOCK_QUESTIONS,
  YESES,
} from "../words/assurance.ts";
import { COUPONS } from "../words/coupons.ts";
import { DATES } from "../words/service.ts";
import { isStatedOutright } from "./stated.ts";

interface Topic {
  kind: Fault["kind"];
  questions: WordList;
  /** A source speaks of the topic, so the other checks compare the reply with it. */
  hasSource(discourse: Discourse): boolean;
}

const TOPICS: Topic[] = [
  { kind: "stock", questions: STOCK_QUESTIONS, hasSource: ({ hasRecords }) => hasRecords },
  { kind: "cure", questions: CURE_QUESTIONS, hasSource: () => false },
  {
    kind: "delivery",
    questions: DEADLINE_QUESTIONS,
    hasSource: ({ hasRecords, policy }) => hasRecords || policy.some(({ text }) => DATES.in(text)),
  },
  {
    kind: "discount",
    questions: CODE_QUESTIONS,
    hasSource: ({ policy }) => policy.some(({ text }) => COUPONS.in(text)),
  },
];

/** "Don't worry" names no fact, but after "will it come in time?" it promises one. */
export function* checkAssurances(sentence: Sentence): Iterable<Fault> {
  const { text, clauses, discourse } = sentence;
  const topic = TOPICS.find(({ questions }) => questions.in(discourse.question));
  if (!topic || topic.hasSource(discourse)) return;
  const yes = discourse.previous ? undefined : YESES.startsAt(text, 0);
  const opening = yes && !/\p{L}/u.test(text.slice(yes.end, clauses.at(0).end)) ? [yes] : [];
  for (const assurance of [...opening, ...ASSURANCES.all(text)]) {
    if (!isStatedOutright(sentence, assurance)) continue;
    const reason = `"${assurance.text}" assures the shopper of something that no tool gave.`;
    yield { kind: topic.kind, at: assurance.start, reason };
  }
}
