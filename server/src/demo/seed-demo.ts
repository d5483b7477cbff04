import { readFile } from "node:fs/promises";
import { parse } from "node:path";
import type { Locale, ShopSettings } from "@askshelf/protocol";
import { importCatalog } from "../catalog/import-catalog.ts";
import { type Database, type Queryable, sql } from "../database/database.ts";
import { addDocument } from "../documents/add-document.ts";
import { packagePath } from "../paths.ts";
import { addShop, getShop, updateShop } from "../shops/shops.ts";

const SOURCE = "the demo";

interface DemoShop {
  id: string;
  locale: Locale;
  currency: string;
  catalog: string;
  documents: { file: string; url: string }[];
  settings: ShopSettings;
}

/**
 * Adds the demo's shops, and keeps them up to date until someone imports a catalog into one.
 * Returns the ids of those that are still the demo's.
 */
export async function seedDemo(db: Database, serverUrl: string): Promise<string[]> {
  const shops: DemoShop[] = JSON.parse(String(await readDemoFile("shops.json")));
  const site = `${serverUrl}/demo/`;
  const seeded: string[] = [];

  for (const { catalog, documents, ...fields } of shops) {
    const isNew = await addShop(db, { ...fields, site, origins: [] });
    if (!isNew && !(await isStillTheDemo(db, fields.id, site))) continue;
    seeded.push(fields.id);

    const shop = { ...(await getShop(db, fields.id)), site };
    await updateShop(db, shop);
    const file = { name: SOURCE, pages: [await readDemoFile(catalog)] };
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

export async function hasDemoCatalog(db: Queryable, shopId: string): Promise<boolean> {
  const rows = await db.query(sql`
    select
    from shops s
    join catalog_versions v on v.shop_id = s.id and v.number = s.catalog_version
    where s.id = ${shopId} and v.source = ${SOURCE}`);
  return rows.length > 0;
}

async function isStillTheDemo(db: Database, shopId: string, site: string): Promise<boolean> {
  const rows = await db.query(sql`
    select
    from shops s
    left join catalog_versions v on v.shop_id = s.id and v.number = s.catalog_version
    where s.id = ${shopId} and coalesce(v.source = ${SOURCE}, s.site = ${site})`);
  return rows.length > 0;
}

function readDemoFile(name: string): Promise<Buffer> {
  return readFile(packagePath(`examples/shop/dist/${name}`));
}
