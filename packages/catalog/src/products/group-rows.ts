import type { Family } from "../formats/format.ts";
import { checkProductSize, checkVariantCount } from "../limits.ts";
import type { Row } from "../table.ts";
import { isRoundedCode, readId, singleLine } from "../values/text.ts";
import { addRow } from "./add-row.ts";
import type { ProductDraft, Source } from "./draft.ts";
import { linkFamilies } from "./link-families.ts";

/** Shared by every product until it has something to list. */
const NONE = Object.freeze([]) as never[];

/** Gathers rows into products by the file's own handle or id, and never by their name. */
export async function groupRows(rows: AsyncIterable<Row>, source: Source): Promise<ProductDraft[]> {
  const { columns, format, warnings, fileName } = source;
  const products: ProductDraft[] = [];
  const byKey = new Map<string, ProductDraft>();
  let previous: ProductDraft | undefined;
  let variantCount = 0;

  function productOf(row: Row): ProductDraft {
    if (row.part === "variant" && previous) return previous;
    const group = readId(columns.cell(row, "group"));
    const key = group || readId(columns.cell(row, "id"));
    const title = columns.cell(row, "title");
    const hasOption = columns.cell(row, "option") !== "";
    // Merged cells in a spreadsheet leave the id and the name on the first variant alone.
    if (!key && !title && hasOption && previous && !format.family) return previous;

    const known = byKey.get(key);
    if (known && !row.part) {
      if (!title || singleLine(title) === known.title) return known;
      if ((group || hasOption) && !isRoundedCode(key)) return known;
      warnings.add(row.line, `Line ${known.line} has the same id but another name; both are kept.`);
    }
    const product = emptyDraft(key, row.line, format.family?.(columns.view(row)));
    products.push(product);
    if (key) byKey.set(key, product);
    return product;
  }

  for await (const row of rows) {
    previous = productOf(row);
    variantCount -= previous.variants.length;
    addRow(previous, row, source);
    variantCount += previous.variants.length;
    // Until families are linked, each parent counts as a variant too.
    checkVariantCount(format.family ? variantCount / 2 : variantCount, fileName);
    checkProductSize(previous, fileName);
  }

  const linked = format.family ? linkFamilies(products, source) : products;
  checkVariantCount(
    linked.reduce((sum, { variants }) => sum + variants.length, 0),
    fileName,
  );
  return linked.filter(({ title, line }) => {
    if (!title) warnings.add(line, "This row has no product name, and was left out.");
    return title;
  });
}

function emptyDraft(key: string, line: number, family: Family | undefined): ProductDraft {
  return {
    key,
    line,
    family,
    title: "",
    published: undefined,
    url: null,
    image: null,
    brand: null,
    categories: NONE,
    description: "",
    keywords: NONE,
    facts: NONE,
    variants: NONE,
  };
}
