import { parseQuery } from "./query.ts";
import {
  bodyCountOf,
  documentOf,
  labelCountOf,
  type SearchDocument,
  type Shard,
  titleCountOf,
} from "./shard.ts";

export interface Hit {
  document: SearchDocument;
  score: number;
}

const SATURATION = 1.2;
const FIELD_WEIGHT = { title: 1, label: 0.5, body: 0.25 };
const PAIR_WEIGHT = { glyphs: 1, words: 0.4 };
const CODE_SCORE = 1000;
/** A hit far below the best one is noise. */
const SHARE_OF_BEST = 0.35;

/** BM25F over the shards of one catalog version. */
export class KeywordIndex {
  readonly documents: SearchDocument[];
  private readonly titleWeights: Float32Array;
  private readonly bodyWeights: Float32Array;

  constructor(private readonly shards: Shard[]) {
    this.documents = shards.flatMap(({ documents }) => documents);
    const weights = (lengths: number[], weight: number): Float32Array => {
      const average = lengths.reduce((sum, length) => sum + length, 0) / lengths.length || 1;
      return Float32Array.from(lengths, (length) => weight / (0.4 + (0.6 * length) / average));
    };
    const { title, body } = FIELD_WEIGHT;
    this.titleWeights = weights(
      this.documents.map(({ titleLength }) => titleLength),
      title,
    );
    this.bodyWeights = weights(
      this.documents.map(({ bodyLength }) => bodyLength),
      body,
    );
  }

  search(text: string, limit: number, accepts: (document: SearchDocument) => boolean): Hit[] {
    const query = parseQuery(text);
    const scores = new Float32Array(this.documents.length);
    for (const { term } of query.singles) this.addTerm(scores, term, 1);
    for (const { term, glyphs } of query.pairs) {
      this.addTerm(scores, term, glyphs ? PAIR_WEIGHT.glyphs : PAIR_WEIGHT.words);
    }
    for (const code of query.codes) this.addTerm(scores, code, CODE_SCORE);

    const hits: Hit[] = [];
    this.documents.forEach((document, place) => {
      const score = scores[place] ?? 0;
      if (score > 0 && accepts(document)) hits.push({ document, score });
    });
    hits.sort((a, b) => b.score - a.score);
    const floor = (hits[0]?.score ?? 0) * SHARE_OF_BEST;
    return hits.slice(0, limit).filter(({ score }) => score >= floor);
  }

  private addTerm(scores: Float32Array, term: string, weight: number): void {
    const lists = this.shards.map((shard) => shard.postingsOf(term));
    const frequency = lists.reduce((sum, list) => sum + list.length, 0);
    const rarity = Math.log(1 + (this.documents.length - frequency + 0.5) / (frequency + 0.5));
    let first = 0;
    lists.forEach((list, shard) => {
      for (const posting of list) {
        const place = first + documentOf(posting);
        const count =
          titleCountOf(posting) * (this.titleWeights[place] ?? 0) +
          labelCountOf(posting) * FIELD_WEIGHT.label +
          bodyCountOf(posting) * (this.bodyWeights[place] ?? 0);
        scores[place] = (scores[place] ?? 0) + (weight * rarity * count) / (count + SATURATION);
      }
      first += this.shards[shard]?.documents.length ?? 0;
    });
  }
}
