import type { Synonyms } from "@askshelf/protocol";
import type { KeywordIndex } from "@askshelf/search";
import { type Hit, type RankOptions, rank, type Token, termOf, tokenize } from "@askshelf/search";

const MOST_WORDINGS = 8;

/** Ranks the query in each wording that the shop's synonyms give, and keeps each best score. */
export function rankWithSynonyms<Document>(
  index: KeywordIndex<Document>,
  query: string,
  synonyms: Synonyms,
  options: RankOptions<Document>,
): (Hit<Document> & { wording: Token[] })[] {
  const hits = wordingsOf(tokenize(query), synonyms)
    .map((wording) => rank(index, wording, options).map((hit) => ({ ...hit, wording })))
    .filter((ranking) => ranking.some(({ fits }) => fits))
    .flat()
    .sort((a, b) => b.score - a.score);
  const seen = new Set<Document>();
  return hits
    .filter(({ document }) => !seen.has(document) && seen.add(document))
    .slice(0, options.limit);
}

function wordingsOf(tokens: Token[], synonyms: Synonyms): Token[][] {
  let wordings = [tokens];
  for (const group of synonyms) {
    const phrases = group.map(tokenize).filter((phrase) => phrase.length > 0);
    wordings = wordings.flatMap((wording) => rewordings(wording, phrases)).slice(0, MOST_WORDINGS);
  }
  return wordings;
}

/** The wording itself, then with the longest phrase that it holds replaced by each other one. */
function rewordings(tokens: Token[], phrases: Token[][]): Token[][] {
  const terms = tokens.map(termOf);
  for (const phrase of phrases.toSorted((a, b) => b.length - a.length)) {
    const start = terms.findIndex((_, from) =>
      phrase.every((token, offset) => terms[from + offset] === termOf(token)),
    );
    if (start < 0) continue;
    const others = phrases.filter((other) => other !== phrase);
    return [tokens, ...others.map((other) => tokens.toSpliced(start, phrase.length, ...other))];
  }
  return [tokens];
}
