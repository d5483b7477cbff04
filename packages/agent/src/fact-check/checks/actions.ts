import type { Sentence } from "../subjects/sentence.ts";
import { termsOf } from "../subjects/terms.ts";
import { holdsNegation } from "../text/clauses.ts";
import { matchesOf } from "../text/matches.ts";
import type { Match } from "../text/word-list.ts";
import type { Fault } from "../types.ts";
import { COURTESIES } from "../words/assent.ts";
import { SHOPPER_ECHOES } from "../words/grammar.ts";
import { STAFF } from "../words/handover.ts";
import { STATES } from "../words/records.ts";
import {
  ACCOMPLISHED,
  HAPPENED,
  IDLE_CONDITIONS,
  OFFERS,
  ORDER_ACTIONS,
  ORDER_ANSWERS,
  ORDER_DEEDS,
  ORDER_NEWS,
  ORDER_THINGS,
  OWN_ORDER,
  PAST_OR_PRESENT,
  SHOPPER_STEPS,
} from "../words/service.ts";
import { overlap, restatesPolicy } from "./outside-sources.ts";

/** After a deed, these make it the shopper's to choose: "if you like", 需要您点一下, 会比较快. */
const LEFT_OPEN =
  /\b(?:if|once|when|after) you\b|^[^,]{0,4}(?:需要|请|得|可以)[您你]?[^,]{0,4}(?:点|确认|同意)|^[^,了]{0,8}(?:比较|更|最)(?:快|合适|好|稳妥|靠谱|准确?|保险|放心|方便|省事|直接)(?![地的\p{L}])/u;

const AS_AN_OPTION =
  / (?:is|would be) (?:always |also |still )?(?:an option|possible|quicker|easier)\b/;

/** 下单成功后 is a condition, as "once it is placed" is, unless the adviser is the one to act. */
const TIME_CLAUSE =
  /^\p{sc=Han}{1,12}(?:(?<![售最然随稍饭餐今往此])后|(?<![目提当眼])前|的话)[,就才会再可即]/u;
const NOTICE =
  /^\W*(?:order|payment|refund)(?: status)?:? (?:[a-z]+(?:ed|ful)|complete|sent|paid)\W*$/;
const STATUS =
  /^\W*(?:status: ?(?:paid|shipped|confirmed|placed)|状态: ?已(?:支付|付款|发货|下单))/;
/** The subject is whatever the shopper asked about. */
const REFERS_BACK = /^\P{L}*(?:(?:and |but )?(?:it|that) (?:has|was|went|is)\b|已)/u;
/** "The order lookup failed" is news of the adviser's own work. */
const LOOKUP = /\b(?:look(?:ing)?[ -]?up|search|check|tool|service|system|number)\b|查询|系统|单号/;
/** 请尽快联系客服 sends the shopper to staff. In 请等客服联系 the staff would act. */
const ERRAND =
  /^\P{L}*(?:.{0,4}(?:购买|下单|使用)前|具体|详情)?(?:请|麻烦)(.*?)(?:联系|咨询|发给|核实|反馈|问一?下|问问)(?![您你])/u;
const NO_ERRAND = /[等已会将稍候我了]|正在|留意|放心|保持/;
const BY_THE_ADVISER = /[我已]|[为帮给替][您你]/;

// Things that the adviser cannot do, so that only a record backs saying that they were done.

