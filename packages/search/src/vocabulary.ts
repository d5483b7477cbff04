import { sensesOf } from "./nouns.ts";
import { Speller } from "./spelling.ts";
import { stemOf } from "./tokens.ts";

/** The words of an index, for finding those that a query's word may stand for. */
export class Vocabulary {
  private readonly words: string[];
  private readonly stems: Set<string>;
  private bySense?: Map<number, string[]>;
  private speller?: Speller;

  constructor(wordLists: string[]) {
    this.words = [...new Set(wordLists.join(" ").split(" "))];
    this.stems = new Set(this.words.map(stemOf));
  }

  /** Whether documents hold some form of it as a word of its own. */
  has(word: string): boolean {
    return this.stems.has(stemOf(word));
  }

  nearest(typed: string): string[] {
    this.speller ??= new Speller(this.words);
    return this.speller.nearest(typed);
  }

  /** Its synonyms and kinds: "sofa" for "couch", "sneakers" for "footwear". */
  kindsOf(word: string): string[] {
    const [sense] = sensesOf(word);
    if (sense === undefined) return [];
    this.bySense ??= groupBySense(this.words);
    return this.bySense.get(sense) ?? [];
  }

  /** Words that begin with it, as "probiotic" does with "probio". */
  completions(start: string): string[] {
    return start.length < 4 ? [] : this.words.filter((word) => word.startsWith(start));
  }

  /** Words made of it and another word, as "strawberry" is of "berry". */
  compounds(part: string): string[] {
    if (part.length < 3) return [];
    return this.words.filter(
      (word) =>
        word.length >= part.length + 3 &&
        ((word.endsWith(part) && this.has(word.slice(0, -part.length))) ||
          (word.startsWith(part) && this.has(word.slice(part.length)))),
    );
  }
}

function groupBySense(words: string[]): Map<number, string[]> {
  const bySense = new Map<number, string[]>();
  for (const word of words) {
    for (const sense of sensesOf(word)) {
      const kinds = bySense.get(sense);
      if (kinds) kinds.push(word);
      else bySense.set(sense, [word]);
    }
  }
  return bySense;
}
