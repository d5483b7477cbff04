import { readFile } from "node:fs/promises";
import { parse } from "node:path";
import { DEMO_SOURCE } from "../catalog/demo-catalog.ts";
import { importCatalog } from "../catalog/import-catalog.ts";
import { type Database, sql } from "../database/database.ts";
import { addDocument } from "../documents/add-document.ts";
import { addShop, getShop, updateShop } from "../shops/shops.ts";
import { connectOrders, disconnectOrders } from "./demo-orders.ts";
import { demoPath, readDemoShops } from "./demo-shops.ts";

/**
 * Adds the demo's shops, and keeps them up to date until someone imports a catalog into one.
 * Returns the ids of those that are still the demo's. `ownUrl` is where the server reaches itself:
 * with no server there is no order service.
 */
export async function seedDemo(
  db: Database,
  serverUrl: string,
  ownUrl?: string,
): Promise<string[]> {
  const site = `${serverUrl}/demo/`;
  const seeded: string[] = [];

  for (const { catalog, documents, tools, customers, ...fields } of await readDemoShops()) {
    const isNew = await addShop(db, { ...fields, site, origins: [] });
    if (!isNew && !(await isStillTheDemo(db, fields.id, site))) {
      await disconnectOrders(db, fields.id);
      continue;
    }
    seeded.push(fields.id);

    const shop = { ...(await getShop(db, fields.id)), site };
    await updateShop(db, shop);
    if (ownUrl) await connectOrders(db, shop, tools, ownUrl);
    const file = { name: DEMO_SOURCE, pages: [await readDemoFile(catalog)] };
    const { version } = await importCatalog(db, shop, file, {
      onlyIfChanged: true,
      confirmed: true,
    });
    for (const { file: name, url } of version ? documents : []) {
      await addDocument(db, shop, {
        id: parse(name).name,
        name,
        link: url,
        bytes: await readDemoFile(name),
      });
    }
  }
  return seeded;
}

async function isStillTheDemo(db: Database, shopId: string, site: string): Promise<boolean> {
  const rows = await db.query(sql`
    select
    from shops s
    left join catalog_versions v on v.shop_id = s.id and v.number = s.catalog_version
    where s.id = ${shopId} and coalesce(v.source = ${DEMO_SOURCE}, s.site = ${site})`);
  return rows.length > 0;
}

function readDemoFile(name: string): Promise<Buffer> {
  return readFile(demoPath(name));
}
