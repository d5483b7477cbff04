import { sensesOf } from "./nouns.ts";
import { NEGATIONS } from "./stop-words.ts";
import { pairTerm, spellingTerm, stemOf, type Token, termOf } from "./tokens.ts";
import type { Vocabulary } from "./vocabulary.ts";

export interface Lexicon {
  /** How many documents hold the term. */
  frequencyOf(term: string): number;
  vocabulary(): Vocabulary;
}

export interface Alternative {
  term: string;
  weight: number;
}

export const WEIGHT = { spelling: 1.2, stem: 1, typo: 0.8, completion: 0.6, relative: 0.4 };
const MOST_GUESSES = 40;

/** The terms that can stand for a query's word, and the word as it was most likely meant. */
export function alternativesOf(
  token: Token,
  lexicon: Lexicon,
): { meant: Token; alternatives: Alternative[] } {
  const alternatives = [{ term: termOf(token), weight: WEIGHT.stem }];
  if (token.kind !== "word") return { meant: token, alternatives };
  alternatives.push({ term: spellingTerm(token.text), weight: WEIGHT.spelling });

  /** Adds the commonest of the words, and returns the first. */
  const guess = (words: string[], weight: number, leastFrequency = 1): string | undefined => {
    const likely = words
      .map((text) => ({ text, frequency: lexicon.frequencyOf(stemOf(text)) }))
      .filter(({ frequency }) => frequency >= leastFrequency)
      .sort((a, b) => b.frequency - a.frequency)
      .slice(0, MOST_GUESSES);
    alternatives.push(...likely.map(({ text }) => ({ term: stemOf(text), weight })));
    return likely[0]?.text;
  };

  const { text } = token;
  const vocabulary = lexicon.vocabulary();
  const frequency = lexicon.frequencyOf(termOf(token));
  const isRealWord = sensesOf(text).length > 0;
  guess([...vocabulary.kindsOf(text), ...vocabulary.compounds(text)], WEIGHT.relative);

  if (frequency > 0) {
    // Catalogs have typos too, so a rare non-word also looks for a far commoner neighbour.
    if (frequency <= 3 && !isRealWord) guess(vocabulary.nearest(text), WEIGHT.typo, frequency * 10);
    return { meant: token, alternatives };
  }
  // A real word that a small shop lacks is no typo:
  // "coffee" is not "coffer", nor "batter" "butter".
  const mended = guess(vocabulary.nearest(text), WEIGHT.typo, isRealWord ? 20 : 1);
  const completed =
    isRealWord && text.length < 7
      ? undefined
      : guess(vocabulary.completions(text), WEIGHT.completion);
  return { meant: { ...token, text: mended ?? completed ?? text }, alternatives };
}

/** How documents say that something is absent: "sugar free", "no sugar", "sugarless". */
export function absencesOf(token: Token): Alternative[] {
  const word = (text: string): Token => ({ ...token, text });
  const singular = word(token.text.replace(/s$/, ""));
  return [
    ...NEGATIONS.map((negation) => pairTerm(word(negation), token)),
    ...["free", "less"].map((ending) => pairTerm(singular, word(ending))),
  ].map((term) => ({ term, weight: WEIGHT.stem }));
}

/** "fishoil" becomes "fish oil", unless it is a word of its own or a typo of one. */
export function splitIfRunTogether(token: Token, lexicon: Lexicon): Token[] {
  const { kind, text } = token;
  const vocabulary = lexicon.vocabulary();
  if (kind !== "word" || text.length < 6 || vocabulary.has(text)) return [token];
  const isKnownPair = lexicon.frequencyOf(termOf(token)) > 0;
  if (!isKnownPair && (sensesOf(text).length > 0 || vocabulary.nearest(text).length > 0)) {
    return [token];
  }

  let best = { tokens: [token], frequency: 0 };
  const shortest = isKnownPair ? 1 : 3;
  for (let cut = shortest; cut <= text.length - shortest; cut++) {
    const parts = [text.slice(0, cut), text.slice(cut)];
    if (!parts.every((part) => vocabulary.has(part))) continue;
    const frequency = Math.min(...parts.map((part) => lexicon.frequencyOf(stemOf(part))));
    if (frequency <= best.frequency) continue;
    const tokens = parts.map((text, place) => ({ kind, text, joined: place > 0 || token.joined }));
    best = { tokens, frequency };
  }
  return best.tokens;
}
