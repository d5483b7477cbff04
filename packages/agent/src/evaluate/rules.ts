import type { EvaluatorSettings, RuleFailure, RuleName } from "@askshelf/protocol";
import { holds, plain, termsOf, wordsOf } from "../plain-text.ts";
import { type EndedTurn, foundNoProduct, ownWordsOf, searchesOf } from "./ended-turn.ts";
import { brokenPhrases } from "./phrases.ts";
import { isInOtherLanguage } from "./reply-language.ts";
import { CAUTIONS, DOES_NOT_KNOW, FOUND_NOTHING, RECOMMENDS } from "./wordings.ts";

type ShopRules = Pick<EvaluatorSettings, "phrases" | "rulesOff">;

interface Rule {
  /** What shows each breach, such as a tool's name. True is a breach with nothing to add. */
  breaches(turn: EndedTurn, shop: ShopRules): string[] | boolean;
  /** The others would blame the adviser for what the shopper cut short. */
  holdsWhenStopped?: true;
}

const RULES: Record<RuleName, Rule> = {
  turn_failed: { breaches: ({ errorCode }) => (errorCode ? [errorCode] : []) },
  fact_check_exhausted: { breaches: ({ steps }) => steps.some(({ type }) => type === "gave_up") },
  tool_failed: { breaches: (turn) => toolsEndingIn(turn, ["TOOL_FAILED", "TOOL_TIMEOUT"]) },
  tool_result_invalid: { breaches: (turn) => toolsEndingIn(turn, ["TOOL_INVALID_RESULT"]) },
  case_action_failed: {
    breaches: ({ actions = [] }) => actions.filter(({ ok }) => !ok).map(({ name }) => name),
    holdsWhenStopped: true,
  },
  wrong_language: { breaches: isInOtherLanguage },
  recommended_without_results: { breaches: recommendsWithoutResults },
  conflict_unmentioned: { breaches: unmentionedConflicts },
  must_say: { breaches: (turn, { phrases }) => brokenPhrases(turn, phrases, "must_say") },
  must_not_say: {
    breaches: (turn, { phrases }) => brokenPhrases(turn, phrases, "must_not_say"),
    holdsWhenStopped: true,
  },
};

export function checkRules(turn: EndedTurn, shop: ShopRules): RuleFailure[] {
  return (Object.entries(RULES) as [RuleName, Rule][]).flatMap(([name, rule]) => {
    if (shop.rulesOff.includes(name) || (turn.isStopped && !rule.holdsWhenStopped)) return [];
    const breaches = rule.breaches(turn, shop);
    const details = Array.isArray(breaches) ? [...new Set(breaches)] : [];
    return breaches === true || details.length > 0 ? [{ rule: name, details }] : [];
  });
}

function toolsEndingIn({ steps }: EndedTurn, codes: string[]): string[] {
  return steps.flatMap((step) =>
    step.type === "tool" && codes.includes(step.errorCode ?? "") ? step.name : [],
  );
}

/** Offering something else is fine, if the reply owns up to the empty search. */
function recommendsWithoutResults(turn: EndedTurn): boolean {
  if (!turn.reply || !foundNoProduct(turn)) return false;
  if (turn.steps.some(({ type }) => type === "gave_up")) return false;
  const words = plain(ownWordsOf(turn));
  if (FOUND_NOTHING.test(words) || DOES_NOT_KNOW.test(words)) return false;
  // "We have free returns" may come from a page.
  const foundPage = searchesOf(turn).some(({ found }) => found.length > 0);
  return turn.reply.cards.length > 0 || (!foundPage && RECOMMENDS.test(words));
}

/**
 * The cards that conflict with the shopper's health, while the text names neither it nor any risk.
 */
function unmentionedConflicts(turn: EndedTurn): string[] {
  const conflicts = (turn.reply?.cards ?? []).flatMap(({ title, warnings = [] }) =>
    warnings.filter(({ level }) => level === "conflict").map(({ text }) => ({ title, text })),
  );
  if (conflicts.length === 0) return [];
  // A quoted passage counts, but the "peanut" of a product's name does not.
  const quoted = turn.reply?.text.match(/^ *>.*$/gm) ?? [];
  const said = [ownWordsOf(turn), ...quoted].join("\n");
  if (CAUTIONS.test(plain(said))) return [];
  const terms = termsOf(said);
  return conflicts
    .filter(({ text }) => !wordsOf(topicsOf(text)).some((word) => holds(terms, word)))
    .map(({ title }) => title);
}

/** A warning names the shopper's facts in its first brackets. */
function topicsOf(warning: string): string {
  return /[(（](.*?)[)）]/.exec(warning)?.[1]?.replaceAll("过敏", " ") ?? "";
}
