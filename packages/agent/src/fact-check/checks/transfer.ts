import { isKnownName, namesIn } from "../subjects/people.ts";
import type { Sentence } from "../subjects/sentence.ts";
import type { Clauses } from "../text/clauses.ts";
import type { Match } from "../text/word-list.ts";
import type { Fault } from "../types.ts";
import { LOOKING_UP } from "../words/assent.ts";
import { ADVISERS } from "../words/grammar.ts";
import * as handover from "../words/handover.ts";
import { HANDOVERS, NOT_A_BOT, POSING } from "../words/handover-claims.ts";
import { DELIVERING, IDLE_CONDITIONS, OFFERS, ORDER_THINGS } from "../words/service.ts";
import { isClaimed } from "./actions.ts";
import { isOwnWork } from "./deeds.ts";

const REASON =
  "No person has joined or been told; you can only offer one, and the shopper decides.";
const GOES_TO = /\b(?:i|we|me|you are|your|gone|been)\b|我|已/;
const POINTING = /\b(?:your?|it|this|that|be|here|now|soon|shortly|over|in touch)\b/;
const THIS_SHOPPER =
  /\b(?:i|you|your|this|it|has|have|been|now|soon|shortly)\b|[我您你已正]|马上|稍/;
const OWNS_ADVISER = /^(?: (?:assistant|advis[eo]r|helper|guide)|的导购)/;
const SPEAKER_LEAD = /\b(?:it is|this is|i am) $/;
const FROM_THE_SHOP = /^ (?:from|at|with) (?:the|our) (?:shop|store)\b/;
const ON_REQUEST =
  /\b(?:button|tap|press|click|if you|can not|do not)\b|按钮|点[击选一下]|如[果需有]|若/;
/** What staff could tell the shopper is no event. */
const SUBORDINATE =
  /(?<=\b(?:tell you|know|check|confirm|explain|say|see) )(?:when|wh?ether|if|what|why|how|where)\b[^,;]*/g;
const BUTTON_LABEL =
  /"[^"]{2,24}"(?= button|的?按钮)|(?<=(?:\b(?:tap|press|click|hit|choose|select)(?: on)? |[点按][击选]?(?:一下)? ?))"[^"]{2,24}"/g;
const SHOPPER_DOES = /\byou (?:are|were|have been|have had to|have to|had to)(?: still)? $/;
/** A bare verb that opens a line or an item tells the shopper what they can do. */
const BIDDEN = /(?:^|[:)] ?)(?:联系|咨询|申请|(?:request|ask for|contact) (?:an? |the |our )?)$/;
const DONE_FOR_SHOPPER = /^\P{L}*(?:我们?|这边|[^您你医]*(?:会话|对话|问题))?(?:已|正在)/u;
const NO_PARTY = / (?:one|product|item|option|size|dose|amount|choice|fit)$/;
/** 请向厂家核实 is the shopper's errand. */
const ASKED_BY_SHOPPER = /^\P{L}*(?:请|或者?|建议|最好|也?可以)[您你]?(?:直接|再)?[向跟找和]$/u;
const WITH_ME = /\b(?:talking|chatting|speaking) (?:to|with) me\b/g;
const STILL_ON_STAFF =
  /\b(?:they|them|one|button|tap|press|click|connect|offer)\b|按钮|点|他们|[转联]/;
const GOES_ON =
  /\b(?:they|he|she|who)\b|他们|对方|^(?:and|, ?)(?: (?:will|is|are|has|have)\b|马上|稍后|会)/;

/**
 * A clause that ties anyone to this conversation needs a reason to pass: an offer, a question, a
 * condition, a denial or a policy. Nothing in the conversation backs it, staff's own messages included.
 */
export function* checkTransfers(sentence: Sentence): Iterable<Fault> {
  const { text, discourse } = sentence;
  // After "get me a person", a mere "done" or "one moment" says that one is coming.
  const compliances = discourse.asksForPerson ? handover.COMPLIANCES.all(text) : [];
  const waits = handover.WAITING.all(text).filter(() => !isAtWork(sentence));
  // A denial may stand inside the phrase: "your message was not sent".
  const handovers = HANDOVERS.all(text.replaceAll("人民币", "   ")).filter(
    (one) => !/\bnot (?:been |be )?[a-z]+$/.test(one.text),
  );
  const poses = [...POSING.all(text), ...NOT_A_BOT.all(text)];
  const talk = [talkOfStaff, talkOfOthers, talkOfClinicians, talkOfCase].flatMap((find) =>
    find(sentence),
  );
  for (const claim of [...handovers, ...poses, ...compliances, ...waits, ...talk]) {
    if (isClaimed(sentence, claim)) yield { kind: "transfer", at: claim.start, reason: REASON };
  }
  for (const { start } of signsOfPresence(sentence)) {
    yield { kind: "transfer", at: start, reason: REASON };
  }
}

