import { randomUUID } from "node:crypto";
import type { Contradiction, Rule, RuleChange } from "@askshelf/protocol";
import { anyOf, everyMatch, plain, without } from "../plain-text.ts";
import { addRule } from "./draft-guide.ts";
import { likenessOf, termsIn } from "./match-lessons.ts";

const ABOUT_THE_SAME = 0.6;
const FORBIDS = anyOf(
  "never, not, dont, no, avoid, stop, 不要, 不能, 不可, 不得, 别, 禁止, 避免, 不",
);
const URGES = anyOf("always, should, must, do, please, 总是, 一定要?, 必须, 应该?, 要, 请");
const NUMBERS = /\d+(?:\.\d+)?/gu;

export function diffRules(base: Rule[], rules: Rule[]): RuleChange[] {
  const present = rules.map((rule): RuleChange => {
    const before = base.find(({ id }) => id === rule.id)?.text;
    if (before === undefined) return { change: "added", rule };
    return before === rule.text ? { change: "kept", rule } : { change: "changed", rule, before };
  });
  const removed = base.filter((old) => !rules.some(({ id }) => id === old.id));
  return [...present, ...removed.map((rule): RuleChange => ({ change: "removed", rule }))];
}

/**
 * Applies what a draft changed to a guide that was published meanwhile.
 * Where both changed a rule, both stay.
 */
export function mergeRules(base: Rule[], draft: Rule[], current: Rule[]): Rule[] {
  const rules = [...current];
  for (const { change, rule, before = rule.text } of diffRules(base, draft)) {
    const place = rules.findIndex(({ id }) => id === rule.id);
    const theirs = rules[place];
    const isUntouched = theirs?.text === before;
    if (change === "removed") {
      if (isUntouched) rules.splice(place, 1);
    } else if (theirs && (isUntouched || change === "kept")) {
      const sampleIds = [...new Set([...theirs.sampleIds, ...rule.sampleIds])];
      rules[place] = { ...(change === "kept" ? theirs : rule), sampleIds };
    } else if (change !== "kept") {
      addRule(rules, theirs ? { ...rule, id: randomUUID() } : rule);
    }
  }
  return rules;
}

/** Pairs of rules on one matter, of which one forbids and one does not, or whose numbers differ. */
export function findContradictions(rules: Rule[]): Contradiction[] {
  const readings = rules.map(({ id, text: written }) => {
    const text = plain(written);
    return {
      id,
      terms: termsIn(without(text, FORBIDS, URGES, NUMBERS)),
      forbids: everyMatch(text, FORBIDS).length > 0,
      numbers: text.match(NUMBERS)?.join(),
    };
  });
  return readings.flatMap((one, place) =>
    readings
      .slice(place + 1)
      .filter((other) => likenessOf(one.terms, other.terms) >= ABOUT_THE_SAME)
      .filter(
        (other) =>
          one.forbids !== other.forbids ||
          (one.numbers && other.numbers && one.numbers !== other.numbers),
      )
      .map((other) => ({ ruleIds: [one.id, other.id], reason: null })),
  );
}
