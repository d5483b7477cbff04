import { randomBytes } from "node:crypto";
import type { IdentitySecret } from "@askshelf/protocol";
import { type Queryable, sql } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import { newToken } from "../tokens.ts";

/** An identity is checked against each in turn. */
const MOST_SECRETS = 5;

export interface Secret {
  id: string;
  secret: string;
}

/** Nothing else shows the secret. Earlier ones keep working until they are retired. */
export async function addSecret(db: Queryable, shopId: string): Promise<Secret> {
  const [added] = await db.query<Secret>(sql`
    insert into identity_secrets (id, shop_id, secret)
    select ${randomBytes(4).toString("hex")}, ${shopId}, ${newToken()}
    where (select count(*) from identity_secrets where shop_id = ${shopId}) < ${MOST_SECRETS}
    returning id, secret`);
  if (added) return added;
  throw new Refusal("invalid_request", `The shop has ${MOST_SECRETS} secrets; retire one first.`);
}

export async function listSecrets(db: Queryable, shopId: string): Promise<IdentitySecret[]> {
  const rows = await db.query<{ id: string; createdAt: Date; lastUsedAt: Date | null }>(sql`
    select id, created_at as "createdAt", last_used_at as "lastUsedAt"
    from identity_secrets
    where shop_id = ${shopId}
    order by created_at`);
  return rows.map(({ id, createdAt, lastUsedAt }) => ({
    id,
    createdAt: createdAt.toISOString(),
    lastUsedAt: lastUsedAt?.toISOString() ?? null,
  }));
}

/** The tokens that it vouched for end with it. */
export async function retireSecret(db: Queryable, shopId: string, id: string): Promise<void> {
  const rows = await db.query(
    sql`delete from identity_secrets where shop_id = ${shopId} and id = ${id} returning id`,
  );
  if (rows.length === 0) throw new Refusal("not_found", `The shop has no secret ${id}.`);
}

export function secretsOf(db: Queryable, shopId: string): Promise<Secret[]> {
  return db.query<Secret>(sql`
    select id, secret from identity_secrets where shop_id = ${shopId} order by created_at desc`);
}

export async function noteUse(db: Queryable, id: string): Promise<void> {
  await db.query(sql`
    update identity_secrets set last_used_at = now()
    where id = ${id} and (last_used_at is null or last_used_at < now() - interval '1 minute')`);
}
