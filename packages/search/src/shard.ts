/** What the index keeps of every document. */
export interface Indexed {
  title: string;
  titleLength: number;
  bodyLength: number;
}

/** An inverted index over some documents, in the form in which it is stored. */
export interface ShardData<Document> {
  documents: (Document & Indexed)[];
  /** Sorted, each ended by a newline. */
  terms: string;
  /** Where each term's postings begin, and where the last one's end. */
  starts: Uint32Array;
  postings: Uint32Array;
  /** The distinct words as they were spelled, joined by spaces, for mending typos. */
  words: string;
}

// A posting is one number: 20 bits of document, then the term's count in title, labels and body.
const COUNTS = {
  title: { shift: 8, most: 15 },
  label: { shift: 7, most: 1 },
  body: { shift: 0, most: 127 },
};
export type Field = keyof typeof COUNTS;

export const emptyPosting = (document: number): number => document * 4096;

export function withOneMore(posting: number, field: Field): number {
  const { shift, most } = COUNTS[field];
  return ((posting >>> shift) & most) === most ? posting : posting + (1 << shift);
}

export const documentOf = (posting: number): number => posting >>> 12;
export const titleCountOf = (posting: number): number => (posting >>> 8) & 15;
export const labelCountOf = (posting: number): number => (posting >>> 7) & 1;
export const bodyCountOf = (posting: number): number => posting & 127;

const NO_POSTINGS = new Uint32Array(0);

export class Shard<Document> {
  readonly documents: (Document & Indexed)[];
  private readonly termCount: number;
  private readonly termStarts: Uint32Array;

  constructor(readonly data: ShardData<Document>) {
    this.documents = data.documents;
    this.termCount = data.starts.length - 1;
    this.termStarts = new Uint32Array(this.termCount + 1);
    for (let index = 1, start = 0; index <= this.termCount; index++) {
      start = data.terms.indexOf("\n", start) + 1;
      this.termStarts[index] = start;
    }
  }

  get bytes(): number {
    const { terms, words, starts, postings, documents } = this.data;
    return (
      (terms.length + words.length) * 2 +
      starts.byteLength * 2 +
      postings.byteLength +
      documents.length * 600
    );
  }

  postingsOf(term: string): Uint32Array {
    const { starts, postings } = this.data;
    let low = 0;
    let high = this.termCount;
    while (low < high) {
      const middle = (low + high) >>> 1;
      const order = this.compareAt(middle, term);
      if (order === 0) return postings.subarray(starts[middle], starts[middle + 1]);
      if (order < 0) low = middle + 1;
      else high = middle;
    }
    return NO_POSTINGS;
  }

  /** In place, as cutting out each term to compare it would take most of a lookup. */
  private compareAt(index: number, term: string): number {
    const { terms } = this.data;
    const start = this.termStarts[index] ?? 0;
    const length = (this.termStarts[index + 1] ?? 0) - start - 1;
    for (let at = 0; at < length && at < term.length; at++) {
      const order = terms.charCodeAt(start + at) - term.charCodeAt(at);
      if (order !== 0) return order;
    }
    return length - term.length;
  }
}
