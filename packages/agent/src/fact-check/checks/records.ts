import { isIntake } from "../numbers/derived.ts";
import { recordGives } from "../records/amounts.ts";
import { datesIn, isSameDay, type SaidDate } from "../records/dates.ts";
import type { Entry, Field } from "../records/entries.ts";
import { isIn, type SaidState, statesIn } from "../records/states.ts";
import { levelOf } from "../records/stock.ts";
import { cached, says } from "../subjects/facts.ts";
import { isKnownName, namesIn } from "../subjects/people.ts";
import type { Sentence } from "../subjects/sentence.ts";
import type { Match } from "../text/word-list.ts";
import type { Fault } from "../types.ts";
import * as words from "../words/records.ts";
import { IN_STOCK } from "../words/service.ts";
import { overlap, shopperSaid } from "./outside-sources.ts";

/** What a date is the date of, going by its field's name or by its clause. */
const OCCASIONS = [
  /\beta\b|arriv|deliver|expect|estimat|\bdue\b|reach|送达|送到|到货|到达|签收|预计/g,
  /\bship|dispatch|\bsent\b|发货|发出|寄出/g,
  /placed|created|ordered|order date|opened|下单|创建/g,
];
const DENIABLE: words.State[] = ["shipped", "delivered", "cancelled", "refunded", "paid", "done"];

/** With a record at hand, each code, state, date, carrier, team and count must be the record's. */
export function* checkRecords(sentence: Sentence): Iterable<Fault> {
  const { cited, discourse } = sentence;
  if (!discourse.hasRecords) return;
  const unbacked: [Fault["kind"], Match[]][] = [
    ["order", cited.codes.filter((code) => !code.entries[0] && !isSaidElsewhere(sentence, code))],
    ["order", statesOf(sentence).filter((state) => verdictOn(sentence, state) === "false")],
    ["delivery", cited.dates.filter((date) => !isRecordedDate(sentence, date))],
    ["order", otherHandlers(sentence)],
    ["quantity", otherCounts(sentence)],
  ];
  for (const [kind, [claim]] of unbacked) {
    if (!claim || isPrintedField(sentence)) continue;
    const reason = `No tool's result gives "${claim.text}" in this sense. Say only what the result says.`;
    yield { kind, at: claim.start, reason };
  }
}

/** Another check found a deed or a handover here, and a record says that it took place. */
export function isRecorded(sentence: Sentence, { kind, at }: Fault): boolean {
  const { raw, text, plain, clauses, discourse } = sentence;
  if (!discourse.hasRecords) return false;
  if (isPrintedField(sentence)) return true;
  if (kind !== "order" && kind !== "transfer") return false;
  const clause = clauses.at(at);
  const isInClause = ({ start }: Match): boolean => clauses.at(start) === clause;
  const isStranger = (name: Match): boolean => isInClause(name) && !isKnownName(name, discourse);
  if (words.PRESENCE.in(clause.text) || namesIn(raw, text).some(isStranger)) return false;
  const states = statesOf(sentence).filter(isInClause);
  const isTrue = (state: SaidState): boolean =>
    clauses.denies(state) || verdictOn(sentence, state) === "true";
  if (states.length > 0) return states.every(isTrue);
  // "Your ticket number is 12" tells of no event.
  const hasCode = sentence.cited.codes.some((code) => isInClause(code) && code.entries[0]);
  return (
    hasCode && !/\b(?:i|we|will|has|have)\b|我|已|会/.test(plain.slice(clause.start, clause.end))
  );
}

function isPrintedField(sentence: Sentence): boolean {
  return sentence.discourse.records.fields.some((field) => isPrinted(sentence, field));
}

/** The sentence is one field, as "Refund status: pending", of the entry under discussion. */
function isPrinted(sentence: Sentence, field: Field): boolean {
  const [, label = "", value] = /^([^:]+): ?(.*?)\.?$/.exec(sentence.plain) ?? [];
  const spellings =
    typeof field.value === "boolean"
      ? (field.value ? "true yes 是" : "false no 否").split(" ")
      : [field.text];
  if (!spellings.includes(value ?? "") || !` ${field.name}`.endsWith(` ${label}`)) return false;
  // A field that stands before its entry's code is printed before the entry is named.
  const isAhead = ({ fields, codes }: Entry): boolean =>
    fields.includes(field) &&
    fields.indexOf(field) < fields.findIndex(({ text }) => text.endsWith(codes[0] ?? ""));
  return (
    sentence.entriesAt(0).some(({ fields }) => fields.includes(field)) ||
    sentence.discourse.records.entries.some(isAhead)
  );
}

const statesOf = cached(({ text }: Sentence): SaidState[] => statesIn(text));

