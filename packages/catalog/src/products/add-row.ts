import { type Column, cellAt } from "../columns.ts";
import type { Field } from "../formats/format.ts";
import type { Row } from "../table.ts";
import { applyLegend, readPublished, readYesNo } from "../values/flags.ts";
import { firstOfLinks, readLink } from "../values/links.ts";
import {
  isRoundedCode,
  plainText,
  readCategories,
  readCode,
  readTags,
  singleLine,
} from "../values/text.ts";
import { type ProductDraft, type Source, type VariantDraft, variantContent } from "./draft.ts";

/** Adds what a row says to its product. For the product's own fields, the first filled cell wins. */
export function addRow(product: ProductDraft, row: Row, source: Source): void {
  const { columns, site } = source;
  const cells = (field: Field) => columns.cells(row, field);
  const link = (cell: string) => readLink(cell, site);

  product.title ||= singleLine(columns.cell(row, "title"));
  product.brand ||= singleLine(columns.cell(row, "brand")) || null;
  product.description ||= distinct(cells("description").map(plainText)).join("\n");
  product.url ??= link(columns.cell(row, "url"));
  product.image ??= cells("image").map(firstOfLinks).map(link).find(Boolean) ?? null;
  if (product.categories.length === 0) {
    const [main = "", ...others] = cells("category");
    const path = [main, ...cells("subcategory")].join(">");
    product.categories = distinct([path, ...others].flatMap(readCategories));
  }
  if (product.keywords.length === 0) {
    const keywords = [...cells("tags").flatMap(readTags), ...cells("seo").map(singleLine)];
    product.keywords = distinct(keywords);
  }

  const variant = readVariant(row, source);
  product.published ??= variant.published;
  // A first push would reserve room for 17, which adds up over 500,000 products.
  if (product.line === row.line) product.variants = [variant];
  else if (variantContent(variant).some(Boolean)) product.variants.push(variant);
  const isWithdrawnVariant = variant.published === false && product.published;
  if (!isWithdrawnVariant) addFacts(product, row, variant.title, source);
}

function readVariant(row: Row, source: Source): VariantDraft {
  const { columns, format, warnings } = source;
  const cell = (field: Field) => columns.cell(row, field);
  const options = columns.cells(row, "option").map(singleLine);
  const [sku, barcode] = [readCode(cell("sku")), readCode(cell("barcode"))];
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
    title: options.filter((option) => !/^(default( title)?|-*)$/i.test(option)).join(" / ") || null,
    soldOut: format.isSoldOut(cell),
    published: isPublished(row, source),
    price: cell("price"),
    salePrice: cell("salePrice"),
    compareAt: cell("compareAt"),
    currency: cell("currency"),
  };
}

/** Every flag that the row has must agree to publish it. */
function isPublished(row: Row, { columns, warnings }: Source): boolean | undefined {
  const judge = (column: Column, read: (cell: string) => boolean | undefined) => {
    const cell = row.cells[column.index]?.trim();
    if (cell === "" || (cell === undefined && !columns.cell(row, "title"))) return [];
    const flag = read(applyLegend(column.header, cellAt(row, column)));
    if (flag === undefined) {
      warnings.add(
        row.line,
        `"${column.header}" is not a clear yes or no, so this row is treated as unpublished.`,
      );
    }
    return [flag ?? false];
  };
  const isNotHidden = (cell: string) => {
    const hidden = readYesNo(cell);
    return hidden === undefined ? readPublished(cell) : !hidden;
  };
  const flags = [
    ...columns.of("published").flatMap((column) => judge(column, readPublished)),
    ...columns.of("hidden").flatMap((column) => judge(column, isNotHidden)),
  ];
  return flags.length === 0 ? undefined : flags.every(Boolean);
}

/** Facts are gathered from every row: one flavour may hold an allergen that the others do not. */
function addFacts(product: ProductDraft, row: Row, variant: string | null, { columns }: Source) {
  for (const source of columns.facts) {
    const cell = cellAt(row, source.column);
    const value = cell && plainText(source.extract?.(cell) ?? cell);
    if (!value) continue;
    const known = product.facts.find((fact) => fact.source === source && fact.value === value);
    if (!known) product.facts.push({ source, value, variants: variant ? [variant] : [] });
    else if (variant) known.variants.push(variant);
  }
}

function distinct(items: string[]): string[] {
  return [...new Set(items.filter(Boolean))];
}
