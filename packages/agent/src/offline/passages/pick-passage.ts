import { holds, plain, termsOf, without, withoutCue, wordsOf } from "../../plain-text.ts";
import type { Passage } from "../../tools/shelf.ts";
import { ASPECTS, type Aspect, FORMS } from "./aspects.ts";
import { CHATTER, type Signals, signalsOf } from "./signals.ts";

/** From a logistic regression on the tuning half of the benchmark in docs/benchmarks.md. */
const WEIGHTS: Signals = {
  asked: 1.0,
  related: 1.4,
  missing: -0.3,
  covered: 0.6,
  wording: 2.0,
  density: 2.6,
  agreement: 1.2,
  answerType: 0.6,
  verdict: 0.6,
  noAnswer: -0.5,
  otherSpec: -1.0,
};
/** On that half, it declines about one question in four. */
const LEAST_SCORE = 1.9;

export interface ScoredPassage<Item> {
  passage: Item;
  score: number;
}

/** The passage that answers a question about the thing called `title`, if one seems to. */
export function pickPassage<Item extends Passage>(
  question: string,
  title: string,
  passages: Item[],
): Item | undefined {
  const ranked = rankPassages(question, title, passages);
  const sure = ranked.find(({ score }) => score >= LEAST_SCORE)?.passage;
  const aspect = onlyAspectOf(question, title);
  const inOrder = ranked.map(({ passage }) => passage);
  return (
    inOrder.find(({ label }) => label && aspect?.label.test(plain(label))) ??
    sure ??
    inOrder.find(({ text }) => aspect?.answer.test(plain(text)))
  );
}

/** Best first. A passage with nothing in common with the question is left out. */
export function rankPassages<Item extends Passage>(
  question: string,
  title: string,
  passages: Item[],
): ScoredPassage<Item>[] {
  return signalsOf(question, title, passages)
    .flatMap((signals, place) => {
      const { asked, related, answerType } = signals;
      if (asked + related + answerType === 0) return [];
      const names = Object.keys(WEIGHTS) as (keyof Signals)[];
      const score = names.reduce((sum, name) => sum + WEIGHTS[name] * signals[name], 0);
      return { passage: passages[place] as Item, score };
    })
    .sort((a, b) => b.score - a.score);
}

/** "What are the ingredients?" asks for a spec and nothing else, so it needs no shared word. */
function onlyAspectOf(question: string, title: string): Aspect | undefined {
  const text = plain(question);
  const name = termsOf(title);
  return ASPECTS.find(
    (aspect) =>
      aspect.asked.test(text) &&
      wordsOf(without(withoutCue(text, aspect.asked), CHATTER, FORMS)).every((word) =>
        holds(name, word),
      ),
  );
}
