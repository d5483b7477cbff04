import { randomBytes } from "node:crypto";
import { type Queryable, sql } from "../database/database.ts";
import { SHOP_JSON, type Shop } from "../shops/shops.ts";
import { hashToken, newToken } from "../tokens.ts";

export interface KeyInfo {
  id: string;
  name: string;
  createdAt: Date;
}

/** Only the token's hash is stored, so this is the one time that it can be shown. */
export async function addKey(
  db: Queryable,
  shopId: string,
  name: string,
): Promise<{ id: string; token: string }> {
  const id = randomBytes(4).toString("hex");
  const token = `askshelf_${newToken()}`;
  await db.query(sql`
    insert into api_keys (id, shop_id, name, token_hash)
    values (${id}, ${shopId}, ${name}, ${hashToken(token)})`);
  return { id, token };
}

export function listKeys(db: Queryable, shopId: string): Promise<KeyInfo[]> {
  return db.query<KeyInfo>(sql`
    select id, name, created_at as "createdAt"
    from api_keys
    where shop_id = ${shopId}
    order by created_at`);
}

/** False if the shop has no such key. */
export async function revokeKey(db: Queryable, shopId: string, id: string): Promise<boolean> {
  const rows = await db.query(
    sql`delete from api_keys where shop_id = ${shopId} and id = ${id} returning id`,
  );
  return rows.length > 0;
}

export async function shopOfKey(db: Queryable, token: string): Promise<Shop | undefined> {
  const [row] = await db.query<{ shop: Shop }>(sql`
    select ${SHOP_JSON} as shop
    from api_keys k
    join shops s on s.id = k.shop_id
    where k.token_hash = ${hashToken(token)}`);
  return row?.shop;
}
