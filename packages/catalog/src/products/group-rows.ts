import { MAX_VARIANTS, MAX_VARIANTS_PER_PRODUCT, overLimit } from "../limits.ts";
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
    if (variantCount > MAX_VARIANTS) throw overLimit(fileName, MAX_VARIANTS, "variants");
    if (Math.max(previous.variants.length, previous.facts.length) > MAX_VARIANTS_PER_PRODUCT) {
      const fix = `check that the id on line ${previous.line} belongs to one product only`;
      throw overLimit(fileName, MAX_VARIANTS_PER_PRODUCT, "variants or specs in a product", fix);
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
