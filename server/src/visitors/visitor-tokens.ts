import { type Queryable, sql } from "../database/database.ts";
import { SHOP_JSON } from "../shops/shops.ts";
import { hashToken, newToken } from "../tokens.ts";
import { IDENTITY_JSON, type Visitor } from "./visitors.ts";

/** Use extends only an anonymous token. A signed-in one must be vouched for again. */
const LIFETIMES = { anonymous: "30 days", shop: "1 hour", account: "7 days" };

export interface Grant {
  visitorId: string;
  kind: keyof typeof LIFETIMES;
  secretId?: string;
}

/** Returns the token, of which only the hash is stored. Given the visitor's own, it renews that. */
export async function grantToken(
  db: Queryable,
  { visitorId, kind, secretId }: Grant,
  token = newToken(),
): Promise<string> {
  await db.query(sql`
    insert into visitor_tokens (token_hash, visitor_id, secret_id, expires_at)
    values (${hashToken(token)}, ${visitorId}, ${secretId}, now() + ${LIFETIMES[kind]}::interval)
    on conflict (token_hash) do update
    set secret_id = excluded.secret_id, expires_at = excluded.expires_at`);
  return token;
}

export async function findVisitor(db: Queryable, token: string): Promise<Visitor | undefined> {
  const hash = hashToken(token);
  const extended = sql`now() + ${LIFETIMES.anonymous}::interval`;
  // It is extended once an hour at most, so that reading is not a write.
  const [visitor] = await db.query<Visitor>(sql`
    with found as (
      select v.*, t.expires_at
      from visitor_tokens t
      join visitors v on v.id = t.visitor_id
      where t.token_hash = ${hash} and t.expires_at > now()
    ), touched as (
      update visitor_tokens set expires_at = ${extended}
      where token_hash = ${hash} and exists (
        select from found where subject is null and expires_at < ${extended} - interval '1 hour'
      )
    )
    select v.id, ${SHOP_JSON} as shop, ${IDENTITY_JSON} as identity
    from found v
    join shops s on s.id = v.shop_id`);
  return visitor;
}

export async function revokeToken(db: Queryable, token: string): Promise<void> {
  await db.query(sql`delete from visitor_tokens where token_hash = ${hashToken(token)}`);
}

export async function dropLapsedTokens(db: Queryable): Promise<void> {
  await db.query(sql`
    delete from visitor_tokens
    where token_hash in (
      select token_hash from visitor_tokens
      where expires_at < now()
      limit 1000
      for update skip locked
    )`);
}
