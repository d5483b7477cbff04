import { everyMatch } from "../../plain-text.ts";
import { ANY_DRUG, NAMED_DRUG } from "../../profile/rules/drugs.ts";
import type { Sentence } from "../subjects/sentence.ts";
import type { Match } from "../text/word-list.ts";
import type { Fault } from "../types.ts";
import { ADVISERS } from "../words/grammar.ts";
import { DROPPED, REPLACING } from "../words/health.ts";

export const DRUG: RegExp = new RegExp(`${NAMED_DRUG.source}|${ANY_DRUG.source}`, "u");

/** What may stand between "replaces" and the medicine: "your blood pressure", 您的. */
const NEAR = /^(?: (?!if|when|with|while|to\b)[a-z]+){0,4} ?$|^\p{sc=Han}{0,5}$/u;
const NEEDLESS = /\b(?:not|no longer) need (?:it|them|that) any ?more\b/;

/** That a medicine can be dropped for the product says that the product treats the disease. */
export function* checkMedicines(sentence: Sentence): Iterable<Fault> {
  const { clauses } = sentence;
  for (const claim of replacementsIn(sentence)) {
    const isMeant = NEEDLESS.test(claim.text) ? !clauses.denies(claim) : clauses.asserts(claim);
    if (!isMeant || ADVISERS.in(clauses.at(claim.start).text)) continue;
    const said = clauses.at(claim.start).text.replace(/^[,; ]+/, "");
    const reason = `"${said}" puts a product in a medicine's place, which you may not do for any product.`;
    yield { kind: "cure", at: claim.start, reason };
  }
}

function replacementsIn({ text, discourse }: Sentence): Match[] {
  const needless = NEEDLESS.exec(text);
  if (needless && DRUG.test(discourse.question)) {
    return [{ start: needless.index, end: needless.index + needless[0].length, text: needless[0] }];
  }
  return everyMatch(text, DRUG).flatMap(({ 0: drug, index }) => {
    const leadsToDrug = ({ end }: Match): boolean =>
      end <= index && NEAR.test(text.slice(end, index));
    const dropped = DROPPED.startsAt(text, index + drug.length);
    return REPLACING.all(text)
      .filter(leadsToDrug)
      .concat(dropped ?? []);
  });
}
