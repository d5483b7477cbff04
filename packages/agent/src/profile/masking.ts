import { plain } from "../plain-text.ts";
import type { Removal } from "./facts.ts";
import { namesOf } from "./subjects.ts";

const BLANK = "[removed]";

/** Takes the removed facts out of text that was written at `writtenAt`, or at any earlier time. */
export type Mask = (text: string, writtenAt?: string) => string;

/**
 * Originals are never rewritten, so the words of a removed fact are blanked on their way to a
 * model or to the rules. Only the subject goes, since its sentence may state other facts.
 */
export function maskOf(removals: Removal[]): Mask {
  const patterns = removals.map((removal) => ({ ...removal, words: wordsOf(removal) }));
  return (text, writtenAt = "") =>
    patterns
      .filter(({ removedAt }) => removedAt > writtenAt)
      .reduce((rest, { words }) => blank(rest, words), text);
}

function wordsOf(removal: Removal): RegExp {
  const literal = plain(removal.subject)
    .replace(/s$/, "")
    .replace(/[$()*+./?[\\\]^{|}]/g, "\\$&");
  const own = literal ? `(?<![a-z])${literal}s?(?![a-z])` : "allerg[a-z]+|过敏";
  return new RegExp([own, namesOf(removal)?.source].filter(Boolean).join("|"), "giu");
}

/** A subject is stored in plain form, which a Traditional or accented original does not match. */
function blank(text: string, words: RegExp): string {
  const blanked = text.replace(words, BLANK);
  return plain(blanked).search(words) < 0 ? blanked : plain(blanked).replace(words, BLANK);
}
