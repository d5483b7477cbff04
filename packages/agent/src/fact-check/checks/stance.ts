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

export type Stance = "for" | "against" | undefined;

/** From the group's own clause, or else from the nearest clause that takes a side. */
export function stanceOnGroup(clauses: Clauses, group: Span): Stance {
  const own = clauses.at(group.start);
  const gapTo = ({ start, end }: Span): number =>
    // "Safe for adults and children" looks back; "if you are pregnant, ask first" looks ahead.
    /^(?:and|, (?:even|including)|,[ a-z]{0,16}$)/.test(own.text) && end <= own.start
      ? (own.start - end) / 100
      : start >= own.end
        ? start - own.end + 1
        : end <= own.start
          ? own.start - end + 1000
          : -1;
  for (const clause of clauses.all.toSorted((a, b) => gapTo(a) - gapTo(b))) {
    const approvals = APPROVALS.all(clause.text).map(({ start, end }) => ({
      start: clause.start + start,
      end: clause.start + end,
    }));
    const warning = WARNINGS.all(clause.text)[0];
    const isApproved = approvals.some(
      (one) => clauses.asserts(one) && !(warning && clause.start + warning.start < one.start),
    );
    if (isApproved)
      return clause === own &&
        clauses.denies(group) &&
        !/\bno|没|不会/.test(own.text.slice(0, group.start - own.start).replace(/\bnot\b/, ""))
        ? "against"
        : "for";
    if (warning || approvals.length > 0) return "against";
    if (clause === own && clauses.denies({ start: own.end - 1, end: own.end })) return "against";
  }
  return undefined;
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
