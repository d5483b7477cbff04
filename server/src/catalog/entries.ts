import type { Sql } from "sql-template-tag";
import { type Queryable, sql } from "../database/database.ts";
import type { Changes } from "./changes.ts";

/** A product's place in a catalog version. */
export interface Entry {
  productId: string;
  revision: string;
  published: boolean;
}

function inVersion(shopId: string, version: number): Sql {
  return sql`
    shop_id = ${shopId}
    and from_version <= ${version}
    and (until_version is null or until_version > ${version})`;
}

/** In the order of product ids. */
export function entriesAt(db: Queryable, shopId: string, version: number): Promise<Entry[]> {
  return db.query<Entry>(sql`
    select product_id as "productId", revision, published
    from catalog_entries
    where ${inVersion(shopId, version)}
    order by product_id`);
}

export async function applyChanges(
  tx: Queryable,
  shopId: string,
  version: number,
  { added, changed, removed }: Changes,
): Promise<void> {
  const ended = [...changed, ...removed].map(({ productId }) => productId);
  await tx.query(sql`
    update catalog_entries set until_version = ${version}
    where shop_id = ${shopId} and until_version is null and product_id = any(${ended})`);

  const begun = [...added, ...changed];
  await tx.query(sql`
    insert into catalog_entries (shop_id, from_version, product_id, revision, published)
    select ${shopId}, ${version}, *
    from unnest(
      ${begun.map(({ productId }) => productId)}::text[],
      ${begun.map(({ revision }) => revision)}::text[],
      ${begun.map(({ published }) => published)}::boolean[]
    )`);
}
