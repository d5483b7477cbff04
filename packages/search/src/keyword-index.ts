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
const MOST_FROM_BODY = 0.3;

/** Some shards as one index, with the term statistics of BM25F. */
export class KeywordIndex<Document> implements Lexicon {
  readonly documents: (Document & Indexed)[];
  private readonly titleWeights: Float32Array;
  private readonly bodyWeights: Float32Array;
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
    return this.shards.reduce((sum, shard) => sum + shard.postingsOf(term).length, 0);
  }

  /** A word in many descriptions, as in "magnesium stearate", can still be rare as a name. */
  rarityOf(term: string): number {
    let frequency = 0;
    for (const shard of this.shards) {
      for (const posting of shard.postingsOf(term)) {
        frequency += titleCountOf(posting) || labelCountOf(posting) ? 1 : FIELD_WEIGHT.body;
      }
    }
    return Math.log(1 + (this.documents.length - frequency + 0.5) / (frequency + 0.5));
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
      for (const posting of shard.postingsOf(term)) {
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
