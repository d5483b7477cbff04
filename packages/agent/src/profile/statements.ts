import type { FactKind } from "@askshelf/protocol";
import { plain } from "../plain-text.ts";
import { allergensAskedAbout, allergiesIn } from "./rules/allergies.ts";
import { medicinesIn } from "./rules/medicines.ts";
import { EVERY, type Mention } from "./rules/mention.ts";
import { type Person, personPresentedIn } from "./rules/persons.ts";
import { type Stance, stanceOn } from "./rules/stance.ts";
import { statesIn } from "./rules/states.ts";

export const LONGEST_QUOTE = 300;

/** Plain text has no apostrophes, and "were" would tell of the past. */
const WE_ARE = /\bwe['’]re\b/gi;

export interface Statement extends Stance {
  kind: FactKind;
  subject: string;
  /** A part of the message, unchanged. */
  quote: string;
}

/** What a shopper's message says about anyone's health or diet, by rules alone. */
export function readStatements(text: string): Statement[] {
  const statements: Statement[] = [];
  // "It is for my mum. Allergic to nuts." is about her.
  let usual: Person = "shopper";
  let previous = "";
  for (const quote of quotablePartsOf(text)) {
    const sentence = plain(quote.replace(WE_ARE, "we are")).replace(/\s+/g, " ");
    for (const mention of mentionsIn(sentence)) {
      const stance = stanceOn(sentence, mention, usual);
      // "我对什么过敏？" asks.
      if (!stance || (mention.subject === EVERY && stance.holds && /[?吗]/u.test(sentence))) {
        continue;
      }
      const subject = mention.subject === EVERY && stance.holds ? "" : mention.subject;
      const isUnnamed = mention.kind === "allergy" && !subject && stance.holds;
      const asked = isUnnamed ? allergensAskedAbout(previous + sentence.slice(0, mention.at)) : [];
      for (const one of asked.length > 0 ? asked : [subject]) {
        statements.push({ kind: mention.kind, subject: one, quote, ...stance });
      }
      usual = stance.about;
    }
    usual = personPresentedIn(sentence) ?? usual;
    previous = sentence;
  }
  return statements.filter((one) => !isNamedElsewhere(one, statements));
}

/** In "我是过敏体质，头孢过敏" the second clause says what the first is to. */
function isNamedElsewhere(
  { subject, kind, about, holds, quote }: Statement,
  all: Statement[],
): boolean {
  if (subject || !holds) return false;
  return all.some(
    (other) =>
      other.subject &&
      other.holds &&
      other.kind === kind &&
      other.about === about &&
      other.quote === quote,
  );
}

function mentionsIn(sentence: string): Mention[] {
  return [allergiesIn, medicinesIn, statesIn]
    .flatMap((find) => find(sentence))
    .sort((first, second) => first.at - second.at);
}

/** Sentences. One that never ends is read in stretches. */
export function quotablePartsOf(text: string): string[] {
  return text
    .split(/(?<=[。！？!?\n])|(?<=\.)\s+/u)
    .map((sentence) => sentence.trim())
    .flatMap((sentence) => (sentence.length > LONGEST_QUOTE ? stretchesOf(sentence) : sentence))
    .filter(Boolean);
}

/** Each starts at a word for a person where it can, since that decides whose fact it is. */
function stretchesOf(sentence: string): string[] {
  const stretches = [""];
  for (const part of sentence.split(/(?=\b(?:I|my)\b|我)/iu)) {
    const last = stretches.at(-1) ?? "";
    if (last.length + part.length <= LONGEST_QUOTE) stretches[stretches.length - 1] += part;
    else stretches.push(...(part.match(/.{1,300}(?:[\s,，]|$)|.{1,300}/gsu) ?? []));
  }
  return stretches.map((stretch) => stretch.trim());
}
