import { z } from "zod";
import { Colleague } from "./inbox.ts";
import { Label, WorkflowName, WorkflowSource } from "./workflow.ts";

/** What a case is about. It is all that the model or the rules decide. */
export const CaseTopic = z.enum(["payment", "refund", "delivery", "product", "service", "other"]);
export type CaseTopic = z.infer<typeof CaseTopic>;

/** A trigger that the caller may fire now. */
export const CaseChoice = z.object({ trigger: z.string(), label: z.string() });
export type CaseChoice = z.infer<typeof CaseChoice>;

/** A case as its shopper sees it, in the language asked for. */
export const ShopperCase = z.object({
  id: z.string(),
  /** Counts from 1 in each shop. */
  number: z.number(),
  conversationId: z.string(),
  title: z.string(),
  /** Its state's label. */
  status: z.string(),
  closed: z.boolean(),
  /** Each status so far, oldest first. */
  steps: z.array(z.object({ status: z.string(), at: z.string() })),
  choices: z.array(CaseChoice),
});
export type ShopperCase = z.infer<typeof ShopperCase>;

export const CaseEventType = z.enum([
  "opened",
  "joined",
  "moved",
  "refused",
  "timed_out",
  "assigned",
  "action_queued",
  "action_done",
  "action_failed",
  "result_noted",
]);
export type CaseEventType = z.infer<typeof CaseEventType>;

/** What an event holds depends on its type. */
export const CaseEventData = z
  .object({
    /** `moved`, `refused`, `timed_out`. A `joined` that gave what the case lacked has `clarified`. */
    trigger: z.string(),
    /** States: `moved` has both, `opened` has `to`, and `refused` and `timed_out` have `from`. */
    from: z.string(),
    to: z.string(),
    /** `moved`: the transition's place in the file, from 0. A failed action's move has none. */
    transition: z.number(),
    /** `opened`, `joined`: what the shopper wrote. `moved`: the staff member's note. */
    text: z.string(),
    /** `assigned`. With no `assignee`, the case waits in the team's queue. */
    team: z.string(),
    assignee: z.string(),
    /** `action_…` */
    action: z.string(),
    /** `result_noted`, and `action_…` of `call_tool` */
    tool: z.string(),
    /** `action_done`, `result_noted` */
    result: z.unknown(),
    /** `refused`, `action_failed`: one English sentence. */
    reason: z.string(),
  })
  .partial();
export type CaseEventData = z.infer<typeof CaseEventData>;

export const CaseActor = z.enum(["engine", "staff", "shopper", "model"]);
export type CaseActor = z.infer<typeof CaseActor>;

export const CaseEvent = CaseEventData.extend({
  /** Counts from 1, without gaps. */
  seq: z.number(),
  type: CaseEventType,
  by: CaseActor,
  /** Of the staff member. */
  author: z.string().optional(),
  at: z.string(),
});
export type CaseEvent = z.infer<typeof CaseEvent>;

/** A case in a staff list. */
export const CaseRow = z.object({
  id: z.string(),
  number: z.number(),
  /** Where the shopper last brought it up. */
  conversationId: z.string(),
  workflow: z.string(),
  version: z.number(),
  title: Label,
  state: z.string(),
  status: Label,
  /** It is in its workflow's review state. */
  needsReview: z.boolean(),
  topic: CaseTopic,
  /** An order number that the shopper gave. Nothing has checked it. */
  reference: z.string().nullable(),
  /** The start of the shopper's first words. */
  summary: z.string(),
  shopperName: z.string().nullable(),
  team: z.string().nullable(),
  assignee: Colleague.nullable(),
  /** How often the shopper has brought it up again. */
  repeats: z.number(),
  /** When its state times out. */
  dueAt: z.string().nullable(),
  createdAt: z.string(),
  closedAt: z.string().nullable(),
});
export type CaseRow = z.infer<typeof CaseRow>;

export const CaseView = z.enum(["all", "open", "mine", "unassigned", "review", "closed"]);
export type CaseView = z.infer<typeof CaseView>;

