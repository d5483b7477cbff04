import type { NewShop } from "@askshelf/protocol";
import { type Database, type Queryable, queryOne, sql } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import { setRole } from "../staff/users.ts";
import { addShop } from "./shops.ts";

/** The server has no administrator's role. Whoever owns every shop shares it with nobody. */
export async function mayAddShops(db: Queryable, userId: string): Promise<boolean> {
  const statement = sql`
    select count(*) > 0 and count(*) = count(r.role) as "ownsAll"
    from shops s
    left join user_roles r on r.shop_id = s.id and r.user_id = ${userId} and r.role = 'owner'`;
  return (await queryOne<{ ownsAll: boolean }>(db, statement)).ownsAll;
}

export function addOwnedShop(db: Database, userId: string, shop: NewShop): Promise<void> {
  const { id, name, origins, site = origins[0] as string, currency = null, locale = "en" } = shop;
  return db.transaction(async (tx) => {
    if (!(await mayAddShops(tx, userId))) {
      throw new Refusal(
        "forbidden",
        'Only a user who owns every shop may add one; else use "askshelf shop add".',
      );
    }
    if (!(await addShop(tx, { id, origins, site, currency, locale, settings: { name } }))) {
      throw new Refusal("conflict", `The shop "${id}" exists already; choose another id.`);
    }
    await setRole(tx, userId, id, "owner");
  });
}
