import {
  type ChannelName,
  type Locale,
  SHOP_ID,
  type ShopSettings,
  type Synonyms,
} from "@askshelf/protocol";
import { type Queryable, sql } from "../database/database.ts";
import { Refusal } from "../errors.ts";

export interface Shop {
  id: string;
  /** Tells it from a removed shop of the same id, whose versions it repeats. */
  createdAt: string;
  origins: string[];
  site: string;
  currency: string | null;
  locale: Locale;
  settings: ShopSettings;
  /** The first channel that answers. */
  channel: ChannelName;
  dailyTokens: number;
  synonyms: Synonyms;
  catalogVersion: number;
  documentsVersion: number;
  guideVersion: number;
  teachingVersion: number;
  workflowsVersion: number;
  toolsVersion: number;
}

export type ShopFields = Pick<Shop, "id" | "origins" | "site" | "currency" | "locale" | "settings">;

/** A row of `shops s` as a `Shop`. */
export const SHOP_JSON = sql`json_build_object(
  'id', s.id, 'createdAt', s.created_at,
  'origins', s.origins, 'site', s.site, 'currency', s.currency,
  'locale', s.locale, 'settings', s.settings, 'synonyms', s.synonyms,
  'channel', s.channel, 'dailyTokens', s.daily_tokens,
  'catalogVersion', s.catalog_version, 'documentsVersion', s.documents_version,
  'guideVersion', s.guide_version, 'teachingVersion', s.teaching_version,
  'workflowsVersion', s.workflows_version, 'toolsVersion', s.tools_version
)`;

async function findShop(db: Queryable, id: string): Promise<Shop | undefined> {
  if (!SHOP_ID.test(id)) return undefined;
  const [row] = await db.query<{ shop: Shop }>(sql`
    select ${SHOP_JSON} as shop from shops s where id = ${id}`);
  return row?.shop;
}

export async function getShop(db: Queryable, id: string): Promise<Shop> {
  const shop = await findShop(db, id);
  if (shop) return shop;
  throw new Refusal("not_found", `There is no shop "${id}"; add it with "askshelf shop add".`);
}

export async function listShops(db: Queryable): Promise<Shop[]> {
  const rows = await db.query<{ shop: Shop }>(sql`
    select ${SHOP_JSON} as shop from shops s order by id`);
  return rows.map(({ shop }) => shop);
}

/** False if the name is taken. */
export async function addShop(db: Queryable, shop: ShopFields): Promise<boolean> {
  const { id, origins, site, currency, locale, settings } = shop;
  const added = await db.query(sql`
    insert into shops (id, origins, site, currency, locale, settings)
    values (${id}, ${origins}, ${site}, ${currency}, ${locale}, ${JSON.stringify(settings)})
    on conflict do nothing
    returning id`);
  return added.length > 0;
}

export async function updateShop(db: Queryable, shop: ShopFields): Promise<void> {
  const { id, origins, site, currency, locale, settings } = shop;
  await db.query(sql`
    update shops
    set origins = ${origins}, site = ${site}, currency = ${currency}, locale = ${locale},
      settings = ${JSON.stringify(settings)}
    where id = ${id}`);
}

export async function isOriginOfAnyShop(db: Queryable, origin: string): Promise<boolean> {
  const rows = await db.query(sql`select from shops where ${origin} = any(origins) limit 1`);
  return rows.length > 0;
}

export async function setSynonyms(db: Queryable, id: string, synonyms: Synonyms): Promise<void> {
  await db.query(sql`update shops set synonyms = ${JSON.stringify(synonyms)} where id = ${id}`);
}

export async function removeShop(db: Queryable, id: string): Promise<void> {
  await db.query(sql`delete from shops where id = ${id}`);
}
