import { factsOf } from "../subjects/facts.ts";
import type { Sentence } from "../subjects/sentence.ts";

const SHORTEST = 6;
const MOST_OPENINGS = 8;

/**
 * The words at this place repeat a source from the start of one of its sentences. A quotation that
 * begins later could have dropped a "not".
 */
export function isQuotation(sentence: Sentence, at: number): boolean {
  const { plain, discourse } = sentence;
  const subject = sentence.subjectOf({ start: at, end: at + 1 });
  const sources = [...subject.products.flatMap(factsOf), ...discourse.policy];
  const marks = Array.from(plain.slice(0, at).matchAll(/[:"]/g), ({ index }) => index + 1);
  return [0, ...marks.slice(0, MOST_OPENINGS)].some((start) => {
    const closing = plain.charAt(start - 1) === '"' ? plain.indexOf('"', at) : -1;
    const quoted = bare(plain.slice(start, closing < 0 ? undefined : closing));
    if (quoted.replace(/[^\p{L}]/gu, "").length < SHORTEST / 2 || quoted.length < SHORTEST)
      return false;
    const isCutShort = /(?:\.\.\.)\W*$/.test(plain);
    const repeats = (source: string): boolean =>
      isCutShort ? bare(source).startsWith(quoted) : bare(source) === quoted;
    return sources.some(({ text }) => repeats(text) || repeats(text.slice(text.indexOf(":") + 1)));
  });
}

/** Letters and numbers alone, without a list number before them. */
function bare(text: string): string {
  return text
    .replace(/^\W{0,3}\d{1,2}[.)、](?!\d)/, "")
    .replace(/[^\p{L}\p{N}\p{Sc}.]|\.(?!\d)/gu, "");
}
