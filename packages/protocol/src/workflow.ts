import { z } from "zod";
import type { Locale } from "./shop.ts";

export const MAX_WORKFLOW_LENGTH = 50_000;

export const WorkflowName = z
  .string()
  .regex(/^[a-z][a-z0-9_]{0,39}$/, "must be lower-case letters, digits and _, such as follow_up");

const words = z.string().trim().min(1).max(300);

/** One text, or one for each language. */
export const Label = z.union([words, z.strictObject({ en: words, zh: words })], {
  error: "must be a text, or a text for both en and zh",
});
export type Label = z.infer<typeof Label>;

export function inLanguage(label: Label, locale: Locale): string {
  return typeof label === "string" ? label : label[locale];
}

export const Duration = z
  .string({ error: "needs a unit, such as 30s, 15m, 4h or 3d" })
  .regex(/^\d+(\.\d+)? ?[a-z]+$/i, "must be a length of time, such as 30s, 15m, 4h or 3d");

/** Its other keys are the condition's parameters. */
export const ConditionUse = z.looseObject({ condition: z.string(), not: z.boolean().optional() });
export type ConditionUse = z.infer<typeof ConditionUse>;

/** Its other keys are the action's parameters. */
export const ActionUse = z.looseObject({
  action: z.string(),
  /** Of an outside action: the time for all its attempts. */
  timeout: Duration.optional(),
  /** Of an outside action: the trigger that its success fires. */
  next: WorkflowName.optional(),
});
export type ActionUse = z.infer<typeof ActionUse>;

const Actions = z.array(ActionUse).max(20).default([]);

export const WorkflowState = z.strictObject({
  /** What the shopper and staff read as the status. */
  label: Label,
  final: z.boolean().default(false),
  entry: Actions,
  timeout: z.strictObject({ after: Duration, trigger: WorkflowName, actions: Actions }).optional(),
});
export type WorkflowState = z.infer<typeof WorkflowState>;

/** `shopper` is a button in the widget. `model` may only propose. */
export const Sender = z.enum(["staff", "shopper", "model"]);
export type Sender = z.infer<typeof Sender>;

export const Transition = z.strictObject({
  trigger: WorkflowName,
  /** `*` is every state but the final ones and the target. */
  from: z.union([z.string(), z.array(z.string()).min(1)], {
    error: 'must be a state, a list of states or "*"',
  }),
  to: z.string(),
  /** Who may fire it beside the engine. */
  by: z.array(Sender).default([]),
  /** Of its button. */
  label: Label.optional(),
  /** All must hold. */
  when: z.array(ConditionUse).max(20).default([]),
  after: Actions,
});
export type Transition = z.infer<typeof Transition>;

/** A workflow file. */
export const Workflow = z.strictObject({
  name: WorkflowName,
  title: Label,
  /** Tells the model when to open such a case. Without it, only staff do. */
  opens_when: words.optional(),
  initial: z.string(),
  /** Where a case goes when an action fails. */
  review: z.string(),
  states: z.record(WorkflowName, WorkflowState),
  /** The first that fits a trigger is taken. */
  transitions: z.array(Transition).max(200),
  /** Where the editor draws each state. */
  layout: z.record(z.string(), z.array(z.number()).length(2)).optional(),
});
export type Workflow = z.infer<typeof Workflow>;

export const WorkflowSource = z.object({ yaml: z.string().max(MAX_WORKFLOW_LENGTH) });

export const WorkflowFault = z.object({
  line: z.number(),
  /** Such as `["transitions", 2, "to"]`. */
  path: z.array(z.union([z.string(), z.number()])),
  /** In the language asked for. */
  message: z.string(),
});
export type WorkflowFault = z.infer<typeof WorkflowFault>;

export const WorkflowCheck = z.object({
  /** Null unless the file has the right shape. It may still have faults. */
  workflow: Workflow.nullable(),
  faults: z.array(WorkflowFault),
});
export type WorkflowCheck = z.infer<typeof WorkflowCheck>;

export const RegistryEntry = z.object({
  name: z.string(),
  title: Label,
  /** A JSON Schema of an object. Each property has a `label`. */
  parameters: z.record(z.string(), z.unknown()),
  /** It leaves the process, so it may have `timeout` and `next`. */
  outside: z.boolean(),
});
export type RegistryEntry = z.infer<typeof RegistryEntry>;

/** What a shop's workflows may name. */
export const Registry = z.object({
  conditions: z.array(RegistryEntry),
  actions: z.array(RegistryEntry),
  /** The triggers that the engine fires by itself. */
  triggers: z.array(z.object({ name: z.string(), title: Label })),
  /**
   * The values of parameters named `tool`, and the skills that staff have for those named `team`.
   */
  tools: z.array(z.string()),
  teams: z.array(z.string()),
});
export type Registry = z.infer<typeof Registry>;

export const WorkflowSummary = z.object({
  name: z.string(),
  title: Label,
  /** The newest, which new cases get. */
  version: z.number(),
  /** Off, it opens no new case. */
  enabled: z.boolean(),
  openCases: z.number(),
});
export type WorkflowSummary = z.infer<typeof WorkflowSummary>;

export const WorkflowDetails = WorkflowSummary.extend({
  /** Of the version asked for, exactly as it was published. */
  yaml: z.string(),
  /** Open cases by state, of every version. */
  live: z.record(z.string(), z.number()),
  /** Newest first. The shipped version has no author. */
  versions: z.array(
    z.object({
      version: z.number(),
      author: z.string().nullable(),
      createdAt: z.string(),
      openCases: z.number(),
    }),
  ),
});
export type WorkflowDetails = z.infer<typeof WorkflowDetails>;

export const Publication = WorkflowSource.extend({
  /** The version that was edited, or 0 for a new workflow. If it is not the newest: `conflict`. */
  basedOn: z.number().int().optional(),
});
export type Publication = z.infer<typeof Publication>;
