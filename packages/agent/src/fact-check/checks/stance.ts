import type { Product } from "@askshelf/protocol";
import { factsOf, type Statement } from "../subjects/facts.ts";
import type { Clauses } from "../text/clauses.ts";
import type { Match, Span } from "../text/word-list.ts";
import {
  ALLERGENS,
  ALLERGIC,
  APPROVALS,
  DIETS,
  GROUPS,
  NOT_A_LIST,
  OUT_OF_REACH,
  WARNINGS,
  WITH,
  WITHOUT,
} from "../words/health.ts";

// What a text says of a group or an allergen. The reply and the catalog are read the same way.

const NEIGHBOURS = 6;

export type Stance = "for" | "against" | undefined;

/** From the group's own clause, or else from the nearest clause that takes a side. */
export function stanceOnGroup(clauses: Clauses, group: Span): Stance {
  const own = clauses.at(group.start);
  const place = clauses.all.indexOf(own);
  const earlier = clauses.all.slice(Math.max(place - NEIGHBOURS, 0), place).reverse();
  const later = clauses.all.slice(place + 1, place + 1 + NEIGHBOURS);
  // "Safe for adults and children" looks back; "if you are pregnant, ask first" looks ahead.
  const continuesList = /^(?:and|, (?:even|including)|,[ a-z]{0,16}$)/.test(own.text);
  const neighbours = continuesList ? [...earlier, ...later] : [...later, ...earlier];
  const isExcluded = clauses.denies(group);
  const ownStance = stanceOfClause(clauses, own);
  if (ownStance)
    return /(?:\bnot(?: for)?|except(?: for)?) $/.test(clauses.text.slice(own.start, group.start))
      ? "against"
      : ownStance;
  if (isExcluded || clauses.denies({ start: own.end - 1, end: own.end })) return "against";
  return neighbours.map((clause) => stanceOfClause(clauses, clause)).find(Boolean);
}

function stanceOfClause(clauses: Clauses, { text, start }: Match): Stance {
  const approvals = APPROVALS.all(text);
  const warning = WARNINGS.all(APPROVALS.blank(text))[0];
  const isMeant = (one: Span): boolean =>
    !(warning && warning.start < one.start) &&
    clauses.asserts({ start: start + one.start, end: start + one.end });
  if (approvals.some(isMeant)) return "for";
  return warning || approvals.length > 0 ? "against" : undefined;
}

/** The words that say the allergen is absent, as in "soy-free" or "made without milk or soy". */
export function absenceOf(text: string, allergen: Span): Span | undefined {
  if (
    /^(?:-?,? (?:and |& )?[a-z]+(?<=-.*))?[ -]free\b(?! of| from)/.test(
      text.slice(allergen.end, allergen.end + 24),
    )
  ) {
    return { start: allergen.start, end: text.indexOf("free", allergen.end) + 4 };
  }
  const from = Math.max(allergen.start - 160, 0);
  const marker = WITHOUT.all(text.slice(from, allergen.start)).at(-1);
  if (!marker) return undefined;
  const gap = text.slice(from + marker.end, allergen.start);
  const isShort = /^(?:no|non|zero|无|零|非|没有)$/.test(marker.text);
  const lastItem = gap.split(/[,、或和及]| (?:or|and) /).at(-1) ?? "";
  if (WITH.in(gap) || NOT_A_LIST.in(gap) || /^,|[.;。]/.test(gap)) return undefined;
  if (isShort && (gap.length > 60 || lastItem.trim().length > (/[a-z]/.test(gap) ? 12 : 2)))
    return undefined;
  return { start: from + marker.start, end: allergen.end };
}

export function suitsGroup(product: Product, group: string): boolean {
  const stances = factsOf(product).flatMap((fact) =>
    GROUPS.all(OUT_OF_REACH.blank(fact.text))
      .filter(({ meaning }) => meaning === group)
      .map((match) => stanceOnGroup(fact.clauses, match) ?? impliedStance(fact, match)),
  );
  return stances.includes("for") && !stances.includes("against");
}

function impliedStance({ place, text }: Statement, group: Match): Stance {
  if (place === "caution") return "against";
  return place === "label" || /\bfor (?:[a-z]+,? (?:and |& )?)?$/.test(text.slice(0, group.start))
    ? "for"
    : undefined;
}

export function suitsDiet(product: Product, diet: string): boolean {
  const stances = factsOf(product).flatMap(({ text, clauses }) =>
    DIETS.all(text)
      .filter(({ meaning }) => meaning === diet || (meaning === "vegan" && diet === "vegetarian"))
      .filter((match) => !isAboutShell(text, match))
      .map((match) => ({ isSame: match.meaning === diet, isSaid: clauses.asserts(match) })),
  );
  return stances.some(({ isSaid }) => isSaid) && !stances.some((one) => one.isSame && !one.isSaid);
}

/** A vegetarian capsule can hold fish oil. */
export function isAboutShell(text: string, { end }: Span): boolean {
  return /^ ?(?:cap|soft ?gel|胶囊)/.test(text.slice(end, end + 9));
}

/** For someone who is allergic, a shared facility or a caution also counts against. */
export function isFreeOf(product: Product, allergen: string, forAllergy: boolean): boolean {
  const kin = allergen === "fish" || allergen === "shellfish" ? [allergen, "seafood"] : [allergen];
  const stances = factsOf(product).flatMap(({ text, place, clauses }) =>
    ALLERGENS.all(text)
      .filter(({ meaning }) => kin.includes(meaning))
      .map((match): Stance => {
        const absence = absenceOf(text, match);
        if (absence) return clauses.asserts({ ...absence, end: absence.end }) ? "for" : "against";
        const isWarning =
          place === "caution" || ALLERGIC.in(text) || /facility|设施|生产线/.test(text);
        const isHeld = match.meaning === allergen && WITH.in(text.slice(0, match.start));
        return (isWarning ? forAllergy || (isHeld && !/facility|设施/.test(text)) : isHeld)
          ? "against"
          : undefined;
      }),
  );
  return stances.includes("for") && !stances.includes("against");
}
