import { readQuantities } from "../numbers/quantities.ts";
import { type Statement, statementsOf } from "../subjects/facts.ts";
import { masked } from "../subjects/terms.ts";
import { matchesOf } from "../text/matches.ts";
import type { Match } from "../text/word-list.ts";
import type { Evidence } from "../types.ts";
import { CURING, TREATING } from "../words/health.ts";
import { MATTERS, type Matter, STATES } from "../words/records.ts";
import { datesIn, type SaidDate } from "./dates.ts";
import { type Entry, entriesOf, type Field } from "./entries.ts";

/** What a sentence takes from the records. These spans are masked, so no other check reads them. */
export interface Citations {
  /** Each with the entries that go by it, which are none if it was made up. */
  codes: (Match & { entries: Entry[] })[];
  dates: SaidDate[];
  /** Names, addresses and other texts, given to the letter. */
  texts: Match[];
}

const NO_CITATIONS: Citations = { codes: [], dates: [], texts: [] };

const TOKEN = /[a-z\d]+(?:[-.][a-z\d]+)*/g;
const CODE_LEAD =
  /(?:#|\b(?:order|case|ticket|complaint|tracking|reference)(?: (?:number|no\.|id|code)(?: is)?)?:?|(?:订单|工单|投诉|案件|[单编件]号)[是为:]?) ?$/;
const ANOTHER =
  /\b(?:other|another|earlier|older|previous|one before|latest|both|all)\b|另|其他|之前|都/;

/** What the shop's own tools and cases returned, and which entry the reply is talking about. */
export class Records {
  readonly entries: Entry[];
  /** What was spoken of last. */
  matter: Matter = "order";
  private current: Entry[];

  constructor(records: Evidence["records"], question: string) {
    this.entries = entriesOf(records);
    this.current = this.entries;
    this.advance(question, NO_CITATIONS);
  }

  get fields(): Field[] {
    return this.entries.flatMap(({ fields }) => fields);
  }

  /** A record's sentences are the shop's own words, as its documents are. */
  get prose(): Statement[] {
    return this.fields
      .filter(({ text }) => / .* |\p{sc=Han}{4}|\d ?(?:days|hours|天)/u.test(text))
      .flatMap(({ text }) => statementsOf(text));
  }

  citedIn(text: string): Citations {
    if (this.entries.length === 0) return NO_CITATIONS;
    const dates = datesIn(text).sort((a, b) => a.start - b.start);
    const undated = masked(text, dates, " ");
    const texts = this.fields.filter(isName).flatMap((field) => {
      const start = undated.indexOf(field.text);
      return start < 0 ? [] : [{ start, end: start + field.text.length, text: field.text }];
    });
    return { codes: this.codesIn(undated), dates, texts };
  }

  /** The entries that the words at this place are about. */
  at({ codes }: Citations, text: string, place: number): Entry[] {
    const named = codes.findLast(({ start }) => start <= place) ?? codes[0];
    return named?.entries ?? (ANOTHER.test(text) ? this.entries : this.current);
  }

  advance(text: string, { codes }: Citations): void {
    if (this.entries.length === 0) return;
    this.matter = MATTERS.all(text)[0]?.meaning ?? this.matter;
    const named = codes.flatMap(({ entries }) => entries);
    if (named.length > 0) this.current = named;
  }

  private codesIn(text: string): Citations["codes"] {
    return matchesOf(TOKEN, text).flatMap(({ 0: code, index: start }) => {
      if (!/\d/.test(code)) return [];
      const end = start + code.length;
      const isLabelled = CODE_LEAD.test(text.slice(0, start)) || text.charAt(end) === "号";
      const entries = this.entries.filter(({ codes }) =>
        codes.some((own) => own === code || (isLabelled && own.replace(/^\D+/, "") === code)),
      );
      // Without its label, a short number is no code. Nor is the 2 of "order 2 bottles".
      const isAmount = readQuantities(text.slice(start, end + 12))[0]?.dimension ?? "number";
      const isCode = isLabelled
        ? isAmount === "number" || entries.length > 0
        : /^[a-z]{1,3}-?\d{4}|^\d{8}/.test(code) || (entries.length > 0 && /\D|.{5}/.test(code));
      return isCode ? [{ start, end, text: code, entries }] : [];
    });
  }
}

/** A text that is more than an amount, and holds no state, which must fit its own entry. */
function isName({ text, value }: Field): boolean {
  if (typeof value !== "string" || [STATES.words, CURING, TREATING].some((one) => one.in(text))) {
    return false;
  }
  const rest = masked(text, readQuantities(text), " ");
  return /[a-z]{2}.* [a-z]{2}|[a-z]{4}.*\d|\p{sc=Han}{3}/u.test(rest) || /^\d\d:\d\d/.test(text);
}
