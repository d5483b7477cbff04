import type {
  ActionUse,
  CaseActor,
  CaseEventData,
  CaseEventType,
  Label,
  TeamMember,
  Transition,
  Workflow,
} from "@askshelf/protocol";
import { freeIn } from "./conditions.ts";
import { actionLimitIn, millisecondsOf, transitionsFrom } from "./definition.ts";
import {
  actionParameters,
  type CaseFacts,
  conditionParameters,
  type Effects,
  isInside,
  named,
  type Registry,
} from "./registry.ts";

const DEFAULT_ACTION_MS = 600_000;

/** Past this, a workflow is going round in circles, and only people move its case. */
const MOST_EVENTS = 1000;

export interface RunningCase extends CaseFacts {
  assigneeId: string | null;
  /** The `seq` of its last event, and of the one that entered its state. */
  lastEvent: number;
  entered: number;
}

export interface Cause {
  by: CaseActor;
  author?: string;
}

export interface NewEvent extends Cause {
  seq: number;
  type: CaseEventType;
  data: CaseEventData;
}

export interface QueuedAction {
  /** Of its `action_queued` event. */
  seq: number;
  use: ActionUse;
  /** For all its attempts. */
  milliseconds: number;
  /** The shopper's own press led to it. */
  isConfirmed: boolean;
}

type Details = Partial<Pick<CaseFacts, "topic" | "results">> & { reference?: string };

const ENGINE: Cause = { by: "engine" };

/**
 * Works out one change of a case, in memory. Its caller stores the outcome in one transaction or,
 * for a pretend case, drops it.
 */
export class Machine {
  readonly events: NewEvent[] = [];
  readonly queued: QueuedAction[] = [];
  readonly told: Label[] = [];
  notifiesStaff = false;

  constructor(
    readonly workflow: Workflow,
    readonly current: RunningCase,
    private readonly registry: Registry,
    private readonly staff: TeamMember[],
  ) {}

  get isClosed(): boolean {
    return this.workflow.states[this.current.state]?.final ?? false;
  }

  /** The transition that each trigger would take now. */
  choicesFor(by: CaseActor): Transition[] {
    const triggers = new Set(this.workflow.transitions.map(({ trigger }) => trigger));
    return [...triggers].flatMap((trigger) => {
      try {
        return this.transitionFor(trigger, by) ?? [];
      } catch {
        return [];
      }
    });
  }

  open(cause: Cause, text: string, results?: CaseFacts["results"]): void {
    const { initial, states } = this.workflow;
    this.current.entered = this.record("opened", { to: initial, text }, cause);
    this.noteResults(results);
    if (this.run(states[initial]?.entry)) this.offer("opened");
  }

  /** A message that gives the topic or order number which the case lacked is not counted. */
  join(cause: Cause, text: string, { topic = "other", reference, results }: Details = {}): void {
    const { current } = this;
    const addsTopic = current.topic === "other" && topic !== "other";
    const addsReference = !current.reference && reference !== undefined;
    const clarifies = addsTopic || addsReference;
    this.record("joined", clarifies ? { text, trigger: "clarified" } : { text }, cause);
    this.noteResults(results);
    if (addsTopic) current.topic = topic;
    if (addsReference) current.reference = reference;

    if (clarifies && this.offer("clarified")) return;
    if (cause.by === "staff") return;
    if (!clarifies) current.repeats++;
    this.offer("repeated");
  }

  fire(trigger: string, cause: Cause, text?: string): void {
    if (this.offer(trigger, cause, text)) return;
    const reason = this.waysFor(trigger, cause.by)[0]
      ? "Its conditions do not hold."
      : `The ${cause.by} cannot fire it in this state.`;
    this.refuse(trigger, cause, reason);
  }

  refuse(trigger: string, cause: Cause, reason: string): void {
    this.record("refused", { trigger, from: this.current.state, reason }, cause);
  }

  timeOut(): void {
    const from = this.current.state;
    const timeout = this.workflow.states[from]?.timeout;
    if (!timeout) return;
    this.record("timed_out", { trigger: timeout.trigger, from });
    if (this.run(timeout.actions)) this.fire(timeout.trigger, ENGINE);
  }

  /** Only for what tools really returned. One that no condition reads is not kept. */
  noteResults(results: CaseFacts["results"] = {}): void {
    for (const [tool, result] of Object.entries(results)) {
      if (!readsResultOf(this.workflow, tool)) continue;
      this.current.results = { ...this.current.results, [tool]: result };
      this.record("result_noted", { tool, result });
    }
  }

