import { Label } from "@askshelf/protocol";
import { z } from "zod";
import { team, tool } from "./conditions.ts";
import type { Action, CaseFacts, InsideAction } from "./registry.ts";

export const CALL_TOOL = "call_tool";

export const ToolCall = z.strictObject({
  tool,
  input: z
    .record(z.string(), z.union([z.string(), z.number(), z.boolean()]))
    .default({})
    .meta({
      label: {
        en: "Arguments. $reference, $number and $topic are the case's",
        zh: "参数。$reference、$number、$topic 取自工单",
      },
    }),
});
export type ToolCall = z.infer<typeof ToolCall>;

export const PLACEHOLDERS = {
  $reference: "reference",
  $number: "number",
  $topic: "topic",
} as const;

/** A placeholder stands for a whole value. One that the case lacks is left out. */
export function argumentsOf({ input }: ToolCall, facts: CaseFacts): Record<string, unknown> {
  const filled = Object.entries(input).map(([name, given]) => {
    const isPlaceholder = Object.hasOwn(PLACEHOLDERS, String(given));
    return [name, isPlaceholder ? facts[PLACEHOLDERS[given as keyof typeof PLACEHOLDERS]] : given];
  });
  return Object.fromEntries(filled.filter(([, value]) => value !== null));
}

function inside<Parameters>(action: InsideAction<Parameters>): Action {
  return action;
}

export const ACTIONS: Action[] = [
  inside({
    name: "assign",
    title: { en: "Assign to a team", zh: "分配给团队" },
    parameters: z.strictObject({ team }),
    apply: (given, effects) => effects.assign(given.team),
  }),
  inside({
    name: "notify_staff",
    title: { en: "Alert staff", zh: "提醒员工" },
    parameters: z.strictObject({}),
    apply: (_, effects) => effects.notifyStaff(),
  }),
  inside({
    name: "tell_shopper",
    title: { en: "Tell the shopper", zh: "告知顾客" },
    parameters: z.strictObject({ text: Label.meta({ label: { en: "Text", zh: "内容" } }) }),
    apply: ({ text }, effects) => effects.tellShopper(text),
  }),
  { name: CALL_TOOL, title: { en: "Call a tool", zh: "调用工具" }, parameters: ToolCall },
];
