import { type CaseEventType, inLanguage, type Locale, type Workflow } from "@askshelf/protocol";
import type { Sql } from "sql-template-tag";
import { type Queryable, sql } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import type { Services } from "../services.ts";
import { listTeam } from "../staff/team.ts";
import { IDENTITY_JSON } from "../visitors/visitors.ts";
import { Machine, type RunningCase } from "../workflows/machine.ts";

export const NO_CASE = new Refusal("not_found", "There is no such case.");

/** A case with its own version of its workflow, and its shopper's claims as they are now. */
export interface StoredCase extends RunningCase {
  workflow: Workflow;
  conversationId: string;
  turnId: string | null;
  locale: Locale;
  isDue: boolean;
}

/** Newest first. `which` may name `cases c`, `conversations talk` and `workflow_versions w`. */
export function readCases(db: Queryable, which: Sql, limit = 1): Promise<StoredCase[]> {
  return db.query(sql`
    select
      c.id, c.shop_id as "shopId", c.number, c.state, c.topic, c.reference, c.repeats, c.team,
      c.results, c.assignee_id as "assigneeId", c.last_event as "lastEvent", c.entered,
      c.conversation_id as "conversationId", c.turn_id as "turnId",
      coalesce(c.due_at <= clock_timestamp(), false) as "isDue",
      w.definition as workflow, talk.locale, ${IDENTITY_JSON} as identity
    from cases c
    join workflow_versions w on w.id = c.version_id
    join conversations talk on talk.id = c.conversation_id
    join visitors v on v.id = talk.visitor_id
    where ${which}
    order by c.number desc
    limit ${limit}`);
}

export function ofVisitor(visitorId: string): Sql {
  return sql`talk.visitor_id = ${visitorId}`;
}

/** How the request with this key began, if it has been made. */
export async function eventUnder(
  db: Queryable,
  caseId: string,
  key: string,
): Promise<CaseEventType | undefined> {
  const [event] = await db.query<{ type: CaseEventType }>(sql`
    select type from case_events where case_id = ${caseId} and key = ${key}`);
  return event?.type;
}

export function factsOf(stored: StoredCase): RunningCase {
  const { workflow, conversationId, turnId, locale, isDue, ...facts } = stored;
  return facts;
}

export function statusOf(
  { workflow, state, locale }: Pick<StoredCase, "workflow" | "state" | "locale">,
  language: Locale = locale,
): string {
  return inLanguage(workflow.states[state]?.label ?? state, language);
}

/** For asking what could happen next. To make it happen, use `changeCase`. */
export async function machineOf(
  { db, registry }: Pick<Services, "db" | "registry">,
  stored: StoredCase,
): Promise<Machine> {
  return new Machine(stored.workflow, factsOf(stored), registry, await listTeam(db, stored.shopId));
}
