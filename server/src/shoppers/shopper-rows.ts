import type { ShopperPage, ShopperRow } from "@askshelf/protocol";
import type { Sql } from "sql-template-tag";
import { type Queryable, sql } from "../database/database.ts";
import { cursorOf, type Listed, type PageQuery, pageOf, placeOf } from "../database/paging.ts";
import { storable } from "../database/storable.ts";
import { Refusal } from "../errors.ts";
import { isUuid } from "../is-uuid.ts";
import { isoTime } from "../iso-time.ts";
import { IDENTITY_JSON } from "../visitors/visitors.ts";

const THEIRS = sql`conversations where visitor_id = v.id and last_event > 0`;

/** A row of `visitors v` as a `ShopperRow`. */
const ROW_JSON = sql`json_build_object(
  'id', v.id, 'kind', v.kind, 'identity', ${IDENTITY_JSON},
  'contact', (
    select contact from ${THEIRS} and contact is not null order by updated_at desc limit 1
  ),
  'conversations', (select count(*) from ${THEIRS}),
  'firstSeenAt', ${isoTime(sql`v.created_at`)},
  'lastActiveAt', (select ${isoTime(sql`max(updated_at)`)} from ${THEIRS})
)`;

/** The newest first. */
export async function listShoppers(
  db: Queryable,
  shopId: string,
  { q, signedIn, after, limit }: PageQuery & { q?: string; signedIn?: boolean },
): Promise<ShopperPage> {
  const listed = await db.query<Listed<ShopperRow>>(sql`
    select ${ROW_JSON} as row, ${cursorOf(sql`v.created_at`, sql`v.id`)} as cursor
    from (
      select * from visitors v
      where v.shop_id = ${shopId}
        ${q ? sql`and ${matching(storable(q), shopId)}` : sql``}
        ${signedIn === undefined ? sql`` : sql`and (v.issuer is not null) = ${signedIn}`}
        ${after ? sql`and (v.created_at, v.id) < ${placeOf(after)}` : sql``}
        and (v.issuer is not null or (select true from ${THEIRS} limit 1))
      order by v.created_at desc, v.id desc
      limit ${limit + 1}
    ) v
    order by v.created_at desc, v.id desc`);
  const { rows, next } = pageOf(listed, limit);
  return { shoppers: rows, next };
}

/** Another shop's shopper gets the same answer as one who does not exist. */
export async function getShopper(db: Queryable, shopId: string, id: string): Promise<ShopperRow> {
  const [found] = isUuid(id)
    ? await db.query<{ row: ShopperRow }>(sql`
        select ${ROW_JSON} as row from visitors v where v.id = ${id} and v.shop_id = ${shopId}`)
    : [];
  if (!found) throw new Refusal("not_found", "The shop has no such shopper.");
  return found.row;
}

/** By name, email, id at the shop or contact, or by the start of our own id. */
function matching(text: string, shopId: string): Sql {
  const idStart = /^#?([0-9a-f]{6}[0-9a-f-]*)$/i.exec(text)?.[1]?.toLowerCase();
  return sql`(
    strpos(v.names, lower(${text})) > 0
    ${idStart ? sql`or starts_with(v.id::text, ${idStart})` : sql``}
    or v.id in (
      select visitor_id from conversations
      where shop_id = ${shopId}
        and contact is not null and strpos(lower(contact), lower(${text})) > 0
    )
  )`;
}
