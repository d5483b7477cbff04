import { type Database, type Queryable, sql } from "../database/database.ts";
import { checkContract } from "../shop-tools/save-tool.ts";
import { readTools, removeTool, storeTool, type ToolRow } from "../shop-tools/tool-rows.ts";
import type { Shop } from "../shops/shops.ts";
import { newToken } from "../tokens.ts";
import type { DemoShop } from "./demo-shops.ts";

/** Of the identity secret that signs a demo shop's sample customers, and nobody else. */
export function demoSecretId(shopId: string): string {
  return `samples-${shopId}`;
}

/**
 * Gives a demo shop its order tools and its sign-in. Each tool may reach its own URL on this
 * server and no other private one. What the owner has since edited or removed stays so.
 */
export async function connectOrders(
  db: Database,
  shop: Shop,
  tools: DemoShop["tools"],
  ownUrl: string,
): Promise<void> {
  const stored = (await demoTools(db, shop.id)).map(({ contract }) => contract);
  for (const tool of shop.toolsVersion === 0 ? tools : stored) {
    const url = `${ownUrl}/demo/api/${shop.id}/tools/${tool.name}`;
    await storeTool(db, shop.id, await checkContract({ ...tool, url }), {
      replace: true,
      isTrusted: true,
    });
  }
  await db.query(sql`
    insert into identity_secrets (id, shop_id, secret)
    values (${demoSecretId(shop.id)}, ${shop.id}, ${newToken()})
    on conflict do nothing`);
}

/** For a shop that has become someone's own. */
export async function disconnectOrders(db: Database, shopId: string): Promise<void> {
  for (const { contract } of await demoTools(db, shopId))
    await removeTool(db, shopId, contract.name);
  await db.query(sql`delete from identity_secrets where id = ${demoSecretId(shopId)}`);
}

export async function demoTools(db: Queryable, shopId: string): Promise<ToolRow[]> {
  const rows = await readTools(db, shopId);
  return rows.filter(({ contract, trustedUrl }) => contract.url === trustedUrl);
}
