import type { Product } from "@askshelf/protocol";
import type { Quantity } from "../numbers/quantities.ts";
import type { Span } from "../text/word-list.ts";
import { GROUPS } from "../words/health.ts";
import { PRICE_LEADS } from "../words/money.ts";
import {
  COMPARISONS,
  LABELS,
  NAME_FOLLOWERS,
  NAME_LEADS,
  OBJECT_LEADS,
} from "../words/reference.ts";
import { findCodes } from "./codes.ts";
import { cached, says } from "./facts.ts";
import { bestRuns, findTitles, type Mention, nameOf, type Run, runFrom } from "./names.ts";
import { masked, optionsOf, termsOf } from "./terms.ts";

const OPENING_MARKS = `"'《〈【[`;
const CLOSING_MARKS = `"'》〉】]`;

const POINTER_BEFORE = /(?:\bour |[这那]款 ?|(?:我们|咱们?)家?的 ?|(?:本店|店里)的 ?)$/;

const holdersByTerm = cached((products: Product[]) => {
  const holders = new Map<string, Product[]>();
  for (const product of products) {
    for (const term of nameOf(product).terms) {
      const others = holders.get(term);
      if (others) others.push(product);
      else holders.set(term, [product]);
    }
  }
  return holders;
});

/** Finds products by runs of words from their titles, so that short forms count too. */
export function findMentions(
  text: string,
  quantities: Quantity[],
  products: Product[],
  current: Product[],
): Mention[] {
  const holdersOf = holdersByTerm(products);
  const spelled = findTitles(text, products);
  const codes = findCodes(text, products).filter((code) => isApart(code, spelled));
  const titles = [...spelled, ...codes].map((title) => withQuotes(text, title));
  const terms = termsOf(
    masked(
      text,
      titles.toSorted((a, b) => a.start - b.start),
      " ",
    ),
    quantities.filter((quantity) => isApart(quantity, titles)),
  );
  const mentions: Mention[] = [];
  for (let place = 0; place < terms.length; ) {
    const runs = holdersOf
      .get(terms[place]?.text ?? "")
      ?.map((product) => runFrom(text, terms, place, product))
      .filter((run) => run !== undefined);
    if (!runs?.[0]) {
      place++;
      continue;
    }
    const best = bestRuns(runs);
    const subject = mentions.at(-1)?.products ?? current;
    const bare = best.find(({ product }) => subject.includes(product)) ?? best[0];
    const run = bare && withQuotes(text, bare);
    if (run && isName(text, run, subject, quantities)) {
      const fitting = best.map(({ product }) => product);
      const known = fitting.filter((product) => subject.includes(product));
      const { start, end } = run;
      const isTitle = run.share >= 0.6 && run.terms.length > 1;
      addMention(text, mentions, { start, end, isTitle, products: known[0] ? known : fitting });
    }
    place += run?.terms.length ?? 1;
  }
  const names = [...titles, ...mentions].sort((a, b) => a.start - b.start);
  return names.map((name, place) => withPointers(text, name, names[place + 1]));
}

/** Quotation marks and brackets are part of a name, so that the words around them still touch it. */
function withQuotes<Name extends Span>(text: string, name: Name): Name {
  const opening = OPENING_MARKS.indexOf(text[name.start - 1] ?? " ");
  if (opening < 0) return name;
  // A run of words may stop a letter or a mark short of the name's end.
  const closing = text.slice(name.end, name.end + 3).indexOf(CLOSING_MARKS.charAt(opening));
  return { ...name, start: name.start - 1, end: name.end + closing + 1 };
}

/** So are "our" and 这款. A 这款 between two names goes with the second. */
function withPointers(text: string, name: Mention, next: Mention | undefined): Mention {
  const before = POINTER_BEFORE.exec(text.slice(Math.max(name.start - 6, 0), name.start));
  const isPointedAt = /^[这那]款/.test(text.slice(name.end)) && next?.start !== name.end + 2;
  if (!before && !isPointedAt) return name;
  const start = name.start - (before?.[0].length ?? 0);
  return { ...name, start, end: name.end + (isPointedAt ? 2 : 0) };
}

function isApart(span: Span, others: Span[]): boolean {
  return others.every(({ start, end }) => span.end <= start || span.start >= end);
}

/** Tells "the magnesium costs" from "it contains magnesium". */
function isName(text: string, run: Run, subject: Product[], quantities: Quantity[]): boolean {
  const telling = run.terms.filter(({ isTelling }) => isTelling);
  const isLed = NAME_LEADS.endsAt(text, run.start) !== undefined;
  const isOwnWord = (): boolean =>
    subject.length === 1 &&
    subject.some((product) => telling.every((term) => says(product, term.text)));
  const { title } = nameOf(run.product);
  // Three words that begin a title name it, even when they are mostly numbers: "16 Ti Skis".
  if (run.terms.length > 2 && run.terms.every(({ text }, place) => title[place] === text)) {
    if (telling.length < run.terms.length || !isOwnWord()) return true;
  }
  if (OBJECT_LEADS.endsAt(text, run.start) && !isLed && !COMPARISONS.endsAt(text, run.start)) {
    return (run.share >= 1 || telling.length >= (run.share >= 0.6 ? 2 : 3)) && !isOwnWord();
  }
  if (run.share >= 0.6) return true;
  // "The strength is" and "pregnancy:" label a fact, though some title has the word.
  const word = text.slice(run.start, run.end);
  const isLabel = LABELS.in(word) || (GROUPS.words.in(word) && text[run.end] === ":");
  if (run.terms.length === 1 && isLabel) return false;
  // The "back" of "sets you back $9" is not from a title.
  if (telling.length === 1 && !isApart(run, PRICE_LEADS.all(text))) return false;
  const isOption = ({ variants }: Product): boolean =>
    variants.some((variant) => telling.every((term) => optionsOf(variant).includes(term.text)));
  if (subject.length === 1 && subject.some(isOption)) return false;

  const isFollowed = NAME_FOLLOWERS.startsAt(text, run.end) !== undefined;
  const isPriced = quantities.some(
    ({ dimension, leadStart, bound }) =>
      dimension === "money" &&
      bound !== "under" &&
      leadStart >= run.end &&
      /^[ :(-]{0,3}$/.test(text.slice(run.end, leadStart)),
  );
  const opens = /(?:^|[,;:(、和与而]|\b(?:and|but|while|or))[^\p{L}\p{N}]*$/u.test(
    text.slice(Math.max(run.start - 10, 0), run.start),
  );
  if (isPriced || (isFollowed && (isLed || opens))) return true;
  const isBranded =
    nameOf(run.product).leading.includes(telling[0]?.text) &&
    (telling.length > 1 || (opens && run.terms.length > 1));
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