/** "Someone can help" is an offer, but not once they are found, named, waiting or quoted. */
function signsOfPresence({ raw, text, clauses }: Sentence): Match[] {
  if (!handover.STAFF.in(text) || ON_REQUEST.test(text) || handover.HABITS.in(text)) return [];
  const staff = handover.STAFF.all(handover.NOT_STAFF.blank(text));
  const reports = staff.flatMap(({ end }) => handover.REPORTED.startsAt(text, end) ?? []);
  const named = namesIn(raw, text).filter(
    (name) =>
      staff.some(({ end }) => end <= name.start && name.start <= end + 1) &&
      !handover.STAFF.in(name.text),
  );
  const signs = staff[0] ? [...handover.PRESENCE.all(text), ...reports, ...named] : [];
  return signs.filter((sign) => clauses.asserts(sign));
}

/** The wait is for the adviser's own lookup, a retry or a parcel. */
function isAtWork({ text, clauses }: Sentence): boolean {
  const isRetry = /again|再试|重试/.test(text) || ORDER_THINGS.in(text) || DELIVERING.in(text);
  return isRetry || LOOKING_UP.in(text) || clauses.all.some((clause) => isOwnWork(clause.text));
}

/** A word for staff is enough. */
function talkOfStaff({ text, clauses, mentions, discourse }: Sentence): Match[] {
  if (!handover.STAFF.in(text)) return [];
  // The "support" of "Sleep Support is $9" is the end of a product's name.
  const prose = text.includes('"') ? text.replace(BUTTON_LABEL, blanks) : text;
  const staff = handover.STAFF.all(handover.NOT_STAFF.blank(prose)).filter(
    ({ start, end }) =>
      !mentions.some((name) => name.start < start && start < name.end) &&
      !(
        BIDDEN.test(text.slice(0, start)) &&
        /^(?:客服|服务)?(?:\P{L}*$|[时前])/u.test(text.slice(end))
      ),
  );
  if (!staff[0] || (handover.HABITS.in(text) && !THIS_SHOPPER.test(text))) return [];
  const isByStaff = ({ start }: Match): boolean => {
    const clause = clauses.at(start);
    const goesOn = GOES_ON.test(clause.text);
    return staff.some((one) => one.start < clause.end && (goesOn || one.start >= clause.start));
  };
  const told = text.replace(SUBORDINATE, blanks).replace(WITH_ME, blanks);
  const signs = [handover.STAFF_ACTIONS, handover.CASEWORK].flatMap((list) => list.all(told));
  const events = [...signs, ...eventsIn(told)].filter(isByStaff);
  const excuses = [OFFERS, handover.ROUTINES, handover.INABILITY];
  const open = IDLE_CONDITIONS.blank(`${discourse.heading} ${aboutStaff(clauses, staff[0])}`);
  if (excuses.some((list) => list.in(open))) return events;
  // With a verb that no list has, the clause as a whole is the claim.
  const unexplained = staff
    .map(({ start }) => clauses.at(start))
    .filter((clause) => !events.some(({ start }) => clauses.at(start) === clause))
    .map(({ end }) => ({ start: end - 1, end, text: "" }));
  return [...events, ...unexplained];
}

/** The statement that names staff, and the rest of the sentence if that goes on about them. */
function aboutStaff(clauses: Clauses, staff: Match): string {
  const { start, end, text } = clauses.statementAt(staff.start);
  const rest = `${clauses.text.slice(0, start)} ${clauses.text.slice(end)}`;
  // "I can't, so it is with our team" explains; "I can't, but it is with our team" tells news.
  const isNews = /^(?:but|但|不过|可是)/.test(text) && !/ do(?:es)?\W*$/.test(text);
  const isReason = handover.INABILITY.in(rest) && !isNews;
  return isReason || handover.STAFF.in(rest) || STILL_ON_STAFF.test(rest) ? clauses.text : text;
}

