import { cached } from "../subjects/facts.ts";
import { Clauses } from "../text/clauses.ts";
import { normalize } from "../text/normalize.ts";
import type { Match } from "../text/word-list.ts";
import { MATTERS, type Matter, STATES, type State } from "../words/records.ts";
import { type Entry, type Field, STATUS_NAME } from "./entries.ts";

export interface SaidState extends Match {
  meaning: State;
  /** Missing where no word says what it is the state of. */
  matter?: Matter;
}

/** What else is true of a matter in this state. */
const IMPLIED: Partial<Record<State, State[]>> = {
  shipped: ["passed on"],
  "out for delivery": ["shipped", "passed on"],
  delivered: ["shipped", "done"],
  escalated: ["passed on"],
};
/** Money that was sent, arrived or is done with has been paid, or paid back. */
const MONEY_MOVED: State[] = ["paid", "shipped", "delivered", "passed on", "returned", "done"];
const NOT_YET = /\b(?:can|may|eligible|allow\w*|estimated|expected|next|be)\b/;

export function statesIn(text: string): SaidState[] {
  const matters = MATTERS.all(text).filter(({ meaning }) => meaning);
  return STATES.all(text).map((state) => {
    // "Opened a case" names its matter afterwards; "the refund for your order" is a refund.
    const next = matters.find(
      ({ start }) => start >= state.end && /^[^,;:]{0,9}$/.test(text.slice(state.end, start)),
    );
    const before = matters.filter(({ start }) => start < state.end);
    const head = before.findLast(
      ({ start }, place) =>
        place === 0 || !/\b(?:for|on|of|about|from) (?:\w+ )?$/.test(text.slice(0, start)),
    );
    const isObject =
      next && !/ (?:for|on|of|with|and|but) /.test(text.slice(state.end, next.start));
    return { ...state, matter: (isObject ? next : head)?.meaning };
  });
}

export function isIn(entry: Entry, matter: Matter, state: State): boolean {
  return statesOf(entry).has(keyOf(matter, state));
}

function keyOf(matter: Matter, state: State): string {
  if (state === "refunded" || (matter === "refund" && MONEY_MOVED.includes(state)))
    return "refunded";
  if (state === "paid" || (matter === "payment" && [...MONEY_MOVED, "begun"].includes(state))) {
    return "paid";
  }
  // 已退货 names a return as its matter, and says it of the order.
  if (matter === "return" && state === "returned") return "order returned";
  return state === "unpaid" ? "payment waiting" : `${matter} ${state}`;
}

const statesOf = cached((entry: Entry): Set<string> => {
  const known = new Set<string>();
  const add = (matter: Matter, state: State): void => {
    for (const one of [state, ...(IMPLIED[state] ?? [])]) known.add(keyOf(matter, one));
    if (state === "refunded") known.add("refund begun");
    else if (matter !== "payment") known.add(keyOf(matter, "begun"));
  };
  const isMissing = entry.fields.some(
    ({ name, value }) => /error/.test(name) || (/^(?:found|ok|success)$/.test(name) && !value),
  );
  if (entry.codes.length > 0 && !isMissing) add(entry.matter, "begun");
  for (const field of entry.fields) {
    const clauses = new Clauses(sayingOf(field, entry));
    const own = MATTERS.all(field.name).findLast(({ meaning }) => meaning)?.meaning;
    for (const state of statesIn(clauses.text)) {
      const isToCome = /\bwill\b|将|预计/.test(clauses.text.slice(0, state.start));
      if (isToCome || !clauses.asserts(state)) continue;
      add(
        own ?? (entry.matter === "case" ? "case" : (state.matter ?? entry.matter)),
        state.meaning,
      );
    }
  }
  const isOpen = known.has("case begun") && !known.has("case done") && !known.has("case cancelled");
  return isOpen ? known.add("case waiting") : known;
});

/** A status says its value. `cancelled: true` and `shippedAt: …` say their name. */
function sayingOf({ name, value, text }: Field, { tool }: Entry): string {
  if (!value || NOT_YET.test(name)) return "";
  if (STATUS_NAME.test(name) || /message|result|outcome|结果/.test(name)) {
    return `status: ${String(value).includes("_") ? normalize(String(value).replaceAll("_", " ")) : text}`;
  }
  // The tool `cancel_order`, with `ok: true`, has cancelled the order.
  if (/^(?:ok|success)$/.test(name)) return tool.replace(/e?\b(?<=\w)/, "ed");
  return `is ${name}`;
}
