import type { Lexicon } from "./alternatives.ts";
import {
  bodyCountOf,
  documentOf,
  type Indexed,
  labelCountOf,
  type Shard,
  titleCountOf,
} from "./shard.ts";
import { Vocabulary } from "./vocabulary.ts";

const SATURATION = 0.8;
const LENGTH_EFFECT = 0.5;
const FIELD_WEIGHT = { title: 1, label: 0.5, body: 0.2 };
const MOST_STATISTICS = 50_000;
const MOST_FROM_BODY = 0.3;

/** Some shards as one index, with the term statistics of BM25F. */
export class KeywordIndex<Document> implements Lexicon {
  readonly documents: (Document & Indexed)[];
  private readonly titleWeights: Float32Array;
  private readonly bodyWeights: Float32Array;
  private readonly statistics = new Map<string, { frequency: number; rarity: number }>();
  private words?: Vocabulary;

  constructor(private readonly shards: Shard<Document>[]) {
    this.documents = shards.flatMap(({ documents }) => documents);
    this.titleWeights = this.weightsBy("titleLength", FIELD_WEIGHT.title);
    this.bodyWeights = this.weightsBy("bodyLength", FIELD_WEIGHT.body);
  }

  vocabulary(): Vocabulary {
    this.words ??= new Vocabulary(this.shards.map(({ data }) => data.words));
    return this.words;
  }

  frequencyOf(term: string): number {
    return this.statisticsOf(term).frequency;
  }

  rarityOf(term: string): number {
    return this.statisticsOf(term).rarity;
  }

  documentsWith(term: string): (Document & Indexed)[] {
    const places: number[] = [];
    this.eachMatch(term, (place) => places.push(place));
    return places.flatMap((place) => this.documents[place] ?? []);
  }

  /** `strength`, from 0 to 1, is how much the document at `place` is about the term. */
  eachMatch(
    term: string,
    visit: (place: number, strength: number, prominent: boolean) => void,
  ): void {
    let first = 0;
    for (const shard of this.shards) {
      const postings = shard.postingsOf(term);
      // The hottest loop of a search; an index is quicker here than an iterator.
      for (let entry = 0; entry < postings.length; entry++) {
        const posting = postings[entry] ?? 0;
        const place = first + documentOf(posting);
        const prominence =
          titleCountOf(posting) * (this.titleWeights[place] ?? 0) +
          labelCountOf(posting) * FIELD_WEIGHT.label;
        // However often a description repeats a word, it stays below one mention in a title.
        const inBody = Math.min(
          bodyCountOf(posting) * (this.bodyWeights[place] ?? 0),
          MOST_FROM_BODY,
        );
        const count = prominence + inBody;
        visit(place, count / (count + SATURATION), prominence > 0);
      }
      first += shard.documents.length;
    }
  }

  private statisticsOf(term: string): { frequency: number; rarity: number } {
    const known = this.statistics.get(term);
    if (known) return known;

    let frequency = 0;
    // A word in many descriptions, as in "magnesium stearate", can still be rare as a name.
    let weighted = 0;
    this.eachMatch(term, (_place, _strength, prominent) => {
      frequency++;
      weighted += prominent ? 1 : FIELD_WEIGHT.body;
    });
    const rarity = Math.log(1 + (this.documents.length - weighted + 0.5) / (weighted + 0.5));
    if (this.statistics.size >= MOST_STATISTICS) this.statistics.clear();
    this.statistics.set(term, { frequency, rarity });
    return { frequency, rarity };
  }

  /** A match in a long field says less. */
  private weightsBy(field: "titleLength" | "bodyLength", weight: number): Float32Array {
    const lengths = this.documents.map((document) => document[field]);
    const average = lengths.reduce((sum, length) => sum + length, 0) / lengths.length || 1;
    return Float32Array.from(
      lengths,
      (length) => weight / (1 - LENGTH_EFFECT + (LENGTH_EFFECT * length) / average),
    );
  }
}