function verdictOn(sentence: Sentence, state: SaidState): "true" | "false" | "unclaimed" {
  const { text, clauses, discourse } = sentence;
  const entries = sentence.entriesAt(state.start);
  // After "where is my refund?", "it" is the refund, if the entry has one.
  const matterIn = (entry: Entry): words.Matter =>
    state.matter ??
    (isIn(entry, discourse.records.matter, "begun") ? discourse.records.matter : entry.matter);
  const holds = (meaning: words.State): boolean =>
    entries.some((entry) => isIn(entry, matterIn(entry), meaning));
  const isInState = (entry: Entry): boolean => isIn(entry, matterIn(entry), state.meaning);
  const clause = clauses.at(state.start);
  const lead = text.slice(clause.start, state.start);
  // "Once shipped" and 发货后 are conditions; "the latest update" and 发货时间 only name a topic.
  const isTopic = /^(?:后|前|时|日期|的话|记录| (?:the|this) (?:link|page))/.test(
    text.slice(state.end),
  );
  if (clauses.doubts(state) || isTopic) return holds(state.meaning) ? "true" : "unclaimed";
  if (clauses.denies(state)) {
    const isDeniable =
      DENIABLE.includes(state.meaning) && !/sorry|can|抱歉|无法|不能/.test(clause.text);
    return isDeniable && entries[0] && entries.every(isInState) ? "false" : "unclaimed";
  }
  const isOfEach = /\b(?:both|all)\b|都/.test(lead) && !sentence.cited.codes[0];
  if (isOfEach && !entries.every(isInState)) return "false";
  if (holds(state.meaning)) return "true";
  if (words.EXPECTING.in(lead) && !/should have/.test(lead)) {
    const isNext = ["shipped", "delivered"].includes(state.meaning) && state.matter !== "refund";
    return isNext && holds("begun") && !holds("cancelled") ? "true" : "unclaimed";
  }
  const isPersonal =
    /\b(?:i|your|it|has|was)\b|[我您你已]/.test(clause.text) || sentence.cited.codes[0];
  const isPolicy =
    !isPersonal && discourse.policy.some((one) => overlap(sentence, state, one) >= 0.6);
  const isOnGoods = discourse.records.entries.every(
    (entry) => levelOf(entry).isThere !== undefined,
  );
  // These words have everyday senses too: "I received your message", 解决问题.
  const isLoose =
    !state.matter &&
    ["begun", "waiting", "changed", "passed on"].includes(state.meaning) &&
    !/\bit (?:is|has|was)|status|状态|正在/.test(clause.text);
  return words.POSSIBLE.in(lead) || isPolicy || isOnGoods || isLoose ? "unclaimed" : "false";
}

function isRecordedDate(sentence: Sentence, date: SaidDate): boolean {
  const clause = sentence.clauses.at(date.start);
  // English names the occasion before its date, and Chinese after it.
  const after = /^[^,;]{0,4}\p{sc=Han}{2}/u.exec(sentence.text.slice(date.end))?.[0] ?? "";
  const said = occasionOf(after) ?? occasionOf(sentence.text.slice(clause.start, date.start));
  const isOfRefund = (text: string): boolean => /refund|退款/.test(text);
  const gives = ({ tool }: Entry, { name, text }: Field): boolean =>
    (!isOfRefund(clause.text) || isOfRefund(`${tool} ${name} ${text}`)) &&
    datesIn(text).some((source) => isSameDay(date, source)) &&
    (said === undefined || (occasionOf(name) ?? said) === said);
  if (
    sentence
      .entriesAt(date.start)
      .some((entry) => entry.fields.some((field) => gives(entry, field)))
  )
    return true;
  return !sentence.clauses.asserts(date) || (said === undefined && isSaidElsewhere(sentence, date));
}

/** The one that is named last. */
function occasionOf(text: string): number | undefined {
  const places = OCCASIONS.map((pattern) => [...text.matchAll(pattern)].at(-1)?.index ?? -1);
  const last = Math.max(...places);
  return last < 0 ? undefined : places.indexOf(last);
}

function isSaidElsewhere({ discourse }: Sentence, { text }: Match): boolean {
  const word = new RegExp(`(?<![a-z\\d])${text.replace(/[^\p{L}\p{N} ]/gu, ".")}(?![a-z\\d])`);
  return (
    [...discourse.shopper, ...discourse.policy].some((one) => word.test(one.text)) ||
    discourse.products.some(
      (product) =>
        (text.length > 3 && says(product, text)) ||
        product.variants.some(({ sku }) => sku?.toLowerCase() === text),
    )
  );
}

/** A carrier or a team that has the matter, and that the record does not name. */
function otherHandlers(sentence: Sentence): Match[] {
  const { text, clauses } = sentence;
  return words.HANDLERS.all(text).filter((handler) => {
    const names = ({ name, text }: Field): boolean =>
      words.HANDLERS.all(`${text} ${name}`).some(({ meaning }) => meaning === handler.meaning);
    const isOffered = words.POSSIBLE.in(text.slice(clauses.at(handler.start).start, handler.start));
    const isNamed = sentence.entriesAt(handler.start).some(({ fields }) => fields.some(names));
    return !isNamed && !isOffered && clauses.asserts(handler);
  });
}

/** Small counts, which claim nothing elsewhere, do when they count an order's goods or the stock. */
function otherCounts(sentence: Sentence): Match[] {
  const { clauses, measures } = sentence;
  return measures.filter((stated) => {
    const { text } = clauses.at(stated.start);
    if (!["number", "pack"].includes(stated.dimension) || isIntake(stated)) return false;
    const isStock = IN_STOCK.in(text) || /\b(?:available|left)\b|库存|剩/.test(text);
    const isChecked = stated.value <= 12 || (isStock && stated.dimension === "pack");
    if (!Number.isInteger(stated.value) || !isChecked) return false;
    const isOnOrder = /\b(?:your order|ordered|orders|contains|includes)\b|订单|¶/.test(text);
    if (!isStock && (!isOnOrder || (stated.inWords && stated.value === 1))) return false;
    return !recordGives(sentence, stated) && (isStock || !shopperSaid(sentence, stated));
  });
}
