import { type Queryable, sql } from "../database/database.ts";
import { LIVING_INSTANCES } from "../instance/instance.ts";
import type { Shop } from "../shops/shops.ts";

export interface Space {
  id: number;
  shopId: string;
  model: string;
  dimensions: number;
  dimensionsRequested: boolean;
}

export type SpaceKind = Omit<Space, "id" | "shopId">;

const COLUMNS = sql`
  id, shop_id as "shopId", model, dimensions, dimensions_requested as "dimensionsRequested"`;

/** The configured model's space once it has been complete; until then, the one before it. */
export async function usableSpace(
  db: Queryable,
  shopId: string,
  wanted: { model: string; dimensions?: number },
): Promise<Space | undefined> {
  const [space] = await db.query<Space>(sql`
    select ${COLUMNS}
    from embedding_spaces
    where shop_id = ${shopId} and completed_at is not null
    order by
      model = ${wanted.model} desc,
      coalesce(dimensions = ${wanted.dimensions}, not dimensions_requested) desc,
      completed_at desc
    limit 1`);
  return space;
}

/** Takes the spaces of this kind that are behind their shop, unless a living server has them. */
export async function claimUnfinishedSpaces(
  db: Queryable,
  kind: SpaceKind,
  instanceId: number,
): Promise<Space[]> {
  const { model, dimensions, dimensionsRequested } = kind;
  await db.query(sql`
    insert into embedding_spaces (shop_id, model, dimensions, dimensions_requested)
    select id, ${model}, ${dimensions}, ${dimensionsRequested}
    from shops s
    where not exists (
      select from embedding_spaces
      where shop_id = s.id and model = ${model} and dimensions = ${dimensions}
    )
    on conflict do nothing`);
  return db.query<Space>(sql`
    update embedding_spaces e set filled_by = ${instanceId}
    where model = ${model} and dimensions = ${dimensions}
      and (filled_by is null or filled_by = ${instanceId} or filled_by not in ${LIVING_INSTANCES})
      and not exists (
        select from shops s
        where s.id = e.shop_id
          and s.catalog_version = e.catalog_version and s.documents_version = e.documents_version
      )
    returning ${COLUMNS}`);
}

/** Other models' vectors stay for a week after their last change, for going back. */
export async function markComplete(db: Queryable, space: Space, shop: Shop): Promise<void> {
  await db.query(sql`
    update embedding_spaces
    set catalog_version = ${shop.catalogVersion}, documents_version = ${shop.documentsVersion},
      completed_at = now(), filled_by = null
    where id = ${space.id}`);
  const dropped = await db.query<{ id: number }>(sql`
    delete from embedding_spaces
    where shop_id = ${shop.id} and completed_at < now() - interval '7 days'
    returning id`);
  for (const { id } of dropped) await db.query(`drop index if exists ${recallIndexName(id)}`);
}

export function recallIndexName(spaceId: number): string {
  return `passage_vectors_recall_${spaceId}`;
}
