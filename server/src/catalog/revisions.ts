import type { CatalogProduct } from "@askshelf/catalog";
import { type Queryable, sql } from "../database/database.ts";
import { shortHash } from "../short-hash.ts";

export interface Revision {
  hash: string;
  product: CatalogProduct;
}

export function toRevision(product: CatalogProduct): Revision {
  return { hash: shortHash(JSON.stringify(product)), product };
}

/** A stored revision shows nowhere until a version's entries name it. */
export async function storeRevisions(
  db: Queryable,
  shopId: string,
  revisions: Revision[],
): Promise<void> {
  await db.query(sql`
    insert into product_revisions (shop_id, hash, product)
    select ${shopId}, hash, product
    from rows from (
      unnest(${revisions.map(({ hash }) => hash)}::text[]),
      json_array_elements(${JSON.stringify(revisions.map(({ product }) => product))})
    ) as given (hash, product)
    order by hash
    on conflict do nothing`);
}

/** In the order asked. */
export async function readRevisions(
  db: Queryable,
  shopId: string,
  hashes: string[],
): Promise<Revision[]> {
  if (hashes.length === 0) return [];
  // The subquery keeps this a lookup by key, even before the planner knows the table's size.
  return db.query<Revision>(sql`
    select
      asked.hash,
      (select product from product_revisions where shop_id = ${shopId} and hash = asked.hash)
    from unnest(${hashes}::text[]) with ordinality as asked (hash, place)
    order by place`);
}
