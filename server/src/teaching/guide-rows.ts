import type { Lesson } from "@askshelf/agent";
import type { Contradiction, GuideSummary, Rule } from "@askshelf/protocol";
import type { Sql } from "sql-template-tag";
import { type Queryable, queryOne, sql } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import { isoTime } from "../iso-time.ts";

export interface GuideContent {
  rules: Rule[];
  /** The revision of each sample that it has taken in, by the sample's id. */
  folded: Record<string, number>;
  conflicts: Contradiction[];
  writtenBy: GuideSummary["writtenBy"];
}

export type GuideRow = GuideSummary & GuideContent & { shopId: string };

const EMPTY: GuideContent = { rules: [], folded: {}, conflicts: [], writtenBy: "notes" };

const SUMMARY = sql`
  id, version, base_version as "baseVersion", restored_version as "restoredVersion",
  written_by as "writtenBy", author,
  ${isoTime(sql`created_at`)} as "createdAt", ${isoTime(sql`published_at`)} as "publishedAt"`;

async function findGuide(db: Queryable, which: Sql): Promise<GuideRow | undefined> {
  const [row] = await db.query<GuideRow>(sql`
    select ${SUMMARY}, shop_id as "shopId", rules, folded, conflicts from guides where ${which}`);
  return row;
}

export async function getGuideRow(db: Queryable, id: string): Promise<GuideRow> {
  const row = await findGuide(db, sql`id = ${id}`);
  if (!row) throw new Refusal("not_found", "There is no such guide.");
  return row;
}

export function findVersion(
  db: Queryable,
  shopId: string,
  version: number,
): Promise<GuideRow | undefined> {
  return findGuide(db, sql`shop_id = ${shopId} and version = ${version}`);
}

/** Version 0 is the empty guide. */
export async function contentOfVersion(
  db: Queryable,
  shopId: string,
  version: number,
): Promise<GuideContent> {
  const row = version === 0 ? EMPTY : await findVersion(db, shopId, version);
  if (!row) throw new Refusal("not_found", `The guide has no version ${version}.`);
  return row;
}

export async function rulesOfVersion(
  db: Queryable,
  shopId: string,
  version: number,
): Promise<Rule[]> {
  return (await contentOfVersion(db, shopId, version)).rules;
}

export function listGuides(
  db: Queryable,
  shopId: string,
  { drafts }: { drafts: boolean },
): Promise<GuideSummary[]> {
  return db.query(sql`
    select ${SUMMARY} from guides
    where shop_id = ${shopId} and (version is null) = ${drafts}
    order by version desc, created_at desc
    limit 100`);
}

/** Returns the draft's id. */
export async function addDraft(
  db: Queryable,
  shopId: string,
  { rules, folded, conflicts, writtenBy }: GuideContent,
  origin: { baseVersion: number; author: string; restoredVersion?: number },
): Promise<string> {
  const { baseVersion, author, restoredVersion } = origin;
  const statement = sql`
    insert into guides (
      shop_id, base_version, restored_version, author, written_by, rules, folded, conflicts
    )
    values (
      ${shopId}, ${baseVersion}, ${restoredVersion}, ${author}, ${writtenBy},
      ${JSON.stringify(rules)}, ${JSON.stringify(folded)}, ${JSON.stringify(conflicts)}
    )
    returning id`;
  return (await queryOne<{ id: string }>(db, statement)).id;
}

export interface PendingSample {
  id: string;
  revision: number;
  retired: boolean;
  lesson: Lesson;
}

/** The samples that were added, edited or retired since `folded`, oldest first. */
export function samplesNotIn(
  db: Queryable,
  shopId: string,
  folded: GuideContent["folded"],
): Promise<PendingSample[]> {
  return db.query(sql`
    select id, revision, retired, lesson
    from samples
    where shop_id = ${shopId}
      and (${JSON.stringify(folded)}::jsonb ->> id::text)::int
        is distinct from case when not retired then revision end
    order by created_at`);
}
