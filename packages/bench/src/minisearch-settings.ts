import MiniSearch, { type SearchOptions } from "minisearch";
import { stem } from "porter2";
import { stemmer } from "stemmer";

const words = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

function wordsAndBigrams(text: string): string[] {
  const parts = text.toLowerCase().match(/\p{sc=Han}+|(?:(?!\p{sc=Han})[\p{L}\p{N}])+/gu) ?? [];
  return parts.flatMap((part) => {
    if (!/\p{sc=Han}/u.test(part)) return part;
    const characters = [...part];
    return [...characters, ...characters.slice(1).map((next, place) => characters[place] + next)];
  });
}

const INDEXES = {
  defaults: {},
  stemming: { processTerm: (term: string) => stem(term.toLowerCase()) },
  "Porter stemming": { processTerm: (term: string) => stemmer(term) },
  "words, stemming": { tokenize: words, processTerm: stem },
  "unigrams and bigrams": { tokenize: wordsAndBigrams },
};

const OPTIONS: Record<string, SearchOptions> = {
  exact: {},
  prefix: { prefix: true },
  "fuzzy 0.2": { fuzzy: 0.2 },
  "prefix, fuzzy 0.2": { prefix: true, fuzzy: 0.2 },
};

/** MiniSearch in each setting that a developer might try. The benchmark keeps the best. */
export function* miniSearches(
  products: { sku: string; title: string }[],
): Generator<[string, (text: string) => string[]]> {
  for (const [indexName, indexOptions] of Object.entries(INDEXES)) {
    const index = new MiniSearch({ idField: "sku", fields: ["title"], ...indexOptions });
    index.addAll(products);
    for (const [name, options] of Object.entries(OPTIONS)) {
      yield [
        `${indexName}, ${name}`,
        (text) =>
          index
            .search(text, options)
            .slice(0, 10)
            .map(({ id }) => id),
      ];
    }
  }
}
