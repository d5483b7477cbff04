import { CaseTopic, type TeamMember, WorkflowName } from "@askshelf/protocol";
import { z } from "zod";
import { type CaseFacts, type Condition, defineCondition } from "./registry.ts";

export const team = WorkflowName.meta({ label: { en: "Team", zh: "团队" } });
export const tool = z.string().meta({ label: { en: "Tool", zh: "工具" } });
const claim = z.string().meta({ label: { en: "Claim", zh: "身份字段" } });
const field = z
  .string()
  .meta({ label: { en: "Field, such as refund.status", zh: "字段，如 refund.status" } });
const value = z
  .union([z.string(), z.number(), z.boolean()])
  .meta({ label: { en: "Value", zh: "值" } });
const least = z.number().meta({ label: { en: "At least", zh: "不低于" } });

/** Those who can take one more of a team's cases, the least loaded first. */
export function freeIn(team: string, staff: TeamMember[]): TeamMember[] {
  return staff
    .filter((one) => one.skills.includes(team) && one.available && one.openCases < one.maxCases)
    .sort((a, b) => a.openCases - b.openCases);
}

function valueAt(data: unknown, path: string): unknown {
  return path.split(".").reduce((part, key) => {
    const has = typeof part === "object" && part !== null && Object.hasOwn(part, key);
    return has ? (part as Record<string, unknown>)[key] : undefined;
  }, data);
}

/** A claim's name may hold dots, as in `https://shop.example/tier`. */
function claimOf({ identity }: CaseFacts, name: string): unknown {
  return identity?.claims[name] ?? valueAt(identity?.claims, name);
}

/** `3` is `"3"`, and a list fits if any of its items does. */
function is(found: unknown, wanted: unknown): boolean {
  return [found ?? []].flat().some((one) => String(one) === String(wanted));
}

function isAtLeast(found: unknown, least: number): boolean {
  const isNumber = typeof found === "number" || (typeof found === "string" && found.trim() !== "");
  return isNumber && Number(found) >= least;
}

function ifReturned(
  { results }: CaseFacts,
  at: { tool: string; field: string },
  test: (found: unknown) => boolean,
): boolean | undefined {
  return Object.hasOwn(results, at.tool) ? test(valueAt(results[at.tool], at.field)) : undefined;
}

export const CONDITIONS: Condition[] = [
  defineCondition({
    name: "topic_is",
    title: { en: "The topic is", zh: "问题类别是" },
    parameters: z.strictObject({ topic: CaseTopic.meta({ label: { en: "Topic", zh: "类别" } }) }),
    holds: ({ topic }, facts) => facts.topic === topic,
  }),
  defineCondition({
    name: "signed_in",
    title: { en: "The shopper is signed in", zh: "顾客已登录" },
    parameters: z.strictObject({}),
    holds: (_, facts) => facts.identity !== null,
  }),
  defineCondition({
    name: "claim_is",
    title: { en: "A signed claim is", zh: "身份字段等于" },
    parameters: z.strictObject({ claim, value }),
    holds: (given, facts) => is(claimOf(facts, given.claim), given.value),
  }),
  defineCondition({
    name: "claim_at_least",
    title: { en: "A signed claim is at least", zh: "身份字段不低于" },
    parameters: z.strictObject({ claim, value: least }),
    holds: (given, facts) => isAtLeast(claimOf(facts, given.claim), given.value),
  }),
  defineCondition({
    name: "has_reference",
    title: { en: "The shopper gave an order number", zh: "顾客提供了订单号" },
    parameters: z.strictObject({}),
    holds: (_, facts) => facts.reference !== null,
  }),
  defineCondition({
    name: "repeats_at_least",
    title: { en: "The shopper has brought it up again", zh: "顾客再次提起的次数达到" },
    parameters: z.strictObject({
      count: z
        .int()
        .min(1)
        .meta({ label: { en: "Times", zh: "次数" } }),
    }),
    holds: ({ count }, facts) => facts.repeats >= count,
  }),
  defineCondition({
    name: "team_is",
    title: { en: "The case is with the team", zh: "工单所在的团队是" },
    parameters: z.strictObject({ team }),
    holds: (given, facts) => facts.team === given.team,
  }),
  defineCondition({
    name: "team_available",
    title: { en: "Someone in a team can take it", zh: "团队中有人可以接手" },
    parameters: z.strictObject({ team }),
    holds: (given, _, staff) => freeIn(given.team, staff).length > 0,
  }),
  defineCondition({
    name: "result_is",
    title: { en: "A tool's result is", zh: "工具结果等于" },
    parameters: z.strictObject({ tool, field, value }),
    holds: (given, facts) => ifReturned(facts, given, (found) => is(found, given.value)),
  }),
  defineCondition({
    name: "result_at_least",
    title: { en: "A tool's result is at least", zh: "工具结果不低于" },
    parameters: z.strictObject({ tool, field, value: least }),
    holds: (given, facts) => ifReturned(facts, given, (found) => isAtLeast(found, given.value)),
  }),
];
