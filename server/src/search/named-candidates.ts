import { codeTerm, nameTerm, rank, tokenize, unitsOf } from "@askshelf/search";
import type { ProductDocument, ProductIndex } from "./product-document.ts";

export interface Named {
  documents: ProductDocument[];
  /** Nothing else can be meant. A SKU such as "B12" is also a word, and only comes first. */
  exclusive: boolean;
}

/** The products that a query picks out by SKU, by barcode or by a name that only one has. */
export function namedIn(index: ProductIndex, query: string): Named {
  const words = query.normalize("NFKC").match(/[a-z\d][a-z\d._/-]*/gi) ?? [];
  // A short number in a sentence is a size.
  const codeLike = words.filter(
    (word) => /\d/.test(word) && word.length >= (/\D/.test(word) ? 3 : 6),
  );
  const codes = [...new Set([query, ...codeLike].map(codeTerm))].filter(
    (code) => index.frequencyOf(code) > 0,
  );
  if (codes.length === 0) return { documents: uniquelyNamed(index, query), exclusive: true };

  const documents = [...new Set(codes.flatMap((code) => index.documentsWith(code)))];
  const inOtherText = (code: string): boolean =>
    index.documentsWith(code.slice(1)).some((document) => !documents.includes(document));
  return { documents, exclusive: !codes.some(inOtherText) };
}

function uniquelyNamed(index: ProductIndex, query: string): ProductDocument[] {
  const tokens = tokenize(query);
  const meaningful = unitsOf(tokens).map(({ token }) => token);
  if (meaningful.length < 2) return [];
  const named = new Set(
    [tokens, meaningful].flatMap((name) => index.documentsWith(nameTerm(name))),
  );
  if (named.size !== 1) return [];
  // "Fish Oil" names no one product beside "Fish Oil for Kids".
  const complete = rank(index, tokens, { limit: 5 }).filter(({ coverage }) => coverage === 1);
  return complete.every(({ document }) => named.has(document)) ? [...named] : [];
}