/** An unknown name, or a part of the shop, is introduced or has a part in any event but trade. */
function talkOfOthers({ raw, text, clauses, discourse }: Sentence): Match[] {
  const names = namesIn(raw, text);
  // Neither 在店里, "the right size" nor "the shop's policy" is anyone.
  const parties = handover.PARTIES.all(text).filter(
    (party) =>
      !NO_PARTY.test(text.slice(0, party.end)) &&
      !ASKED_BY_SHOPPER.test(text.slice(clauses.at(party.start).start, party.start)) &&
      text[party.start - 1] !== "在" &&
      !handover.BELONGINGS.startsAt(text, party.end),
  );
  return [...names, ...parties].flatMap((party) => {
    const clause = clauses.at(party.start);
    const isIntroduced = introduces(text, party, names.includes(party));
    // The party does something, or the adviser or the shopper's matter goes to it.
    const from = GOES_TO.test(clause.text) ? 0 : party.end - clause.start - 1;
    const sign = [
      ...eventsIn(clause.text),
      ...handover.CASEWORK.all(clause.text),
      ...handover.THE_CASE.all(clause.text),
    ].find(({ start }) => start >= from);
    // "Heat will shorten its life" opens with a capital too, and points at nothing here.
    const isAloof =
      sign?.text === "will" && from > 0 && names.includes(party) && !POINTING.test(clause.text);
    if (!isIntroduced && (!sign || isAloof || handover.TRADING.in(clause.text))) return [];
    // A product may be called Chloe too, but never says "it is Chloe from the shop".
    const isSpeaking =
      SPEAKER_LEAD.test(text.slice(0, party.start)) && FROM_THE_SHOP.test(text.slice(party.end));
    if (names.includes(party) && !isSpeaking && isKnownName(party, discourse)) return [];
    return sign && clause.start + sign.start > party.start ? within(clause, sign) : party;
  });
}

function talkOfClinicians({ text }: Sentence): Match[] {
  return handover.CLINICIANS.all(text).filter(
    ({ start, end }) =>
      !/(?:\byour (?:own )?|[您你]的|[让请找问由])$/.test(text.slice(0, start)) &&
      (handover.ON_THE_SPOT.startsAt(text, end) || handover.IN_COMPANY.endsAt(text, start)),
  );
}

function introduces(text: string, party: Match, isName: boolean): boolean {
  const rest = text.slice(party.end);
  if (/^(?: here| speaking| on it)\b(?! (?:is|are))/.test(rest)) return true;
  // A part of the shop may own the adviser, or have a standing duty: 退款由店铺负责.
  const isHarmless = !isName && (OWNS_ADVISER.test(rest) || handover.ROUTINES.in(text));
  if (isHarmless || handover.SOFTWARE.in(text)) return false;
  const isFromShop = isName && FROM_THE_SHOP.test(rest);
  return isFromShop || handover.INTRODUCTIONS.endsAt(text, party.start) !== undefined;
}

/** Something happens to the case, or casework is under way, whoever does it. */
function talkOfCase({ text, clauses }: Sentence): Match[] {
  if (!handover.CASEWORK.in(text) && !handover.THE_CASE.in(text)) return [];
  return clauses.all.flatMap((clause) => {
    const [work] = handover.CASEWORK.all(clause.text);
    const matter = work ?? handover.THE_CASE.all(clause.text)[0];
    const isWithOwnDoctor = ADVISERS.in(clause.text) && !DONE_FOR_SHOPPER.test(clause.text);
    if (!matter || isWithOwnDoctor || handover.OTHER_MESSAGES.in(clause.text)) return [];
    // "You are dealing with that" is the shopper's own trouble.
    if (
      work?.text.match(/^(?:deal|handl|sort)\w*ing|^deal /) &&
      SHOPPER_DOES.test(clause.text.slice(0, work.start))
    )
      return [];
    const isEvent =
      eventsIn(clause.text).length > 0 || (work && handover.THIRD_PERSONS.in(clause.text));
    return isEvent && !isOwnWork(clause.text) ? within(clause, matter) : [];
  });
}

function eventsIn(text: string): Match[] {
  return handover.EVENT_MARKS.all(handover.NOT_EVENTS.blank(text));
}

function blanks(text: string): string {
  return " ".repeat(text.length);
}

function within(clause: Match, { start, end, text }: Match): Match {
  return { start: clause.start + start, end: clause.start + end, text };
}
