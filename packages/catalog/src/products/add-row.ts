import { cellAt } from "../columns.ts";
import type { Fact, Field } from "../formats/format.ts";
import type { Row } from "../table.ts";
import { firstOfLinks, readLink } from "../values/links.ts";
import {
  distinct,
  isRoundedCode,
  plainText,
  readCode,
  readTags,
  singleLine,
} from "../values/text.ts";
import {
  addFact,
  type ProductDraft,
  type Source,
  type VariantDraft,
  variantContent,
} from "./draft.ts";
import { isPublished } from "./is-published.ts";

/**
 * Adds what a row says to its product. For the product's own fields, the first filled cell wins.
 */
export function addRow(product: ProductDraft, row: Row, source: Source): void {
  const { columns, format, warnings } = source;
  if (row.part !== "variant") describe(product, row, source);
  product.image ??=
    columns
      .cells(row, "image")
      .map((cell) => readLink(firstOfLinks(cell), source.site))
      .find(Boolean) ?? null;
  const caveat = format.caveat?.(columns.view(row));
  if (caveat) warnings.add(row.line, caveat);

  const variant = readVariant(row, source);
  if (row.part === "variant" && product.published === false) variant.published = false;
  if (row.part !== "variant") product.published ??= variant.published;
  if (row.part !== "parent") addVariant(product, variant, row, source);
  const isWithdrawnVariant = variant.published === false && product.published !== false;
  if (!isWithdrawnVariant) addFacts(product, row, variant.title, source);
}

function describe(product: ProductDraft, row: Row, { columns, site, shared }: Source): void {
  const cells = (field: Field) => columns.cells(row, field);
  product.title ||= singleLine(columns.cell(row, "title"));
  product.brand ||= shared.text(columns.cell(row, "brand")) || null;
  product.description ||= distinct(cells("description").map(plainText)).join("\n");
  product.url ??= readLink(columns.cell(row, "url"), site);
  if (product.categories.length === 0) {
    const [main = "", ...others] = cells("category");
    const path = [main, ...cells("subcategory")].join(">");
    product.categories = shared.categories([path, ...others].join("\n"));
  }
  if (product.keywords.length === 0) {
    const keywords = [...cells("tags").flatMap(readTags), ...cells("seo")].map(shared.text);
    if (keywords.length > 0) product.keywords = distinct(keywords);
  }
}

function addVariant(
  product: ProductDraft,
  variant: VariantDraft,
  row: Row,
  { columns }: Source,
): void {
  const [first] = product.variants;
  // A first push would reserve room for 17, which adds up over 500,000 products.
  if (!first) product.variants = [variant];
  if (!first || !variantContent(variant).some(Boolean)) return;
  product.variants.push(variant);

  // Feeds often tell variants apart by their names alone.
  const name = variant.title || row.part ? "" : singleLine(columns.cell(row, "title"));
  if (!name || name === product.title) return;
  variant.title = name;
  if (variantContent(first).some(Boolean)) first.title ??= product.title;
}

function readVariant(row: Row, source: Source): VariantDraft {
  const { columns, format, warnings, shared } = source;
  const text = (field: Field) => shared.cell(columns.cell(row, field));
  const options = columns
    .cells(row, "option")
    .map(shared.text)
    .filter((option) => !/^(default( title)?|-*)$/i.test(option));
  const [sku, barcode] = [
    readCode(columns.cell(row, "sku")),
    readCode(columns.cell(row, "barcode")),
  ];
  if (isRoundedCode(sku) || isRoundedCode(barcode)) {
    warnings.add(
      row.line,
      "A spreadsheet has rounded this SKU or barcode; save its column as text.",
    );
  }
  return {
    line: row.line,
    sku: sku || null,
    barcode: barcode || null,
    title: shared.cell(options.join(" / ")) || null,
    soldOut: format.isSoldOut(columns.view(row)),
    published: isPublished(row, source),
    price: text("price"),
    salePrice: text("salePrice"),
    compareAt: text("compareAt"),
    currency: text("currency"),
    saleDates: source.saleDates.observe(row, columns),
  };
}

/** Facts are gathered from every row: one flavour may hold an allergen that the others do not. */
function addFacts(
  product: ProductDraft,
  row: Row,
  variant: string | null,
  { columns, format, attributes }: Source,
) {
  const add = (source: Fact | undefined, cell: string) => {
    const value = source && cell && plainText(source.extract?.(cell) ?? cell);
    if (value) addFact(product, source, value, variant);
  };
  for (const fact of columns.facts) add(fact, cellAt(row, fact.column));
  for (const attribute of format.attributes?.(columns.view(row)) ?? []) {
    if (attribute.name && attribute.value) add(attributes.factOf(attribute), attribute.value);
  }
}
