import type { Role, ShopRole } from "@askshelf/protocol";
import { type Queryable, sql } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import { toUsername } from "../passwords/names.ts";

export interface User {
  id: string;
  username: string;
  displayName: string;
  disabled: boolean;
  shops: ShopRole[];
}

export interface UserChange {
  displayName?: string;
  passwordHash?: string;
  disabled?: boolean;
}

/** The `ShopRole`s of a row of `users u`. */
export const SHOP_ROLES_JSON = sql`(
  select coalesce(json_agg(
    json_build_object('id', s.id, 'name', coalesce(s.settings ->> 'name', s.id), 'role', r.role)
    order by s.id
  ), '[]')
  from user_roles r
  join shops s on s.id = r.shop_id
  where r.user_id = u.id
)`;

const USERS = sql`
  select u.id, u.username, u.display_name as "displayName", u.disabled, ${SHOP_ROLES_JSON} as shops
  from users u`;

export function listUsers(db: Queryable): Promise<User[]> {
  return db.query<User>(sql`${USERS} order by u.username`);
}

export async function getUser(db: Queryable, name: string): Promise<User> {
  const [user] = await db.query<User>(sql`${USERS} where u.username = ${toUsername(name)}`);
  if (user) return user;
  throw new Refusal("not_found", `There is no user "${name}"; see "askshelf user list".`);
}

/** The new user's id, or nothing if the name is taken. */
export async function addUser(
  db: Queryable,
  user: { username: string; displayName: string; passwordHash: string },
): Promise<string | undefined> {
  const [added] = await db.query<{ id: string }>(sql`
    insert into users (username, display_name, password_hash)
    values (${user.username}, ${user.displayName}, ${user.passwordHash})
    on conflict do nothing
    returning id`);
  return added?.id;
}

export async function updateUser(db: Queryable, id: string, change: UserChange): Promise<void> {
  await db.query(sql`
    update users set
      display_name = coalesce(${change.displayName}, display_name),
      password_hash = coalesce(${change.passwordHash}, password_hash),
      disabled = coalesce(${change.disabled}, disabled)
    where id = ${id}`);
}

export async function setRole(
  db: Queryable,
  userId: string,
  shopId: string,
  role: Role,
): Promise<void> {
  await db.query(sql`
    insert into user_roles (user_id, shop_id, role) values (${userId}, ${shopId}, ${role})
    on conflict (user_id, shop_id) do update set role = excluded.role`);
}

/** False if the user had none there. */
export async function removeRole(db: Queryable, userId: string, shopId: string): Promise<boolean> {
  const rows = await db.query(sql`
    delete from user_roles where user_id = ${userId} and shop_id = ${shopId} returning role`);
  return rows.length > 0;
}
