import { anyOf, plain, without, wordsOf } from "../../plain-text.ts";
import { readStatements } from "../../profile/statements.ts";
import { paragraphs, quote } from "../markdown.ts";
import { GREETING, REQUEST } from "../question/cues.ts";
import type { Reply, Situation } from "../situation.ts";

const ABOUT_ME =
  anyOf(`what do you (?:know|remember) about me, what am i allergic to, my allergies\\W*$,
  [记知][得道]…(?:关于我|我的…什么|我什么), 我对什么过敏`);
const EARLIER =
  anyOf(`(?:what )?did i (?:say|tell you|mention|write|ask), do you remember, remind me,
  (?<=what .{0,40})i (?:said|told you|mentioned),
  我(?:之前|刚才|前面|上次|开始)(?:说|提|讲|写|问)[过到的了]*, 还?记得我?`);
const WRAPPING = anyOf("earlier, before, again, what, about, my, was, 是什么, 是多少, 来着");

/** Quotes the shopper back to themselves: their profile, or an earlier turn from the archive. */
export function answerFromMemory({
  question,
  facts,
  lookups,
  phrases,
}: Situation): Reply | undefined {
  const quoting = (texts: string[]): Reply => ({
    text:
      texts.length > 0
        ? paragraphs(phrases.youSaid, ...texts.map((text) => quote({ label: null, text })))
        : phrases.youSaidNothing,
  });
  if (ABOUT_ME.test(question.text) && /\?|what|什么|吗/u.test(question.text)) {
    const asked = facts.filter(
      ({ kind }) => kind === "allergy" || !/allerg|过敏/u.test(question.text),
    );
    // By subject: the fact check would read a quoted "I take it every morning" as a dose.
    const lines = asked.map(
      ({ kind, subject, quote }) => `${phrases.factKinds[kind]}${subject || quote}`,
    );
    return quoting([...new Set(lines)]);
  }
  if (!EARLIER.test(question.text)) return undefined;

  const words = wordsOf(without(question.text, EARLIER, WRAPPING)).map(({ text }) => text);
  if (words.length === 0) return undefined;
  const said = lookups.archive(words.join(" ")).map(({ shopper }) => shopper);
  const isAboutIt = (text: string): boolean => words.some((word) => plain(text).includes(word));
  return quoting(said.filter((text) => isAboutIt(text) && !EARLIER.test(plain(text))).slice(0, 1));
}

/** A message that only states facts is nothing to search for. After cards, it narrows them instead. */
export function noteStatements({ question, focus, phrases }: Situation): Reply | undefined {
  const { text } = question;
  if (focus.length > 0 || /[?吗]/u.test(text) || REQUEST.test(text)) return undefined;
  const subjects = readStatements(text).flatMap(({ subject }) => subject || []);
  const clauses = without(text, GREETING)
    .split(/[,.;!。]/u)
    .filter((clause) => clause.trim());
  const onlyStates = clauses.every((clause) =>
    subjects.some((subject) => clause.includes(subject)),
  );
  return subjects.length > 0 && onlyStates
    ? { text: paragraphs(phrases.noted, phrases.whatNeed) }
    : undefined;
}
