import { type Queryable, sql } from "../database/database.ts";

/** Changes of one shop's settings take turns. Rows that refer to the shop can still be added. */
export async function lockShop(tx: Queryable, shopId: string): Promise<void> {
  await tx.query(sql`select from shops where id = ${shopId} for no key update`);
}
