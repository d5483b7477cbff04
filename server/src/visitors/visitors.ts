import { type Queryable, sql } from "../database/database.ts";
import { SHOP_JSON, type Shop } from "../shops/shops.ts";
import { hashToken, newToken } from "../tokens.ts";

export interface Visitor {
  id: string;
  shop: Shop;
}

/** Returns the token. Only its hash is stored. */
export async function addVisitor(db: Queryable, shopId: string): Promise<string> {
  const token = newToken();
  await db.query(
    sql`insert into visitors (shop_id, token_hash) values (${shopId}, ${hashToken(token)})`,
  );
  return token;
}

export async function findVisitor(db: Queryable, token: string): Promise<Visitor | undefined> {
  // Use is recorded once an hour at most, so that reading is not a write.
  const [visitor] = await db.query<Visitor>(sql`
    with found as (
      select id, shop_id, last_seen_at
      from visitors
      where token_hash = ${hashToken(token)} and last_seen_at > now() - interval '30 days'
    ), touched as (
      update visitors set last_seen_at = now()
      where id = (select id from found where last_seen_at < now() - interval '1 hour')
    )
    select found.id, ${SHOP_JSON} as shop
    from found
    join shops s on s.id = found.shop_id`);
  return visitor;
}
