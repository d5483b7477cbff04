import type { Credentials, ShopRole } from "@askshelf/protocol";
import { type Queryable, sql } from "../database/database.ts";
import { signIn } from "../passwords/sign-in.ts";
import type { Services } from "../services.ts";
import { hashToken, newToken } from "../tokens.ts";
import { SHOP_ROLES_JSON } from "./users.ts";

const LIFETIME = "12 hours";

/** Whoever holds a staff token: a signed-in user or an API key. */
export interface Staff {
  kind: "user" | "key";
  id: string;
  /** The username, or the key's name. */
  name: string;
  /** What shoppers see. A key goes by its shop's name. */
  displayName: string;
  shops: ShopRole[];
}

/** Returns the session's token, of which only the hash is stored. */
export function startSession(
  services: Services,
  attempt: Credentials & { address: string },
): Promise<string> {
  return signIn(services, attempt, {
    realm: "staff",
    async find(db, username) {
      const [user] = await db.query<{ id: string; passwordHash: string }>(sql`
        select id, password_hash as "passwordHash"
        from users
        where username = ${username} and not disabled
        for share`);
      return user;
    },
    async admit(tx, { id }) {
      const token = newToken();
      await tx.query(sql`delete from staff_sessions where user_id = ${id} and expires_at < now()`);
      await tx.query(sql`
        insert into staff_sessions (token_hash, user_id, expires_at)
        values (${hashToken(token)}, ${id}, now() + ${LIFETIME}::interval)`);
      return token;
    },
  });
}

export async function findSession(db: Queryable, token: string): Promise<Staff | undefined> {
  const [staff] = await db.query<Staff>(sql`
    select
      'user' as kind, u.id, u.username as name, u.display_name as "displayName",
      ${SHOP_ROLES_JSON} as shops
    from staff_sessions t
    join users u on u.id = t.user_id
    where t.token_hash = ${hashToken(token)} and t.expires_at > now() and not u.disabled`);
  return staff;
}

export async function endSession(db: Queryable, token: string): Promise<void> {
  await db.query(sql`delete from staff_sessions where token_hash = ${hashToken(token)}`);
}

export async function endSessionsOf(db: Queryable, userId: string): Promise<void> {
  await db.query(sql`delete from staff_sessions where user_id = ${userId}`);
}