export const CaseFilters = z
  .object({
    /** Default: all. `mine`, `unassigned` and `review` hold open cases only. */
    view: CaseView,
    workflow: WorkflowName,
    state: WorkflowName,
    team: WorkflowName,
    /** The cases of this conversation's shopper. */
    conversation: z.guid(),
  })
  .partial();
export type CaseFilters = z.infer<typeof CaseFilters>;

/** Newest first. */
export const CasePage = z.object({
  cases: z.array(CaseRow),
  /** Pass it as `after` for the next page. Null on the last. */
  next: z.string().nullable(),
  /** Of the whole shop, whatever the filters. */
  counts: z.object({
    open: z.number(),
    mine: z.number(),
    unassigned: z.number(),
    review: z.number(),
  }),
});
export type CasePage = z.infer<typeof CasePage>;

export const CaseDetails = CaseRow.extend({
  events: z.array(CaseEvent),
  /** Of each state of its version. */
  labels: z.record(z.string(), Label),
  /** What staff may fire now. */
  choices: z.array(z.object({ trigger: z.string(), label: Label })),
});
export type CaseDetails = z.infer<typeof CaseDetails>;

export const Firing = z.object({
  /** The client's UUID. A trigger sent twice under one id is fired once. */
  id: z.guid(),
  trigger: WorkflowName,
});
export type Firing = z.infer<typeof Firing>;

export const StaffFiring = Firing.extend({
  /** The state that the caller saw. If the case has moved on: `conflict`. */
  from: WorkflowName.optional(),
  /** For the history. The shopper does not see it. */
  note: z.string().trim().max(2000).optional(),
});
export type StaffFiring = z.infer<typeof StaffFiring>;

export const NewCase = z.object({
  /** The client's UUID, as for a trigger. */
  id: z.guid(),
  workflow: WorkflowName.default("complaint"),
  topic: CaseTopic.default("other"),
  reference: z.string().trim().max(100).optional(),
});
export type NewCase = z.input<typeof NewCase>;

/** How cases are routed to one member of staff. */
export const Availability = z.object({
  /** The teams that they are in. */
  skills: z.array(WorkflowName).max(20),
  available: z.boolean(),
  /** With this many open cases they get no more. */
  maxCases: z.number().int().min(0).max(1000),
});
export type Availability = z.infer<typeof Availability>;

export const TeamMember = Colleague.extend({ ...Availability.shape, openCases: z.number() });
export type TeamMember = z.infer<typeof TeamMember>;

/** A pretend case. Nothing is stored or sent, and each call plays all its steps from the start. */
export const Rehearsal = WorkflowSource.extend({
  topic: CaseTopic.default("other"),
  reference: z.string().max(100).optional(),
  /** Without them the shopper is not signed in. */
  claims: z.record(z.string(), z.unknown()).optional(),
  steps: z
    .array(
      z.discriminatedUnion("type", [
        z.object({ type: z.literal("trigger"), trigger: z.string(), by: CaseActor }),
        z.object({ type: z.literal("timeout") }),
        z.object({ type: z.literal("repeat") }),
        /** These two end the oldest pending action. */
        z.object({ type: z.literal("action_done"), result: z.unknown().optional() }),
        z.object({ type: z.literal("action_failed") }),
      ]),
    )
    .max(100)
    .default([]),
});
export type Rehearsal = z.input<typeof Rehearsal>;

export const RehearsalResult = z.object({
  state: z.string(),
  closed: z.boolean(),
  team: z.string().nullable(),
  events: z.array(CaseEvent),
  /** The triggers that someone may fire now. */
  choices: z.array(z.object({ trigger: z.string(), label: Label, by: CaseActor })),
  /** The state's `after`, if it has a timeout. */
  timeout: z.string().nullable(),
  /** The outside actions that have not ended, oldest first. */
  pending: z.array(z.object({ action: z.string(), tool: z.string().optional() })),
});
export type RehearsalResult = z.infer<typeof RehearsalResult>;
