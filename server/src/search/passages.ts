import type { Passage } from "@askshelf/agent";
import type { CatalogProduct } from "@askshelf/catalog";
import { Shard, ShardBuilder } from "@askshelf/search";
import { shortHash } from "../short-hash.ts";

/** Under the 512 tokens that the smallest embedding and rerank models take, in Chinese too. */
const PASSAGE_LENGTH = 360;
const MOST_PRODUCT_PASSAGES = 60;

export interface SearchPassage extends Passage {
  /** As an embedding or rerank model reads it: under the name of what it belongs to. */
  fullText: string;
  /** Of `fullText`. */
  hash: string;
}

/** The first passage says what the product is, and stands for it in recall by vector. */
export function productPassages(product: CatalogProduct): [SearchPassage, ...SearchPassage[]] {
  const { title, brand, categories, description, specs, cautions } = product;
  const about = [brand, categories[0]?.split(" > ").at(-1), description].filter(Boolean).join("\n");
  const lead = toPassage(title, null, splitText(about.slice(0, PASSAGE_LENGTH * 2))[0] ?? "");
  // Facts come first, so that a very long description cannot push them out.
  const details = [
    ...specs.flatMap(({ name, value }) => passagesOf(title, name, value)),
    ...cautions.flatMap((caution) => passagesOf(title, cautionLabel(caution), caution)),
    ...passagesOf(title, null, description),
  ];
  return [lead, ...details.slice(0, MOST_PRODUCT_PASSAGES)];
}

export function passagesOf(owner: string, label: string | null, text: string): SearchPassage[] {
  return splitText(text).map((piece) => toPassage(owner, label, piece));
}

export function indexPassages<Item extends Passage>(
  passages: Item[],
  owner = (_: Item) => "",
): Shard<{ passage: Item }> {
  const builder = new ShardBuilder<{ passage: Item }>();
  for (const passage of passages) {
    const { label, text } = passage;
    builder.add({ passage }, { title: label ?? "", labels: [owner(passage)], body: [text] });
  }
  return new Shard(builder.finish());
}

function toPassage(owner: string, label: string | null, text: string): SearchPassage {
  const name = owner.slice(0, 120).toWellFormed();
  const fullText =
    `${name}\n${label ? `${label.slice(0, 60).toWellFormed()}: ` : ""}${text}`.trim();
  return { label, text, fullText, hash: shortHash(fullText) };
}

function cautionLabel(caution: string): string {
  return /\p{sc=Han}/u.test(caution) ? "注意事项" : "Cautions";
}

const SENTENCE_END = /(?<=[.!?]\s|[。！？\n])/;
const PIECE = new RegExp(
  String.raw`.{1,${PASSAGE_LENGTH}}(?:$|[\s，；、])|.{1,${PASSAGE_LENGTH}}`,
  "gsu",
);

/** Whole sentences and rows where they fit. A table that is cut gets its header again. */
function splitText(text: string): string[] {
  const pieces: string[] = [];
  let current = "";
  let header = "";
  for (const line of text.split(/(?<=\n)/)) {
    const isRow = line.includes(" | ") && header.length + line.length <= PASSAGE_LENGTH;
    if (!isRow) header = "";
    const parts = isRow
      ? [line]
      : line.split(SENTENCE_END).flatMap((one) => one.match(PIECE) ?? []);
    for (const part of parts) {
      if (current.length + part.length > PASSAGE_LENGTH) {
        pieces.push(current);
        current = header;
      }
      current += part;
    }
    if (isRow) header ||= line;
  }
  return [...pieces, current].map((piece) => piece.trim().toWellFormed()).filter(Boolean);
}
