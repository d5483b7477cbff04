import { matchesOf } from "../text/matches.ts";
import type { Match } from "../text/word-list.ts";
import { STOP_WORDS } from "../words/grammar.ts";
import { CHINESE_NAMES, OWN_PEOPLE } from "../words/handover.ts";
import { NUTRIENTS } from "../words/units.ts";
import type { Discourse } from "./discourse.ts";
import { textOf } from "./facts.ts";

/** One or two capitalised words, but no longer title, and none that reads as a thing or a place. */
const CAPITALISED =
  /(?<![A-Za-z"“-]|[A-Z][a-z]+ (?=[A-Z][a-z]+ [A-Z])|\b(?:[Tt]he|an?|in|on|of|tap|press|click) \**)[A-Z][a-z]{1,14}(?: [A-Z][a-z]{1,14})?(?![\w-]| [A-Z\d])/g;
/** Any word is capitalised here, so a name shows only by being the subject. */
const OPENING = /(?:^|[.!?:|—–])[^\p{L}]*$/u;
const PREDICATE =
  /^\**(?:['’](?:s|ll)|,?(?: (?:in|at) [a-z]+)? (?:is|has|will|just|can|should|here|from|knows|got|saw|took|[a-z]+ed)\b|\s?\p{sc=Han})/u;
const SELF_NAMED = /(?<=我[是叫])\p{sc=Han}{2,3}(?<![的说])(?=[,。!~]|$)/gu;
const COMMON_WORD =
  /^(?:control|there|here|he|she|they|what|which|who|let|now|then|both|either|neither|please|sorry|thanks|christmas|easter|winter|spring|autumn|mum|mom|dad|\w*(?:one|body|ing|tion|ness|ity|ncy|ment|ics|ly|day))$/;

/** Where the normalized text has what may be a person's name, going by the raw text's capitals. */
export function namesIn(raw: string, text: string): Match[] {
  const capitalised = matchesOf(CAPITALISED, raw).flatMap(({ 0: word, index }) => {
    const name = word.slice(word.indexOf(" ") + 1).toLowerCase();
    // The words of a title are masked, and so are not found.
    const start = placeOfWord(text, name);
    if (start < 0) return [];
    const opens = OPENING.test(raw.slice(Math.max(index - 12, 0), index));
    if (opens && !word.includes(" ") && !PREDICATE.test(raw.slice(index + word.length))) return [];
    if (STOP_WORDS.has(name) || COMMON_WORD.test(name) || NUTRIENTS.words.in(name)) return [];
    return [{ start, end: start + name.length, text: name }];
  });
  const selfNamed = matchesOf(SELF_NAMED, text).map(({ 0: name, index }) => ({
    start: index,
    end: index + name.length,
    text: name,
  }));
  return [...capitalised, ...selfNamed, ...CHINESE_NAMES.all(text)];
}

/** The name is a word of the catalog, or one of the shopper's own people. */
export function isKnownName({ text: name }: Match, discourse: Discourse): boolean {
  const isOwn = discourse.shopper.some(({ text }) => {
    const start = placeOfWord(text, name);
    return start >= 0 && OWN_PEOPLE.endsAt(text, start);
  });
  return (
    isOwn ||
    discourse.records.fields.some(({ text }) => hasWord(text, name)) ||
    discourse.evidence.passages.some(({ text }) => /[a-z]/.test(name) && hasWord(text, name)) ||
    discourse.products.some((product) => hasWord(textOf(product), name))
  );
}

function hasWord(text: string, word: string): boolean {
  return placeOfWord(text, word) >= 0;
}

function placeOfWord(text: string, word: string): number {
  let at = text.indexOf(word);
  while (at >= 0 && /[a-z]/.test(text.charAt(at - 1) + text.charAt(at + word.length))) {
    at = text.indexOf(word, at + 1);
  }
  return at;
}
