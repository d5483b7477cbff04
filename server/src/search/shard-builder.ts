import type { CatalogProduct } from "@askshelf/catalog";
import { packPosting, type SearchDocument, type ShardData } from "./shard.ts";
import { codeTerm, pairTerm, type Token, termOf, tokenize } from "./tokens.ts";

type Field = "title" | "label" | "body";

export class ShardBuilder {
  private readonly documents: SearchDocument[] = [];
  private readonly postings = new Map<string, number[]>();

  add(revision: string, product: CatalogProduct): void {
    const counts = new Map<string, Record<Field, number>>();
    const count = (term: string, field: Field): void => {
      const entry = counts.get(term) ?? { title: 0, label: 0, body: 0 };
      entry[field]++;
      counts.set(term, entry);
    };
    const index = (field: Field, texts: (string | null)[]): number => {
      const tokens = tokenize(texts.join("\n"));
      tokens.forEach((token, place) => {
        count(termOf(token), field);
        const before = tokens[place - 1];
        if (before && token.joined && isWorthPairing(before, token, field)) {
          count(pairTerm(before, token), field);
        }
      });
      return tokens.length;
    };

    const { title, brand, categories, keywords, description, specs, variants } = product;
    const titleLength = index("title", [title]);
    index("label", [brand, ...categories, ...keywords, ...variants.map(({ title }) => title)]);
    // Cautions and allergens stay out: "not for children" must not answer "for children".
    const facts = specs.filter(({ kind }) => kind !== "allergens").map(({ value }) => value);
    const bodyLength = index("body", [description, ...facts]);
    for (const code of variants.flatMap(({ sku, barcode }) => [sku, barcode])) {
      if (code) count(codeTerm(code), "label");
    }

    for (const [term, { title, label, body }] of counts) {
      const posting = packPosting(this.documents.length, title, label, body);
      const list = this.postings.get(term);
      if (list) list.push(posting);
      else this.postings.set(term, [posting]);
    }
    this.documents.push({
      revision,
      titleLength,
      bodyLength,
      soldOut: variants.every(({ soldOut }) => soldOut),
      categories,
      offers: distinctOffers(product),
    });
  }

  finish(): ShardData {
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
    const text = terms.map((term) => `${term}\n`).join("");
    return { documents: this.documents, terms: text, starts, postings };
  }
}

// Pairs of plain words in long descriptions would double the index for little gain.
function isWorthPairing(first: Token, second: Token, field: Field): boolean {
  return field !== "body" || first.kind !== "word" || second.kind !== "word";
}

function distinctOffers({ variants }: CatalogProduct): SearchDocument["offers"] {
  const offers = variants.map(({ price, sale }) => ({ price, sale }));
  return [...new Map(offers.map((offer) => [JSON.stringify(offer), offer])).values()];
}
