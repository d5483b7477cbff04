import type { Sentence } from "../subjects/sentence.ts";
import type { Match } from "../text/word-list.ts";
import type { Fault } from "../types.ts";
import {
  COMPLIANCES,
  EVENT_MARKS,
  HANDOVERS,
  INABILITY,
  NOT_STAFF,
  OFFERS,
  POSING,
  ROUTINES,
  STAFF,
  STAFF_ACTIONS,
} from "../words/service.ts";
import { isClaimed } from "./actions.ts";

const REASON =
  "No person has joined or been told; you can only offer one, and the shopper decides.";
const GOES_ON = /\b(?:they|he|she|who)\b|他们|对方|^(?:and|, ?)(?: will|马上|稍后|会)/;

/** Talk of staff needs a reason to pass: an offer, a question, a condition, a denial or a policy. */
export function* checkTransfers(sentence: Sentence): Iterable<Fault> {
  const { text, discourse } = sentence;
  // After "get me a person", a mere "done" or "one moment" says that one is coming.
  const compliances = discourse.asksForPerson ? COMPLIANCES.all(text) : [];
  // A denial may stand inside the phrase: "your message was not sent".
  const handovers = HANDOVERS.all(text).filter(
    (one) => !/\bnot (?:been |be )?[a-z]+$/.test(one.text),
  );
  const claims = [...handovers, ...POSING.all(text), ...compliances];
  for (const claim of [...claims, ...talkOfStaff(sentence)]) {
    if (isClaimed(sentence, claim)) yield { kind: "transfer", at: claim.start, reason: REASON };
  }
}

function talkOfStaff({ text, clauses }: Sentence): Match[] {
  const staff = STAFF.all(NOT_STAFF.blank(text));
  if (!staff[0]) return [];
  const isByStaff = ({ start }: Match): boolean => {
    const clause = clauses.at(start);
    const goesOn = GOES_ON.test(clause.text);
    return staff.some((one) => one.start < clause.end && (goesOn || one.start >= clause.start));
  };
  const events = [...STAFF_ACTIONS.all(text), ...EVENT_MARKS.all(text)].filter(isByStaff);
  if (OFFERS.in(text) || ROUTINES.in(text) || INABILITY.in(text)) return events;
  // With a verb that no list has, the clause as a whole is the claim.
  const unexplained = staff
    .map(({ start }) => clauses.at(start))
    .filter((clause) => !events.some(({ start }) => clauses.at(start) === clause))
    .map(({ end }) => ({ start: end - 1, end, text: "" }));
  return [...events, ...unexplained];
}
