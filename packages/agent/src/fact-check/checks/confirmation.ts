import { statementsOf } from "../subjects/facts.ts";
import type { Sentence } from "../subjects/sentence.ts";
import { ASSENTS, CONFIRMATIONS, FILLERS, HEARSAY, LOOKING_UP, REQUESTS } from "../words/assent.ts";

const QUESTION = /^(?:is|are|can|could|does|do|should) |(.)不\1|[?吗吧么嘛][.。!~]?$/;
const QUESTION_MARKS = /[?吗]|(.)不\1|是否|对?吧|,? (?:right|correct|is not it|is it not)(?=\?)/g;

/** What the shopper proposed and this sentence agrees to: "yes" to "is it $9?" says it is $9. */
export function confirmedBy({ text, clauses, discourse }: Sentence): string[] {
  const confirms = CONFIRMATIONS.all(text).some((match) => clauses.asserts(match));
  const assents = !LOOKING_UP.in(text) && clauses.all.some((clause) => isBareAssent(clause.text));
  if (!confirms && !assents) return [];
  return statementsOf(discourse.question.replace(/\?(?=\S)/g, "? "))
    .map((statement) => statement.text)
    .filter((said) => !REQUESTS.in(said) && (confirms || QUESTION.test(said) || HEARSAY.in(said)))
    .map((said) => said.replace(QUESTION_MARKS, ""));
}

export function isBareAssent(clause: string): boolean {
  return ASSENTS.in(clause) && !/[\p{L}\p{N}]/u.test(FILLERS.blank(ASSENTS.blank(clause)));
}
