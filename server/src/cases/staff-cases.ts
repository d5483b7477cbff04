import type {
  CaseDetails,
  CaseEvent,
  CaseFilters,
  CasePage,
  CaseRow,
  CaseView,
} from "@askshelf/protocol";
import { join, type Sql } from "sql-template-tag";
import type { Actor } from "../access/caller.ts";
import { type Queryable, queryOne, sql } from "../database/database.ts";
import { cursorOf, type Listed, type PageQuery, pageOf, placeOf } from "../database/paging.ts";
import { isoTime } from "../iso-time.ts";
import type { Services } from "../services.ts";
import { buttonOf } from "../workflows/definition.ts";
import { machineOf, NO_CASE, readCases } from "./stored-case.ts";

/** Someone who can no longer sign in to the shop holds nothing. */
const WITH_HOLDER = sql`
  cases c
  left join user_roles r on r.user_id = c.assignee_id and r.shop_id = c.shop_id
  left join users holder on holder.id = r.user_id and not holder.disabled`;

const FROM = sql`${WITH_HOLDER}
  join workflow_versions w on w.id = c.version_id
  join conversations talk on talk.id = c.conversation_id
  join visitors v on v.id = talk.visitor_id`;

const ROW_JSON = sql`json_build_object(
  'id', c.id, 'number', c.number, 'conversationId', c.conversation_id,
  'workflow', w.name, 'version', w.version, 'title', w.definition -> 'title',
  'state', c.state, 'status', w.definition -> 'states' -> c.state -> 'label',
  'needsReview', c.needs_review, 'topic', c.topic, 'reference', c.reference,
  'summary', c.summary, 'shopperName', coalesce(v.claims ->> 'name', v.subject),
  'team', c.team, 'repeats', c.repeats,
  'assignee', case when holder.id is not null then
    json_build_object('id', holder.id, 'name', holder.display_name)
  end,
  'dueAt', ${isoTime(sql`c.due_at`)}, 'createdAt', ${isoTime(sql`c.created_at`)},
  'closedAt', ${isoTime(sql`c.closed_at`)}
)`;

function viewsFor({ id }: Actor): Record<CaseView, Sql> {
  const open = sql`c.closed_at is null`;
  return {
    all: sql`true`,
    open,
    mine: sql`${open} and c.assignee_id::text = ${id}`,
    unassigned: sql`${open} and holder.id is null`,
    review: sql`${open} and c.needs_review`,
    closed: sql`c.closed_at is not null`,
  };
}

export async function listCases(
  db: Queryable,
  actor: Actor,
  { view = "all", workflow, state, team, conversation, after, limit }: CaseFilters & PageQuery,
): Promise<CasePage> {
  const views = viewsFor(actor);
  const inShop = sql`c.shop_id = ${actor.shop.id}`;
  const filters = [
    inShop,
    views[view],
    workflow && sql`w.name = ${workflow}`,
    state && sql`c.state = ${state}`,
    team && sql`c.team = ${team}`,
    conversation && sql`v.id = (select visitor_id from conversations where id = ${conversation})`,
    after && sql`(c.created_at, c.id) < ${placeOf(after)}`,
  ].filter(Boolean);

  const listed = await db.query<Listed<CaseRow>>(sql`
    select ${ROW_JSON} as row, ${cursorOf(sql`c.created_at`, sql`c.id`)} as cursor
    from ${FROM}
    where ${join(filters, " and ")}
    order by c.created_at desc, c.id desc
    limit ${limit + 1}`);
  const counts = await queryOne<CasePage["counts"]>(
    db,
    sql`
      select
        count(*)::int as open,
        count(*) filter (where ${views.mine})::int as mine,
        count(*) filter (where ${views.unassigned})::int as unassigned,
        count(*) filter (where ${views.review})::int as review
      from ${WITH_HOLDER}
      where ${inShop} and ${views.open}`,
  );
  const { rows, next } = pageOf(listed, limit);
  return { cases: rows, next, counts };
}

export async function getCase(
  services: Services,
  shopId: string,
  id: string,
): Promise<CaseDetails> {
  const { db } = services;
  const which = sql`c.id = ${id} and c.shop_id = ${shopId}`;
  const [found] = await db.query<{ row: CaseRow; events: (CaseEvent & { data: object })[] }>(sql`
    select ${ROW_JSON} as row, array(
      select json_build_object(
        'seq', seq, 'type', type, 'by', actor, 'author', author, 'data', data,
        'at', ${isoTime(sql`created_at`)}
      )
      from case_events
      where case_id = c.id
      order by seq
    ) as events
    from ${FROM}
    where ${which}`);
  const [stored] = await readCases(db, which);
  if (!found || !stored) throw NO_CASE;

  const machine = await machineOf(services, { ...stored, state: found.row.state });
  const states = Object.entries(stored.workflow.states);
  return {
    ...found.row,
    events: found.events.map(({ data, author, ...event }) => ({
      ...data,
      ...event,
      author: author ?? undefined,
    })),
    labels: Object.fromEntries(states.map(([name, { label }]) => [name, label])),
    choices: machine
      .choicesFor("staff")
      .map((one) => ({ trigger: one.trigger, label: buttonOf(one) })),
  };
}
