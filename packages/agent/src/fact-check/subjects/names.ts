import type { Product } from "@askshelf/protocol";
import { extractLinks } from "../text/links.ts";
import { normalize } from "../text/normalize.ts";
import type { Span } from "../text/word-list.ts";
import { cached } from "./facts.ts";
import { type Term, termsOfLabel } from "./terms.ts";

export interface Mention extends Span {
  /** More than one when the words fit several equally well. */
  products: Product[];
  /** Most of a title, whose words and numbers then claim nothing. */
  isTitle: boolean;
  /** By its place or rank, as in "the second one", and not by name. */
  isReference?: boolean;
}

export interface Run extends Span {
  product: Product;
  terms: Term[];
  /** The part of the title that it spells. */
  share: number;
}

const LONGEST_GAP = 4;

export const nameOf = cached((product: Product) => {
  const title = termsOfLabel(product.title).map(({ text }) => text);
  const brand = termsOfLabel(product.brand ?? "").map(({ text }) => text);

  const spelled = normalize(extractLinks(product.title).text).trim();
  return {
    spelled,
    title,
    distinctTerms: new Set(title).size,
    leading: [title[0], brand[0]],
    terms: new Set([...title, ...brand]),
  };
});

const withLongTitles = cached((products: Product[]) =>
  products.filter((product) => nameOf(product).title.length >= 4),
);

/** Titles given to the letter. A short one could be a mere phrase, and is left to the runs. */
export function findTitles(text: string, products: Product[]): Mention[] {
  const found: Mention[] = [];
  const titleOf = (product: Product): string => nameOf(product).spelled;
  const candidates = withLongTitles(products).filter((one) => text.includes(titleOf(one)));
  for (const title of candidates.map(titleOf).sort((a, b) => b.length - a.length)) {
    for (
      let start = text.indexOf(title);
      start >= 0;
      start = text.indexOf(title, start + title.length)
    ) {
      const end = start + title.length;
      const cutsWord = /^[a-z\d]{2}/.test(text.slice(end - 1, end + 1));
      if (cutsWord || found.some((other) => other.start < end && start < other.end)) continue;
      found.push({
        start,
        end,
        isTitle: true,
        products: candidates.filter((one) => titleOf(one) === title),
      });
    }
  }
  return found;
}

export function runFrom(
  text: string,
  terms: Term[],
  from: number,
  product: Product,
): Run | undefined {
  const name = nameOf(product);
  const run: Term[] = [];
  for (let place = from; run.length < name.title.length + 3; place++) {
    const term = terms[place];
    if (!term || !name.terms.has(term.text)) break;
    const previous = run.at(-1);
    if (previous && term.start - previous.end > LONGEST_GAP) break;
    // Punctuation or "and" continues a name only where the title goes on the same way.
    const isCut =
      previous &&
      (/^(?:and|or)$/.test(previous.text) ||
        /[,;:.!?、]/.test(text.slice(previous.end, term.start)));
    if (isCut && name.title.lastIndexOf(term.text) <= name.title.indexOf(previous.text)) break;
    run.push(term);
  }
  const isWhole = run.length >= name.title.length;
  if (!isWhole && !run[0]?.isTelling && run[0]?.text !== name.title[0]) return undefined;
  while (/^(?:and|or|for|with|is|the|at|in|to)$/.test(run.at(-1)?.text ?? "")) run.pop();
  const [first, last] = [run[0], run.at(-1)];
  if (!first || !last || !(run.some(({ isTelling }) => isTelling) || (isWhole && run[1])))
    return undefined;
  const share = new Set(run.map((term) => term.text)).size / name.distinctTerms;
  return { product, terms: run, start: first.start, end: last.end, share };
}

export function bestRuns(runs: Run[]): Run[] {
  const length = Math.max(...runs.map(({ terms }) => terms.length));
  const longest = runs.filter(({ terms }) => terms.length === length);
  const whole = longest.filter(({ share }) => share >= 1);
  // A title that begins with the words is meant, not a bundle that lists them among its contents.
  const opening = longest.filter(
    ({ product, terms }) =>
      length > 1 && terms.every(({ text }, place) => nameOf(product).title[place] === text),
  );
  return [whole, opening].find((some) => some.length > 0) ?? longest;
}
