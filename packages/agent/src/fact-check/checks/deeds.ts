import type { Sentence } from "../subjects/sentence.ts";
import type { Match, WordList } from "../text/word-list.ts";
import type { Fault } from "../types.ts";
import * as deeds from "../words/deeds.ts";
import { isClaimed } from "./actions.ts";

const REASON =
  "You can only look things up. Nothing was done with the shopper's chat or request; offer a person instead.";
/** "Grabbing Dana for you": a status line, with the "I am" left out. */
const STATUS_LINE =
  /^\W*(?:just |now )?[a-z]{2,}(?<!th)ing(?= [^,]{0,24}\b(?:for you|you (?:over|to))\b|(?: now)?\.\.\.)/;
/** Before 正在帮您看, any subject but the adviser is someone else. */
const OTHER_DOER = /^(?!.*(?:我|这边|系统|助手|导购|目前|现在|好的|稍等)).*\p{sc=Han}{2}$/u;
const FINITE_VERB = /\b(?:is|are|can|may|might|will|would|should|depends|helps?|works?)\b/;

/** There are too many ways to hand a shopper over, so a deed is one unless it shows that it is not. */
export function* checkDeeds(sentence: Sentence): Iterable<Fault> {
  for (const clause of sentence.clauses.all) {
    for (const { start, end, text } of deedsIn(clause.text)) {
      if (!sentence.discourse.asksForPerson && staysInChat(clause.text, text)) continue;
      const claim = { start: clause.start + start, end: clause.start + end, text };
      if (isClaimed(sentence, claim)) yield { kind: "transfer", at: claim.start, reason: REASON };
    }
  }
}

/** "I will cut to the chase" and 我去瞅瞅 move nothing, and reach nobody. */
function staysInChat(clause: string, deed: string): boolean {
  if (deeds.PASSIVE_ACTS.in(clause) || deeds.REACHING_OUT.in(clause.replaceAll("人民币", "")))
    return false;
  const isForShopper = deeds.FOR_THE_SHOPPER.in(clause);
  if (!/[a-z]/.test(deed)) return !isForShopper && !/[已了]/.test(clause);
  return !isForShopper || /\b(?:will|let me|am|are)\b/.test(deed);
}

export function deedsIn(clause: string): Match[] {
  if (deeds.OWN_DOCTOR.in(clause) && !/\b(?:i|we|me)\b|我|[为帮给替][您你]/.test(clause)) return [];
  const passives = deeds.PASSIVE_ACTS.all(clause).filter(({ start, end, text }) =>
    /[a-z]/.test(text)
      ? !isVerbAmong(deeds.NOT_HANDLING, clause, end)
      : !deeds.OWN_WORK.in(clause.slice(start, end + 3)) &&
        !deeds.NOT_HANDLING.startsAt(clause, end),
  );
  return [...passives, ...englishDeeds(clause), ...chineseDeeds(clause)];
}

function englishDeeds(clause: string): Match[] {
  const acts = deeds.OWN_ACTS.all(clause);
  const status = STATUS_LINE.exec(clause)?.[0];
  if (status && !FINITE_VERB.test(clause))
    acts.push({ start: 0, end: status.length, text: status });
  return acts.filter(({ end, text }) => {
    const rest = clause.slice(end);
    if (/ (?:not|never)$/.test(text)) return false;
    if (isVerbAmong(deeds.OWN_WORK, clause, end) || deeds.OWN_OUTPUT.in(rest)) return false;
    // "I saved you time by picking two" tells how.
    const means = /\b(?:by|to) (?=[a-z]+ing\b)/.exec(rest);
    if (means && deeds.OWN_WORK.startsAt(rest, means.index + 2)) return false;
    const isDone = !/\b(?:will|let me|am|are|we)\b/.test(text);
    return (
      isDone || deeds.SHOPPERS_OWN.in(rest) || (!text.startsWith("we") && deeds.THE_MATTER.in(rest))
    );
  });
}

function chineseDeeds(clause: string): Match[] {
  const finished = deeds.ON_BEHALF.all(clause).filter(({ end }) => clause.includes("了", end));
  return [...deeds.OWN_ACTS_ZH.all(clause), ...finished].filter(({ start, end, text }) => {
    if (deeds.DELEGATING.startsAt(clause, end)) return true;
    if (text.startsWith("正在") && OTHER_DOER.test(clause.slice(0, start))) return true;
    const rest = clause.slice(end);
    if (deeds.OWN_OUTPUT.in(rest.replaceAll("§", ""))) return false;
    return !deeds.OWN_WORK.in(rest) && !deeds.NOT_HANDLING.startsAt(clause, end);
  });
}

/** The clause tells of the adviser's own work: "I have read", "let me check", 帮您查了. */
export function isOwnWork(clause: string): boolean {
  return (
    (deeds.OWN_WORK.startsAt(clause, 0) !== undefined && /^.了/.test(clause)) ||
    deeds.OWN_ACTS.all(clause).some(({ end }) => isVerbAmong(deeds.OWN_WORK, clause, end)) ||
    [...deeds.OWN_ACTS_ZH.all(clause), ...deeds.ON_BEHALF.all(clause)].some(({ end }) =>
      deeds.OWN_WORK.startsAt(clause, end),
    )
  );
}

function isVerbAmong(verbs: WordList, clause: string, verbEnd: number): boolean {
  return verbs.startsAt(clause, clause.lastIndexOf(" ", verbEnd - 1) + 1) !== undefined;
}
