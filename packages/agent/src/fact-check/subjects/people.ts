import { matchesOf } from "../text/matches.ts";
import type { Match } from "../text/word-list.ts";
import { STOP_WORDS } from "../words/grammar.ts";
import { CHINESE_NAMES, OWN_PEOPLE } from "../words/handover.ts";
import { NUTRIENTS } from "../words/units.ts";
import type { Discourse } from "./discourse.ts";
import { factsOf } from "./facts.ts";

/** One or two capitalised words, but no longer title, and none that reads as a thing or a place. */
const CAPITALISED =
  /(?<![A-Za-z"“-]|[A-Z][a-z]+ (?=[A-Z][a-z]+ [A-Z])|\b(?:[Tt]he|an?|in|on|of|tap|press|click) \**)[A-Z][a-z]{1,14}(?: [A-Z][a-z]{1,14})?(?![\w-]| [A-Z\d])/g;
/** Any word is capitalised here, so a name shows only by being the subject. */
const OPENING = /(?:^|[.!?:|—–])[^\p{L}]*$/u;
const PREDICATE =
  /^\**(?:['’](?:s|ll)|,? (?:is|has|will|just|can|should|here|from|knows|got|saw|took|[a-z]+ed)\b|\s?\p{sc=Han})/u;
const SELF_NAMED = /(?<=我[是叫])\p{sc=Han}{2,3}(?<![的说])(?=[,。!~]|$)/gu;
const COMMON_WORD =
  /^(?:there|here|he|she|they|what|which|who|let|now|then|both|either|neither|please|sorry|thanks|\w*(?:one|body|ing|tion|ness|ity|ncy|ment|ics|ly|day))$/;

/** Where the normalized text has what may be a person's name, going by the raw text's capitals. */
export function namesIn(raw: string, text: string): Match[] {
  const capitalised = matchesOf(CAPITALISED, raw).flatMap(({ 0: word, index }) => {
    const opens = OPENING.test(raw.slice(Math.max(index - 12, 0), index));
    if (opens && !word.includes(" ") && !PREDICATE.test(raw.slice(index + word.length))) return [];
    const name = word.toLowerCase().split(" ").at(-1) ?? "";
    if (STOP_WORDS.has(name) || COMMON_WORD.test(name) || NUTRIENTS.words.in(name)) return [];
    const start = text.search(wholeWord(name));
    return start < 0 ? [] : [{ start, end: start + name.length, text: name }];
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
  const word = wholeWord(name);
  const isOwn = discourse.shopper.some(({ text }) => {
    const start = text.search(word);
    return start >= 0 && OWN_PEOPLE.endsAt(text, start);
  });
  return (
    isOwn ||
    discourse.records.fields.some(({ text }) => word.test(text)) ||
    discourse.evidence.passages.some(({ text }) => /[a-z]/.test(name) && word.test(text)) ||
    discourse.products.some((product) => factsOf(product).some(({ text }) => word.test(text)))
  );
}

function wholeWord(letters: string): RegExp {
  return new RegExp(`(?<![a-z])${letters}(?![a-z])`);
}
