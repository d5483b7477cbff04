import type { Product } from "@askshelf/protocol";
import type { Quantity } from "../numbers/quantities.ts";
import type { Span } from "../text/word-list.ts";
import { NAME_FOLLOWERS, NAME_LEADS, OBJECT_LEADS } from "../words/reference.ts";
import { cached, says } from "./facts.ts";
import { optionsOf, type Term, termsOf, termsOfLabel } from "./terms.ts";

export interface Mention extends Span {
  /** More than one when the words fit several equally well. */
  products: Product[];
  /** Most of a title, whose words and numbers then claim nothing. */
  isTitle: boolean;
  /** By its place or rank, as in "the second one", and not by name. */
  isReference?: boolean;
}

interface Run extends Span {
  product: Product;
  terms: Term[];
  /** The part of the title that it spells. */
  share: number;
}

const nameOf = cached((product: Product) => {
  const title = termsOfLabel(product.title).map(({ text }) => text);
  const brand = termsOfLabel(product.brand ?? "").map(({ text }) => text);
  const skus = product.variants.slice(0, 1).flatMap(({ sku }) => (sku ? [sku.toLowerCase()] : []));
  return { title, leading: [title[0], brand[0]], terms: new Set([...title, ...brand, ...skus]) };
});

/** Finds products by runs of words from their titles, so that short forms count too. */
export function findMentions(
  text: string,
  quantities: Quantity[],
  products: Product[],
  current: Product[],
): Mention[] {
  const terms = termsOf(text, quantities);
  const mentions: Mention[] = [];
  for (let place = 0; place < terms.length; ) {
    const runs = products.flatMap((product) => runFrom(text, terms, place, product) ?? []);
    const best = bestRuns(runs);
    const [run] = best;
    const subject = mentions.at(-1)?.products ?? current;
    if (run && isName(text, run, subject, quantities)) {
      const fitting = best.map(({ product }) => product);
      const known = fitting.filter((product) => subject.includes(product));
      const { start, end } = run;
      const isTitle = run.share >= 0.6 && run.terms.length > 1;
      addMention(text, mentions, { start, end, isTitle, products: known[0] ? known : fitting });
    }
    place += run?.terms.length ?? 1;
  }
  return mentions;
}

function runFrom(text: string, terms: Term[], from: number, product: Product): Run | undefined {
  const name = nameOf(product);
  const run: Term[] = [];
  for (let place = from; run.length < name.title.length + 3; place++) {
    const term = terms[place];
    if (!term || !name.terms.has(term.text)) break;
    const previous = run.at(-1);
    // Punctuation continues a name only where the title goes on the same way.
    const isCut = previous && /[,;:.!?、]/.test(text.slice(previous.end, term.start));
    if (isCut && name.title.lastIndexOf(term.text) <= name.title.indexOf(previous.text)) break;
    run.push(term);
  }
  const isWhole = run.length >= name.title.length;
  if (!isWhole && !run[0]?.isTelling && run[0]?.text !== name.title[0]) return undefined;
  while (/^(?:and|or|for|with|is|the|at|in|to)$/.test(run.at(-1)?.text ?? "")) run.pop();
  const [first, last] = [run[0], run.at(-1)];
  if (!first || !last || !run.some(({ isTelling }) => isTelling)) return undefined;
  const share = new Set(run.map((term) => term.text)).size / new Set(name.title).size;
  return { product, terms: run, start: first.start, end: last.end, share };
}

function bestRuns(runs: Run[]): Run[] {
  const length = Math.max(...runs.map(({ terms }) => terms.length));
  const longest = runs.filter(({ terms }) => terms.length === length);
  const whole = longest.filter(({ share }) => share >= 1);
  return whole.length > 0 ? whole : longest;
}

/** Tells "the magnesium costs" from "it contains magnesium". */
function isName(text: string, run: Run, subject: Product[], quantities: Quantity[]): boolean {
  const telling = run.terms.filter(({ isTelling }) => isTelling);
  const isOwnWord = (): boolean =>
    subject.length === 1 &&
    subject.some((product) => telling.every((term) => says(product, term.text)));
  if (OBJECT_LEADS.endsAt(text, run.start)) {
    return (run.share >= 0.6 || telling.length >= 3) && telling.length > 1 && !isOwnWord();
  }
  if (run.share >= 0.6) return true;
  const isOption = ({ variants }: Product): boolean =>
    variants.some((variant) => telling.every((term) => optionsOf(variant).includes(term.text)));
  if (subject.length === 1 && subject.some(isOption)) return false;
  const isLed = NAME_LEADS.endsAt(text, run.start) !== undefined;
  const isFollowed = NAME_FOLLOWERS.startsAt(text, run.end) !== undefined;
  const isPriced = quantities.some(
    ({ dimension, leadStart }) =>
      dimension === "money" &&
      leadStart >= run.end &&
      /^[ :(-]{0,3}$/.test(text.slice(run.end, leadStart)),
  );
  const opens = /(?:^|[,;:(、和与而]|\b(?:and|but|while|or))[^\p{L}\p{N}]*$/u.test(
    text.slice(Math.max(run.start - 10, 0), run.start),
  );
  if (isPriced || (isFollowed && (isLed || opens))) return true;
  const isBranded = nameOf(run.product).leading.includes(telling[0]?.text) && telling.length > 1;
  const isHeading = opens && !/[\p{L}\p{N}]/u.test(text.slice(run.end).split(":")[0] ?? "");
  return (
    (isLed || isBranded || isHeading || telling.length >= 3) &&
    (subject.includes(run.product) || !isOwnWord())
  );
}

/** "Acme's chewable zinc" is one mention, narrowed by each of its parts. */
function addMention(text: string, mentions: Mention[], mention: Mention): void {
  const previous = mentions.at(-1);
  const shared = mention.products.filter((product) => previous?.products.includes(product));
  const gap = text.slice(previous?.end, mention.start);
  if (previous && shared.length > 0 && /^ ?(?:的|[a-z]+ )?$/.test(gap) && !/and|or|vs/.test(gap)) {
    mentions[mentions.length - 1] = {
      ...previous,
      products: shared,
      end: previous.isTitle ? previous.end : mention.end,
    };
  } else {
    mentions.push(mention);
  }
}
