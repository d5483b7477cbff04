import { basename, parse } from "node:path";
import { unescape as decode } from "node:querystring";
import { MAX_DOCUMENT_BYTES } from "@askshelf/catalog";
import type { Command } from "commander";
import { addDocument, type NewDocument } from "../documents/add-document.ts";
import { linkTo, listDocuments, removeDocument } from "../documents/documents.ts";
import { download, nameOf } from "../feeds/download.ts";
import { isUrl, readLocalFile } from "./read-file.ts";
import { addShopCommand, printLines, type ShopContext } from "./shop-command.ts";

type Options = Partial<Pick<NewDocument, "id" | "link" | "title">>;

export function addDocumentCommands(program: Command): void {
  const document = program.command("document").description("shipping, returns and other pages");
  addShopCommand(document, "add <file|url>", "add or replace Markdown, HTML or text", add)
    .option("--link <url>", "the page that answers link (default: the URL that was read)")
    .option("--title <text>", "default: the document's own")
    .option("--id <id>", "default: the file's name");
  addShopCommand(document, "list", "list the documents", list);
  addShopCommand(document, "remove <id>", "remove a document", remove);
}

async function add(
  { db, settings, shop }: ShopContext,
  source: string,
  options: Options,
): Promise<void> {
  const file = await readSource(source);
  const id = parse(file.name)
    .name.replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "")
    .slice(0, 100);
  const isKnown = (await listDocuments(db, settings, shop.id)).some(
    (known) => known.id === (options.id ?? id),
  );
  const added = await addDocument(db, shop, { id, ...file, ...options });
  const verb = isKnown ? "Replaced" : "Added";
  const link = linkTo(settings, shop.id, added);
  console.log(`${verb} "${added.title}" as ${added.id}. Answers link ${link}`);
}

async function readSource(source: string): Promise<Omit<NewDocument, "id">> {
  if (!isUrl(source)) {
    return { name: basename(source), bytes: await readLocalFile(source, MAX_DOCUMENT_BYTES) };
  }
  const url = new URL(source);
  const { bytes } = await download(url, "anywhere", MAX_DOCUMENT_BYTES);
  return { name: decode(basename(url.pathname)) || "home", bytes, link: nameOf(url) + url.search };
}

async function list({ db, settings, shop }: ShopContext): Promise<void> {
  const documents = await listDocuments(db, settings, shop.id);
  printLines(
    documents.map(({ id, title, url }) => [id, title, url].join("  ")),
    "There are no documents.",
  );
}

async function remove({ db, shop }: ShopContext, id: string): Promise<void> {
  await removeDocument(db, shop.id, id);
  console.log(`Removed ${id}.`);
}
