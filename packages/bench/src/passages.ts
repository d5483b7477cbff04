// Usage: npx tsx packages/bench/src/passages.ts <epqa.jsonl>
import { readFileSync } from "node:fs";
import { stemOf, tokenize } from "@askshelf/search";
import { pickPassage, rankPassages } from "../../agent/src/offline/passages/pick-passage.ts";
import { toPassage } from "../../agent/src/suitability/product-passages.ts";

interface Question {
  text: string;
  title: string;
  candidates: { text: string; label: number }[];
}

/** What a method did with one question. `score` is how sure it was. */
interface Outcome {
  answerable: boolean;
  quoted: boolean;
  right: boolean;
  score: number;
}

const ANSWERS = 2;

const path = process.argv[2];
if (!path) throw new Error("Give the path of epqa.jsonl.");
const questions: Question[] = readFileSync(path, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
// The file lists the best candidates first, which a tie must not give away.
for (const { candidates } of questions) candidates.sort((a, b) => (a.text < b.text ? -1 : 1));

function outcomeOf({ candidates }: Question, place: number, score = 0): Outcome {
  return {
    answerable: candidates.some(({ label }) => label === ANSWERS),
    quoted: place >= 0,
    right: candidates[place]?.label === ANSWERS,
    score,
  };
}

function adviser(question: Question, mayDecline: boolean): Outcome {
  const passages = question.candidates.map(({ text }) => toPassage(text));
  const picked = mayDecline
    ? pickPassage(question.text, question.title, passages)
    : (rankPassages(question.text, question.title, passages)[0]?.passage ?? passages[0]);
  return outcomeOf(question, picked ? passages.indexOf(picked) : -1);
}

const stemsOf = (text: string): string[] => tokenize(text).map((token) => stemOf(token.text));

/** Okapi BM25 on stems, with k1 = 1.2, b = 0.75 and the statistics of the whole file. */
function createBm25(): (question: Question) => Outcome {
  const documents = questions.flatMap(({ candidates }) =>
    candidates.map(({ text }) => stemsOf(text)),
  );
  const meanLength = documents.flat().length / documents.length;
  const counts = new Map<string, number>();
  for (const stem of documents.flatMap((stems) => [...new Set(stems)])) {
    counts.set(stem, (counts.get(stem) ?? 0) + 1);
  }
  const scoreOf = (query: string[], stems: string[]): number =>
    query.reduce((sum, stem) => {
      const count = counts.get(stem) ?? 0;
      const rarity = Math.log(1 + (documents.length - count + 0.5) / (count + 0.5));
      const times = stems.filter((other) => other === stem).length;
      return (
        sum + (rarity * times * 2.2) / (times + 1.2 * (0.25 + (0.75 * stems.length) / meanLength))
      );
    }, 0);

  return (question) => {
    const query = [...new Set(stemsOf(question.text))];
    const scores = question.candidates.map(({ text }) => scoreOf(query, stemsOf(text)));
    const best = Math.max(...scores);
    return outcomeOf(question, scores.indexOf(best), best);
  };
}

function measure(outcomes: Outcome[]) {
  const share = (among: (o: Outcome) => boolean, counted: (o: Outcome) => boolean): number =>
    outcomes.filter(among).filter(counted).length / outcomes.filter(among).length;
  return {
    "quote answers": share(
      (o) => o.quoted,
      (o) => o.right,
    ),
    "declines when none does": share(
      (o) => !o.answerable,
      (o) => !o.quoted,
    ),
    "answers when one does": share(
      (o) => o.answerable,
      (o) => o.right,
    ),
    "right overall": share(
      () => true,
      (o) => (o.answerable ? o.right : !o.quoted),
    ),
    declines: share(
      () => true,
      (o) => !o.quoted,
    ),
  };
}

function report(name: string, part: Question[], bm25: (question: Question) => Outcome): void {
  const ours = measure(part.map((question) => adviser(question, true)));
  const always = part.map(bm25);
  // BM25's thresholds are chosen on the very questions that it is scored on, which favours it.
  const thresholds = [...new Set(always.map(({ score }) => score))]
    .sort((a, b) => a - b)
    .map((least) =>
      measure(always.map((o) => (o.score >= least ? o : { ...o, quoted: false, right: false }))),
    );
  const reaching = (key: keyof typeof ours) => thresholds.find((row) => row[key] >= ours[key]);
  const rows = {
    Askshelf: ours,
    "BM25, declining as often": reaching("declines"),
    "BM25, as often when none does": reaching("declines when none does"),
    "BM25, best threshold": thresholds.toSorted(
      (a, b) => b["right overall"] - a["right overall"],
    )[0],
    "BM25, always answering": measure(always),
    "Askshelf, always answering": measure(part.map((question) => adviser(question, false))),
  };

  const unanswerable = always.filter(({ answerable }) => !answerable).length;
  console.log(`\n${name}: ${part.length} questions, ${unanswerable} with no answer\n`);
  console.log(`| Method | ${Object.keys(ours).join(" | ")} |\n${"|---".repeat(6)}|`);
  for (const [method, row] of Object.entries(rows)) {
    const cells = Object.values(row ?? {}).map((share) => `${(share * 100).toFixed(1)}%`);
    console.log(`| ${method} | ${cells.join(" | ")} |`);
  }
}

const bm25 = createBm25();
report(
  "Tuning half (odd lines)",
  questions.filter((_, place) => place % 2 === 0),
  bm25,
);
report(
  "Held-out half (even lines)",
  questions.filter((_, place) => place % 2 === 1),
  bm25,
);
report("All", questions, bm25);
