import type { Identity } from "@askshelf/protocol";
import { type Queryable, queryOne, sql } from "../database/database.ts";
import { SHOP_JSON, type Shop } from "../shops/shops.ts";

/** A person: anonymous, or the one holder of an identity in their shop. */
export interface Visitor {
  id: string;
  shop: Shop;
  identity: Identity | null;
}

/** A row of `visitors v` as its `Identity`, or null. */
export const IDENTITY_JSON = sql`case when v.subject is not null then
  json_build_object('issuer', v.issuer, 'subject', v.subject, 'claims', v.claims)
end`;

/** The id of the identity's person, whose claims become these. Without one, a new visitor's. */
export async function saveVisitor(
  db: Queryable,
  shopId: string,
  identity?: Identity,
): Promise<string> {
  const { issuer = null, subject = null, claims = {} } = identity ?? {};
  const { id } = await queryOne<{ id: string }>(
    db,
    sql`
      insert into visitors (shop_id, issuer, subject, claims)
      values (${shopId}, ${issuer}, ${subject}, ${JSON.stringify(claims)})
      on conflict (shop_id, issuer, subject) do update set claims = excluded.claims
      returning id`,
  );
  return id;
}

/** Their conversations count in no statistics, and are not evaluated. */
export async function addTestVisitor(db: Queryable, shopId: string): Promise<string> {
  const statement = sql`insert into visitors (shop_id, kind) values (${shopId}, 'test') returning id`;
  return (await queryOne<{ id: string }>(db, statement)).id;
}

export function getVisitor(db: Queryable, id: string): Promise<Visitor> {
  const statement = sql`
    select v.id, ${SHOP_JSON} as shop, ${IDENTITY_JSON} as identity
    from visitors v
    join shops s on s.id = v.shop_id
    where v.id = ${id}`;
  return queryOne(db, statement);
}
