import { COMPARISONS, RELATIONS } from "../words/reference.ts";
import type { Mention } from "./names.ts";

const ASIDE = /(?:\((?:not|不是)|(?:similar|an alternative) to) ?(?:the )?$/;
const ALIKE = /^ ?很?(?:类似|相似|差不多)/;

/** It is named only to describe another: "cheaper than B", "A is an alternative to B". */
export function isYardstick(text: string, mention: Mention, all: Mention[]): boolean {
  // "价格对比：A" is a heading.
  const isUnderHeading = /: ?$/.test(text.slice(0, mention.start));
  if (COMPARISONS.endsAt(text, mention.start) && !isUnderHeading) return true;
  const lead = text.slice(Math.max(mention.start - 20, 0), mention.start);
  if (ASIDE.test(lead)) return true;
  if (/(?:^|[,它款])[和与跟] ?$/.test(lead) && ALIKE.test(text.slice(mention.end))) return true;
  const previous = all[all.indexOf(mention) - 1];
  // "From A to B" leads to B.
  if (!previous || /from (?:the )?$/.test(text.slice(0, previous.start))) return false;
  const gap = text.slice(previous.end, mention.start);
  return !/[,;:\d]|\b(?:and|but)\b/.test(gap) && RELATIONS.endsAt(gap, gap.length) !== undefined;
}
