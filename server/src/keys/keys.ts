import { randomBytes } from "node:crypto";
import type { Role } from "@askshelf/protocol";
import { type Queryable, sql } from "../database/database.ts";
import type { Staff } from "../staff/sessions.ts";
import { hashToken, newToken } from "../tokens.ts";

export interface KeyInfo {
  id: string;
  name: string;
  role: Role;
  createdAt: Date;
}

/** Only the token's hash is stored, so this is the one time that it can be shown. */
export async function addKey(
  db: Queryable,
  shopId: string,
  name: string,
  role: Role,
): Promise<{ id: string; token: string }> {
  const id = randomBytes(4).toString("hex");
  const token = `askshelf_${newToken()}`;
  await db.query(sql`
    insert into api_keys (id, shop_id, name, role, token_hash)
    values (${id}, ${shopId}, ${name}, ${role}, ${hashToken(token)})`);
  return { id, token };
}

export function listKeys(db: Queryable, shopId: string): Promise<KeyInfo[]> {
  return db.query<KeyInfo>(sql`
    select id, name, role, created_at as "createdAt"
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

export async function findKey(db: Queryable, token: string): Promise<Staff | undefined> {
  const [staff] = await db.query<Staff>(sql`
    select
      'key' as kind, k.id, k.name, s.name as "displayName",
      json_build_array(json_build_object('id', s.id, 'name', s.name, 'role', k.role)) as shops
    from api_keys k
    join (select id, coalesce(settings ->> 'name', id) as name from shops) s on s.id = k.shop_id
    where k.token_hash = ${hashToken(token)}`);
  return staff;
}