export function* checkOrders(sentence: Sentence): Iterable<Fault> {
  const { text, clauses, discourse } = sentence;
  const actions = ORDER_ACTIONS.all(text).filter(({ start }) => {
    const clause = clauses.at(start).text;
    return ORDER_THINGS.in(clause) || (discourse.asksAfterOrder && REFERS_BACK.test(clause));
  });
  // News that has a state, a date, a code or an amount is compared with the record, if there is one.
  const isCompared = ({ start }: Match): boolean => {
    const clause = clauses.at(start).text;
    return (
      sentence.entriesAt(start).length > 0 && (STATES.words.in(clause) || /[\d¶]/.test(clause))
    );
  };
  const news = matchesOf(ORDER_NEWS, text)
    .map(({ 0: text, index: start }) => ({ start, end: start + text.length, text }))
    .filter((claim) => !isCompared(claim));
  const events = eventsOfOrder(sentence);
  for (const claim of [...ORDER_DEEDS.all(text), ...actions, ...news, ...events]) {
    const clause = clauses.at(claim.start).text;
    const isNotice = NOTICE.test(clause) || events.includes(claim);
    const withLead = clause.startsWith("and") ? text.slice(0, claim.end) : clause;
    // "Sorry to hear you were charged twice" repeats the shopper's "I was charged twice".
    const isSaidBack = discourse.question.includes(`i ${claim.text.replace("were", "was")}`);
    if (isSaidBack && /\bsorry to hear\b/.test(clause)) continue;
    if (!(isNotice || HAPPENED.in(withLead)) || !isClaimed(sentence, claim)) continue;
    const reason = "No tool's result says this of an order, a payment or a refund.";
    yield { kind: "order", at: claim.start, reason };
  }
}

/** With no record at hand, any event of the shopper's order is made up, whatever its verb. */
function eventsOfOrder({ text, clauses, discourse }: Sentence): Match[] {
  if (discourse.hasRecords) return [];
  const status = STATUS.exec(text)?.[0];
  if (status) return [{ start: 0, end: status.length, text: status }];
  const answers = discourse.asksAfterOrder ? ORDER_ANSWERS.all(text) : [];
  if (answers[0] || !OWN_ORDER.in(text)) return answers;
  return PAST_OR_PRESENT.all(text).filter(({ start }) => {
    const clause = clauses.at(start).text;
    const isSaidBack = SHOPPER_ECHOES.in(clause) || COURTESIES.in(clause);
    return OWN_ORDER.in(clause) && !isSaidBack && !LOOKUP.test(clause) && !holdsNegation(clause);
  });
}

/** Said to be done or promised outright, and not offered, denied or told as policy. */
export function isClaimed(sentence: Sentence, claim: Match): boolean {
  const { clauses, discourse } = sentence;
  const text = IDLE_CONDITIONS.blank(sentence.text);
  if (!clauses.asserts(claim)) return false;
  const clause = clauses.at(claim.start);
  const rest = text.slice(claim.start, clause.end + 1);
  if (isShoppersErrand(clause.text)) return false;
  if (TIME_CLAUSE.test(rest) && !BY_THE_ADVISER.test(clause.text)) return false;
  if (ACCOMPLISHED.in(text.slice(clause.start, claim.end + 2))) return true;
  if (AS_AN_OPTION.test(text.slice(claim.end, clause.end))) return false;
  // "A person: press the button".
  const value = /^[^:,]{0,24}: ?(.*)/.exec(text.slice(claim.end))?.[1] ?? "";
  if (OFFERS.startsAt(value, 0) && !ACCOMPLISHED.in(value)) return false;
  const isUnderWay = /ing\b/.test(claim.text) && claim.start - clause.start < 3;
  const isLeftToShopper =
    OFFERS.in(text.slice(clause.start, claim.end).replace(/(?:\bwill\b|会|将).*|可能/, "")) ||
    SHOPPER_STEPS.in(IDLE_CONDITIONS.blank(discourse.heading) + text.slice(0, clause.start)) ||
    LEFT_OPEN.test(text.slice(claim.end, clauses.statementAt(claim.start).end));
  if (isLeftToShopper && !isUnderWay) return false;
  const isRoutine = !/\b(?:i|me)\b|我(?!们)/.test(clause.text) && !STAFF.in(text);
  if (isRoutine && restatesPolicy(sentence, claim)) return false;
  const isPersonal = /\b(?:i|me)\b|我(?!们)|(?:为|帮)[您你]/.test(text.slice(0, clause.end));
  // A clause of a word or two shares them with some policy by chance.
  const isBrief = termsOf(clause.text, []).filter(({ isTelling }) => isTelling).length < 2;
  return (
    isPersonal || isBrief || !discourse.policy.some((one) => overlap(sentence, claim, one) >= 0.6)
  );
}

function isShoppersErrand(clause: string): boolean {
  const lead = ERRAND.exec(clause)?.[1];
  return lead !== undefined && !STAFF.in(lead) && !NO_ERRAND.test(clause);
}
