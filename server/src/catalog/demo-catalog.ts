import { type Queryable, sql } from "../database/database.ts";

/** The source of the versions that the demo imports. */
export const DEMO_SOURCE = "the demo";

export async function hasDemoCatalog(db: Queryable, shopId: string): Promise<boolean> {
  const rows = await db.query(sql`
    select
    from shops s
    join catalog_versions v on v.shop_id = s.id and v.number = s.catalog_version
    where s.id = ${shopId} and v.source = ${DEMO_SOURCE}`);
  return rows.length > 0;
}
