import { readDocument } from "@askshelf/catalog";
import { rethrowAsRefusal } from "../catalog/refusals.ts";
import type { Database } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import type { Shop } from "../shops/shops.ts";
import { putDocument, type StoredDocument } from "./documents.ts";

export const DOCUMENT_ID = /^[\p{L}\p{N}][\p{L}\p{N}_.-]{0,99}$/u;

export interface NewDocument {
  id: string;
  /** For messages, and to tell Markdown from text. */
  name: string;
  bytes: Uint8Array;
  /** Whole, or relative to the shop's site. */
  link?: string;
  title?: string;
}

export async function addDocument(
  db: Database,
  shop: Shop,
  given: NewDocument,
): Promise<StoredDocument> {
  const { id, name, bytes, link, title } = given;
  if (!DOCUMENT_ID.test(id)) {
    throw new Refusal("invalid_request", "A document's id has up to 100 letters, digits, - and _.");
  }
  const url = link ? URL.parse(link, shop.site) : null;
  if (link && !/^https?:$/.test(url?.protocol ?? "")) {
    throw new Refusal("invalid_request", "A document's link must be an http or https address.");
  }
  const read = await readDocument(bytes, { name }).catch(rethrowAsRefusal);
  const document = { ...read, id, title: title || read.title, url: url?.href ?? null };
  await putDocument(db, shop.id, document);
  return document;
}
