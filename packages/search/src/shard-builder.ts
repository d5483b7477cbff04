import { documentOf, emptyPosting, type Field, type ShardData, withOneMore } from "./shard.ts";
import { NEGATIONS } from "./stop-words.ts";
import {
  codeTerm,
  nameTerm,
  pairTerm,
  spellingTerm,
  type Token,
  termOf,
  tokenize,
} from "./tokens.ts";

export interface Fields {
  title: string;
  /** Short names such as brand, categories and tags. Repeating one gains nothing. */
  labels?: (string | null)[];
  body?: string[];
  /** SKUs and barcodes, which match only whole. */
  codes?: (string | null)[];
}

export class ShardBuilder<Document> {
  private readonly documents: ShardData<Document>["documents"] = [];
  private readonly postings = new Map<string, number[]>();
  private readonly words = new Set<string>();

  add(document: Document, fields: Fields): this {
    const number = this.documents.length;
    const count = (term: string, field: Field): void => {
      const list = this.postings.get(term);
      const last = list?.at(-1) ?? 0;
      if (!list) this.postings.set(term, [withOneMore(emptyPosting(number), field)]);
      else if (documentOf(last) === number) list[list.length - 1] = withOneMore(last, field);
      else list.push(withOneMore(emptyPosting(number), field));
    };
    const index = (field: Field, texts: (string | null)[] = []): Token[] => {
      const tokens = tokenize(texts.join("\n"));
      tokens.forEach((token, place) => {
        count(termOf(token), field);
        if (token.kind === "word") this.words.add(token.text);
        if (token.kind === "word" && field === "title") count(spellingTerm(token.text), field);
        const before = tokens[place - 1];
        if (before && token.joined && isWorthPairing(before, token, field)) {
          count(pairTerm(before, token), field);
        }
      });
      return tokens;
    };

    const title = index("title", [fields.title]);
    const body = index("body", fields.body);
    index("label", fields.labels);
    count(nameTerm(title), "label");
    for (const code of fields.codes ?? []) if (code) count(codeTerm(code), "label");

    this.documents.push({
      ...document,
      title: fields.title,
      titleLength: title.length,
      bodyLength: body.length,
    });
    return this;
  }

  finish(): ShardData<Document> {
    const terms = [...this.postings.keys()].sort();
    const lists = terms.map((term) => this.postings.get(term) ?? []);
    const starts = new Uint32Array(terms.length + 1);
    const postings = new Uint32Array(lists.reduce((sum, list) => sum + list.length, 0));
    let end = 0;
    lists.forEach((list, index) => {
      postings.set(list, end);
      end += list.length;
      starts[index + 1] = end;
    });
    return {
      documents: this.documents,
      terms: terms.map((term) => `${term}\n`).join(""),
      starts,
      postings,
      words: [...this.words].join(" "),
    };
  }
}

// Pairs of plain words in long descriptions would double the index for little gain.
function isWorthPairing(first: Token, second: Token, field: Field): boolean {
  if (field !== "body" || first.kind !== "word" || second.kind !== "word") return true;
  return second.text === "free" || second.text.length === 1 || NEGATIONS.includes(first.text);
}
