import type {
  ActionUse,
  CaseTopic,
  ConditionUse,
  Identity,
  Label,
  RegistryEntry,
  TeamMember,
} from "@askshelf/protocol";
import { z } from "zod";

/** What conditions and actions know of a case. Only `topic` and `reference` came from the chat. */
export interface CaseFacts {
  id: string;
  shopId: string;
  number: number;
  state: string;
  topic: CaseTopic;
  reference: string | null;
  /** Null unless the shopper is signed in. */
  identity: Identity | null;
  repeats: number;
  team: string | null;
  /** What each tool last really returned. */
  results: Record<string, unknown>;
}

interface Entry<Parameters> {
  name: string;
  /** What the editor shows. Give each parameter `.meta({ label })` too. */
  title: Label;
  parameters: z.ZodType<Parameters>;
}

export interface Condition<Parameters = unknown> extends Entry<Parameters> {
  /** It runs under the case's lock. Undefined is "not known", which `not` does not turn true. */
  holds(parameters: Parameters, facts: CaseFacts, staff: TeamMember[]): boolean | undefined;
}

/** What an action can do within the transition's own transaction. */
export interface Effects {
  assign(team: string): void;
  notifyStaff(): void;
  tellShopper(text: Label): void;
}

export interface InsideAction<Parameters = unknown> extends Entry<Parameters> {
  apply(parameters: Parameters, effects: Effects): void;
}

export interface ActionAttempt {
  case: CaseFacts;
  /** The same for every attempt. */
  idempotencyKey: string;
  signal: AbortSignal;
}

/** It runs from the outbox, after the transition has committed. */
export interface OutsideAction<Parameters = unknown> extends Entry<Parameters> {
  /** Default: 0, as only its author knows whether it is safe to repeat. */
  retries?: number;
  /** What it returns is kept in the case's history. If it throws, the attempt has failed. */
  run(parameters: Parameters, attempt: ActionAttempt): Promise<unknown>;
}

/** `call_tool` has neither function: the server runs it, by the tool's own contract. */
export type Action = InsideAction | OutsideAction | Entry<unknown>;

export interface Registry {
  conditions: Condition[];
  actions: Action[];
}

export function defineCondition<Parameters>(condition: Condition<Parameters>): Condition {
  return condition;
}

export function defineAction<Parameters>(action: OutsideAction<Parameters>): OutsideAction {
  return action;
}

export function isInside(action: Action): action is InsideAction {
  return "apply" in action;
}

export function named<One extends { name: string }>(list: One[], name: unknown): One | undefined {
  return list.find((one) => one.name === name);
}

export function conditionParameters({ condition: _, not: __, ...rest }: ConditionUse): object {
  return rest;
}

export function actionParameters({
  action: _,
  timeout: __,
  next: ___,
  ...rest
}: ActionUse): object {
  return rest;
}

export function describeEntry(entry: Action | Condition): RegistryEntry {
  const parameters = z.toJSONSchema(entry.parameters, { io: "input" });
  const outside = !("holds" in entry || isInside(entry));
  return { name: entry.name, title: entry.title, parameters, outside };
}