  actionDone(use: ActionUse, result: unknown): void {
    const about = describeUse(use);
    if (about.tool) this.current.results = { ...this.current.results, [about.tool]: result };
    this.record("action_done", { ...about, result });
    if (use.next) this.fire(use.next, ENGINE);
  }

  /** Even a closed case goes to review: a refund that failed must not pass unseen. */
  actionFailed(use: ActionUse, reason: string): void {
    this.record("action_failed", { ...describeUse(use), reason });
    this.sendToReview();
  }

  assignTo(member: TeamMember | undefined, cause = ENGINE): void {
    this.current.assigneeId = member?.id ?? null;
    const team = this.current.team ?? undefined;
    this.record("assigned", { team, assignee: member?.name }, cause);
  }

  /** Takes the first transition that fits. False if there is none. */
  private offer(trigger: string, cause = ENGINE, text?: string): boolean {
    let transition: Transition | undefined;
    try {
      transition = this.transitionFor(trigger, cause.by);
    } catch {
      this.actionFailed({ action: trigger }, "A condition is no longer registered, or it threw.");
      return true;
    }
    if (!transition) return false;
    if (cause.by === "engine" && this.current.lastEvent > MOST_EVENTS) {
      this.actionFailed({ action: trigger }, `The case has had over ${MOST_EVENTS} events.`);
      return true;
    }

    const place = this.workflow.transitions.indexOf(transition);
    if (this.enter(transition.to, { trigger, transition: place, text }, cause)) {
      this.run(transition.after, cause.by === "shopper");
    }
    return true;
  }

  private waysFor(trigger: string, by: CaseActor): Transition[] {
    return transitionsFrom(this.workflow, this.current.state, trigger).filter(
      (one) => by === "engine" || one.by.includes(by),
    );
  }

  private transitionFor(trigger: string, by: CaseActor): Transition | undefined {
    return this.waysFor(trigger, by).find(({ when }) =>
      when.every((use) => {
        const condition = named(this.registry.conditions, use.condition);
        if (!condition) throw new Error(`There is no condition "${use.condition}".`);
        const parameters = condition.parameters.parse(conditionParameters(use));
        return condition.holds(parameters, this.current, this.staff) === !use.not;
      }),
    );
  }

  private enter(to: string, data: CaseEventData, cause: Cause): boolean {
    this.current.entered = this.record("moved", { ...data, from: this.current.state, to }, cause);
    this.current.state = to;
    return this.run(this.workflow.states[to]?.entry);
  }

  private sendToReview(): void {
    const { review } = this.workflow;
    if (this.current.state !== review) this.enter(review, { trigger: "action_failed" }, ENGINE);
  }

  /** False if one could not be run, and the case is in review. */
  private run(uses: ActionUse[] = [], isConfirmed = false): boolean {
    for (const use of uses) {
      const action = named(this.registry.actions, use.action);
      const given = action?.parameters.safeParse(actionParameters(use));
      if (!action || !given?.success) {
        this.actionFailed(use, "The action is no longer registered with these parameters.");
        return false;
      }
      if (isInside(action)) action.apply(given.data, this.effects);
      else this.queue(use, isConfirmed);
    }
    return true;
  }

  private queue(use: ActionUse, isConfirmed: boolean): void {
    const asked = use.timeout ? millisecondsOf(use.timeout) : DEFAULT_ACTION_MS;
    const milliseconds = Math.min(asked, actionLimitIn(this.workflow, this.current.state));
    const seq = this.record("action_queued", describeUse(use));
    this.queued.push({ seq, use, milliseconds, isConfirmed });
  }

  private readonly effects: Effects = {
    assign: (team) => {
      const holder = this.staff.find(({ id }) => id === this.current.assigneeId);
      const stays = holder?.available && holder.skills.includes(team);
      this.current.team = team;
      this.assignTo(stays ? holder : freeIn(team, this.staff)[0]);
    },
    notifyStaff: () => {
      this.notifiesStaff = true;
    },
    tellShopper: (text) => this.told.push(text),
  };

  private record(type: CaseEventType, data: CaseEventData, cause = ENGINE): number {
    const seq = ++this.current.lastEvent;
    this.events.push({ seq, type, data, ...cause });
    return seq;
  }
}

export function readsResultOf({ transitions }: Workflow, tool: string): boolean {
  return transitions.some(({ when }) => when.some((use) => use.tool === tool));
}

export function describeUse({ action, tool }: ActionUse): { action: string; tool?: string } {
  return { action, tool: typeof tool === "string" ? tool : undefined };
}
