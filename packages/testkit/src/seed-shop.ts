import { ShopSettings } from "@askshelf/protocol";
import { importCatalog } from "../../../server/src/catalog/import-catalog.ts";
import { openDatabase } from "../../../server/src/database/open-database.ts";
import { addShop, getShop } from "../../../server/src/shops/shops.ts";
import { type Installation, type ShopSetup, withDefaults } from "./installation.ts";

/** What `shop add` and `import` do, by the same code but without starting two processes. */
export async function seedShop(
  { env, dataDir }: Installation,
  id: string,
  setup: ShopSetup = {},
): Promise<void> {
  const { origin, currency, locale, settings, csv } = withDefaults(setup);
  const site = new URL(origin).origin;
  const db = await openDatabase({ url: env.DATABASE_URL, dataDir });
  try {
    const fields = { origins: [site], site, currency, locale };
    if (!(await addShop(db, { id, ...fields, settings: ShopSettings.parse(settings) }))) {
      throw new Error(`The shop "${id}" exists already.`);
    }
    if (!csv) return;
    const file = { name: `${id}.csv`, pages: [Buffer.from(csv)] };
    await importCatalog(db, await getShop(db, id), file);
  } finally {
    await db.close();
  }
}
