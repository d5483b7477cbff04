import type { Workflow, WorkflowDetails, WorkflowSummary } from "@askshelf/protocol";
import { type Database, type Queryable, queryOne, sql } from "../database/database.ts";
import { storable, storableJson } from "../database/storable.ts";
import { Refusal } from "../errors.ts";
import { isoTime } from "../iso-time.ts";
import { shippedWorkflow } from "./shipped.ts";

const MOST_WORKFLOWS = 20;

export interface WorkflowVersion {
  versionId: string;
  definition: Workflow;
}

export function noWorkflow(name: string): Refusal {
  return new Refusal("not_found", `The shop has no workflow "${name}", or it is switched off.`);
}

async function storeShipped(db: Queryable, shopId: string): Promise<void> {
  const { yaml, definition } = shippedWorkflow();
  await db.query(sql`
    with added as (
      insert into workflows (shop_id, name, version) values (${shopId}, ${definition.name}, 1)
      on conflict do nothing
      returning shop_id, name, version
    )
    insert into workflow_versions (shop_id, name, version, yaml, definition)
    select shop_id, name, version, ${yaml}, ${JSON.stringify(definition)} from added`);
}

/** The newest version of each workflow that is switched on. */
export async function enabledWorkflows(db: Queryable, shopId: string): Promise<WorkflowVersion[]> {
  await storeShipped(db, shopId);
  return db.query(sql`
    select v.id as "versionId", v.definition
    from workflows w
    join workflow_versions v using (shop_id, name, version)
    where shop_id = ${shopId} and w.enabled
    order by name`);
}

export async function listWorkflows(db: Queryable, shopId: string): Promise<WorkflowSummary[]> {
  await storeShipped(db, shopId);
  return db.query(sql`
    select
      name, version, w.enabled, v.definition -> 'title' as title,
      (
        select count(*)::int
        from cases c
        join workflow_versions used on used.id = c.version_id
        where c.shop_id = w.shop_id and c.closed_at is null and used.name = w.name
      ) as "openCases"
    from workflows w
    join workflow_versions v using (shop_id, name, version)
    where shop_id = ${shopId}
    order by name`);
}

export async function getWorkflow(
  db: Queryable,
  shopId: string,
  name: string,
  version?: number,
): Promise<WorkflowDetails> {
  const summary = (await listWorkflows(db, shopId)).find((one) => one.name === name);
  if (!summary) throw new Refusal("not_found", `The shop has no workflow "${name}".`);
  const own = sql`v.shop_id = ${shopId} and v.name = ${name}`;

  const [file] = await db.query<{ yaml: string }>(sql`
    select yaml from workflow_versions v where ${own} and version = ${version ?? summary.version}`);
  if (!file) throw new Refusal("not_found", `"${name}" has no version ${version}.`);
  const live = await db.query<{ state: string; version: number; count: number }>(sql`
    select c.state, v.version, count(*)::int
    from cases c
    join workflow_versions v on v.id = c.version_id
    where c.shop_id = ${shopId} and c.closed_at is null and ${own}
    group by c.state, v.version`);
  const versions = await db.query<{
    version: number;
    author: string | null;
    createdAt: string;
  }>(sql`
    select version, author, ${isoTime(sql`created_at`)} as "createdAt"
    from workflow_versions v
    where ${own}
    order by version desc
    limit 100`);

  const sum = (counts: typeof live): number => counts.reduce((all, { count }) => all + count, 0);
  return {
    ...summary,
    yaml: file.yaml,
    live: Object.fromEntries(
      live.map(({ state }) => [state, sum(live.filter((one) => one.state === state))]),
    ),
    versions: versions.map((row) => ({
      ...row,
      openCases: sum(live.filter((one) => one.version === row.version)),
    })),
  };
}

export interface NewVersion {
  yaml: string;
  definition: Workflow;
  author: string;
  basedOn?: number;
}

/** The text of the newest version, sent again, makes no new one. */
export function publishWorkflow(db: Database, shopId: string, draft: NewVersion): Promise<void> {
  const { definition, author, basedOn } = draft;
  const { name } = definition;
  const yaml = storable(draft.yaml);
  return db.transaction(async (tx) => {
    await markChanged(tx, shopId);
    const others = await listWorkflows(tx, shopId);
    const newest = others.find((one) => one.name === name)?.version ?? 0;
    const same = await tx.query(sql`
      select from workflow_versions
      where shop_id = ${shopId} and name = ${name} and version = ${newest} and yaml = ${yaml}`);
    if (same.length > 0) return;
    if (basedOn !== undefined && basedOn !== newest) {
      throw new Refusal("conflict", `"${name}" is at version ${newest}; start from that one.`);
    }
    if (newest === 0 && others.length >= MOST_WORKFLOWS) {
      throw new Refusal("invalid_request", `A shop can have ${MOST_WORKFLOWS} workflows.`);
    }

    await tx.query(sql`
      insert into workflows (shop_id, name, version) values (${shopId}, ${name}, ${newest + 1})
      on conflict (shop_id, name) do update set version = excluded.version`);
    await tx.query(sql`
      insert into workflow_versions (shop_id, name, version, yaml, definition, author)
      values (${shopId}, ${name}, ${newest + 1}, ${yaml}, ${storableJson(definition)}, ${author})`);
  });
}

export function switchWorkflow(
  db: Database,
  shopId: string,
  name: string,
  enabled: boolean,
): Promise<void> {
  return db.transaction(async (tx) => {
    await markChanged(tx, shopId);
    await getWorkflow(tx, shopId, name);
    await tx.query(sql`
      update workflows set enabled = ${enabled} where shop_id = ${shopId} and name = ${name}`);
  });
}

/**
 * It also locks the shop's row. With a sequence, a shop made again under its old id repeats none.
 */
async function markChanged(tx: Queryable, shopId: string): Promise<void> {
  const statement = sql`
    update shops set workflows_version = nextval('teaching_versions') where id = ${shopId}
    returning id`;
  await queryOne(tx, statement);
}
