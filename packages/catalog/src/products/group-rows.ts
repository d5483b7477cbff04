import { CatalogError } from "../catalog-error.ts";
import { MAX_VARIANTS } from "../limits.ts";
import type { Row } from "../table.ts";
import { isRoundedCode, readCode, singleLine } from "../values/text.ts";
import { addRow } from "./add-row.ts";
import type { ProductDraft, Source } from "./draft.ts";

/** Gathers rows into products by the file's own handle or id, and never by their name. */
export async function groupRows(rows: AsyncIterable<Row>, source: Source): Promise<ProductDraft[]> {
  const { columns, warnings, fileName } = source;
  const products: ProductDraft[] = [];
  const byKey = new Map<string, ProductDraft>();
  let previous: ProductDraft | undefined;
  let variantCount = 0;

  function productOf(row: Row): ProductDraft {
    const group = readCode(columns.cell(row, "group"));
    const key = group || readCode(columns.cell(row, "id"));
    const title = columns.cell(row, "title");
    const hasOption = columns.cell(row, "option") !== "";
    // Merged cells in a spreadsheet leave the id and the name on the first variant alone.
    if (!key && !title && hasOption && previous) return previous;

    const known = byKey.get(key);
    if (known) {
      if (!title || singleLine(title) === known.title) return known;
      if ((group || hasOption) && !isRoundedCode(key)) return known;
      warnings.add(row.line, `Line ${known.line} has the same id but another name; both are kept.`);
    }
    const product = emptyDraft(key, row.line);
    products.push(product);
    if (key) byKey.set(key, product);
    return product;
  }

  for await (const row of rows) {
    previous = productOf(row);
    variantCount -= previous.variants.length;
    addRow(previous, row, source);
    variantCount += previous.variants.length;
    if (variantCount > MAX_VARIANTS) {
      throw new CatalogError(
        "too_large",
        `${fileName} has more than the limit of ${MAX_VARIANTS.toLocaleString("en")} variants; remove the products that shoppers do not need.`,
      );
    }
  }

  return products.filter(({ title, line }) => {
    if (!title) warnings.add(line, "This row has no product name, and was left out.");
    return title;
  });
}

function emptyDraft(key: string, line: number): ProductDraft {
  return {
    key,
    line,
    title: "",
    published: undefined,
    url: null,
    image: null,
    brand: null,
    categories: [],
    description: "",
    keywords: [],
    facts: [],
    variants: [],
  };
}
