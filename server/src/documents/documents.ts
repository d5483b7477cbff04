import type { ShopDocument } from "@askshelf/catalog";
import type { DocumentInfo } from "@askshelf/protocol";
import { type Database, type Queryable, queryOne, sql } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import { passagesOf, type SearchPassage } from "../search/passages.ts";
import { type Settings, serverUrl } from "../settings/settings.ts";

const MAX_SHOP_CHARACTERS = 2_000_000;

export interface StoredDocument extends ShopDocument {
  id: string;
  /** The page on the shop's site. Without one, answers link the server's own copy. */
  url: string | null;
}

export interface DocumentPassage extends SearchPassage {
  document: Omit<StoredDocument, "sections">;
}

export function linkTo(
  settings: Settings,
  shopId: string,
  { id, url }: Pick<StoredDocument, "id" | "url">,
): string {
  return url ?? `${serverUrl(settings)}/v1/shops/${shopId}/documents/${encodeURIComponent(id)}`;
}

/** Adds it, or replaces the one with its id. */
export async function putDocument(
  db: Database,
  shopId: string,
  document: StoredDocument,
): Promise<void> {
  const { id, title, url } = document;
  const sections = JSON.stringify(document.sections);
  await db.transaction(async (tx) => {
    await noteChange(tx, shopId);
    await tx.query(sql`
      insert into documents (shop_id, id, title, url, sections, characters)
      values (${shopId}, ${id}, ${title}, ${url}, ${sections}, ${sections.length})
      on conflict (shop_id, id) do update set
        title = excluded.title, url = excluded.url, sections = excluded.sections,
        characters = excluded.characters, updated_at = now()`);
    const { total } = await queryOne<{ total: number }>(
      tx,
      sql`select sum(characters)::integer as total from documents where shop_id = ${shopId}`,
    );
    if (total > MAX_SHOP_CHARACTERS) {
      throw new Refusal("too_large", "A shop's documents can hold 2 million characters in all.");
    }
  });
}

export async function removeDocument(db: Database, shopId: string, id: string): Promise<void> {
  await db.transaction(async (tx) => {
    await noteChange(tx, shopId);
    const removed = await tx.query(sql`
      delete from documents where shop_id = ${shopId} and id = ${id} returning id`);
    if (removed.length === 0) throw noSuchDocument(id);
  });
}

export async function getDocument(
  db: Queryable,
  shopId: string,
  id: string,
): Promise<StoredDocument> {
  const [document] = await db.query<StoredDocument>(sql`
    select id, title, url, sections from documents where shop_id = ${shopId} and id = ${id}`);
  if (!document) throw noSuchDocument(id);
  return document;
}

export async function listDocuments(
  db: Queryable,
  settings: Settings,
  shopId: string,
): Promise<DocumentInfo[]> {
  const rows = await db.query<DocumentPassage["document"] & { updatedAt: Date }>(sql`
    select id, title, url, updated_at as "updatedAt"
    from documents
    where shop_id = ${shopId}
    order by id`);
  return rows.map((row) => ({
    ...row,
    url: linkTo(settings, shopId, row),
    updatedAt: row.updatedAt.toISOString(),
  }));
}

export async function documentPassages(db: Queryable, shopId: string): Promise<DocumentPassage[]> {
  const documents = await db.query<StoredDocument>(sql`
    select id, title, url, sections from documents where shop_id = ${shopId} order by id`);
  return documents.flatMap(({ sections, ...document }) =>
    sections
      .flatMap(({ heading, text }) => passagesOf(document.title, heading, text))
      .map((passage) => ({ ...passage, document })),
  );
}

async function noteChange(tx: Queryable, shopId: string): Promise<void> {
  await tx.query(
    sql`update shops set documents_version = documents_version + 1 where id = ${shopId}`,
  );
}

function noSuchDocument(id: string): Refusal {
  return new Refusal("not_found", `The shop has no document "${id}".`);
}
