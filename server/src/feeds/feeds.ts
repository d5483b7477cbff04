import type { Feed, FeedSchedule } from "@askshelf/protocol";
import { type Queryable, sql } from "../database/database.ts";
import { nameOf } from "./download.ts";

export interface DueFeed {
  shopId: string;
  url: string;
  trusted: boolean;
}

/** A shop has one feed. `readNow` is false when it has just been imported. */
export async function setFeed(
  db: Queryable,
  shopId: string,
  { url, everyMinutes }: FeedSchedule,
  { trusted, readNow }: { trusted: boolean; readNow: boolean },
): Promise<void> {
  await db.query(sql`
    insert into feeds (shop_id, url, every_minutes, trusted, next_read_at)
    values (
      ${shopId}, ${new URL(url).href}, ${everyMinutes}, ${trusted},
      now() + make_interval(mins => ${readNow ? 0 : everyMinutes})
    )
    on conflict (shop_id) do update set
      url = excluded.url, every_minutes = excluded.every_minutes, trusted = excluded.trusted,
      next_read_at = excluded.next_read_at, last_read_at = null, last_error = null`);
}

export async function findFeed(db: Queryable, shopId: string): Promise<Feed | null> {
  type Row = Omit<Feed, "nextReadAt" | "lastReadAt"> & {
    nextReadAt: Date;
    lastReadAt: Date | null;
  };
  const [row] = await db.query<Row>(sql`
    select url, every_minutes as "everyMinutes", next_read_at as "nextReadAt",
      last_read_at as "lastReadAt", last_error as "lastError"
    from feeds
    where shop_id = ${shopId}`);
  if (!row) return null;
  return {
    ...row,
    url: nameOf(new URL(row.url)),
    nextReadAt: row.nextReadAt.toISOString(),
    lastReadAt: row.lastReadAt?.toISOString() ?? null,
  };
}

export async function removeFeed(db: Queryable, shopId: string): Promise<void> {
  await db.query(sql`delete from feeds where shop_id = ${shopId}`);
}

/** The claim lapses in 30 minutes, so a read that a crash cut off is done again. */
export async function claimDueFeed(db: Queryable): Promise<DueFeed | undefined> {
  const [feed] = await db.query<DueFeed>(sql`
    update feeds set next_read_at = now() + interval '30 minutes'
    where shop_id = (
      select shop_id from feeds
      where next_read_at <= now()
      order by next_read_at
      limit 1
      for update skip locked
    )
    returning shop_id as "shopId", url, trusted`);
  return feed;
}

/** A failed read is tried again within the hour. */
export async function recordRead(
  db: Queryable,
  { shopId, url }: DueFeed,
  error: string | null,
): Promise<void> {
  await db.query(sql`
    update feeds
    set last_read_at = now(), last_error = ${error},
      next_read_at = now() + make_interval(mins => least(every_minutes, ${error ? 60 : null}))
    where shop_id = ${shopId} and url = ${url}`);
}
