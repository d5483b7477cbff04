import type { ShopDetails } from "@askshelf/protocol";
import { type Queryable, sql } from "../database/database.ts";
import type { Shop } from "./shops.ts";

/** Notes that a chat was opened on a listed origin. A busy shop writes once a minute. */
export async function noteInstall(db: Queryable, shop: Shop, origin?: string): Promise<void> {
  if (!origin || !shop.origins.includes(origin)) return;
  await db.query(sql`
    insert into installs (shop_id, origin)
    select ${shop.id}::text, ${origin}::text
    where not exists (
      select from installs
      where shop_id = ${shop.id} and origin = ${origin} and seen_at > now() - interval '1 minute'
    )
    on conflict (shop_id, origin) do update set seen_at = now()`);
}

export async function listInstalls(db: Queryable, shop: Shop): Promise<ShopDetails["installs"]> {
  const rows = await db.query<{ origin: string; seenAt: Date }>(sql`
    select origin, seen_at as "seenAt"
    from installs
    where shop_id = ${shop.id} and origin = any(${shop.origins})
    order by seen_at desc`);
  return rows.map(({ origin, seenAt }) => ({ origin, seenAt: seenAt.toISOString() }));
}
