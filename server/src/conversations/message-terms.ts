import { pairTerm, termOf, tokenize } from "@askshelf/search";

/** Stemmed words, and Chinese characters alone and in pairs: PostgreSQL would not split those. */
export function messageTerms(text: string): string[] {
  const terms = tokenize(text).flatMap((token, place, tokens) => {
    const before = tokens[place - 1];
    const isPair = token.joined && token.kind === "glyph" && before?.kind === "glyph";
    return isPair ? [termOf(token), pairTerm(before, token)] : termOf(token);
  });
  // A number can be of any length, and a term cannot.
  return [...new Set(terms.map((term) => term.slice(0, 60)))].filter(Boolean);
}

/** A `tsquery` for every term, the last of which may be half typed. Terms hold no quotes. */
export function queryOfTerms(text: string): string | undefined {
  const terms = messageTerms(text).map((term) => `'${term}'`);
  return terms.length > 0 ? `${terms.join(" & ")}:*` : undefined;
}
