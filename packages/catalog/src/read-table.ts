import { CatalogError } from "./catalog-error.ts";
import { Columns } from "./columns.ts";
import { detectFormat } from "./formats/detect-format.ts";
import { plain } from "./formats/plain.ts";
import type { Input } from "./input/input.ts";
import { describeColumns } from "./mapping/describe-columns.ts";
import { requireMapping } from "./mapping/propose-mapping.ts";
import { productRows } from "./product-rows.ts";
import { Attributes } from "./products/attributes.ts";
import type { Source } from "./products/draft.ts";
import { finishProducts } from "./products/finish-products.ts";
import { groupRows } from "./products/group-rows.ts";
import { SaleDates } from "./products/sale-dates.ts";
import { sharedValues } from "./products/shared-values.ts";
import type { Row, Table } from "./table.ts";

/** Enough rows to tell what a column holds. */
const SAMPLE_ROWS = 200;

/** The one reader that every format shares. */
export async function readTable(
  table: Table,
  { name: fileName, site, mapping, warnings }: Input,
  shopCurrency: string | null,
  withColumns = false,
) {
  const format = detectFormat(table, fileName);
  const columns = new Columns(table.header, format, mapping, fileName);
  const source: Source = {
    fileName,
    format,
    columns,
    site,
    warnings,
    attributes: new Attributes(mapping),
    saleDates: new SaleDates(warnings),
    shared: sharedValues(),
  };

  const filled = new Set<number>();
  const sample: Row[] = [];
  async function* checkedRows(): AsyncGenerator<Row> {
    for await (const row of productRows(table.rows, columns, fileName, warnings)) {
      for (const { index } of columns.unknown) if (row.cells[index]) filled.add(index);
      if (sample.length < SAMPLE_ROWS && sample.push(row) === SAMPLE_ROWS) {
        checkColumns(sample, source);
      }
      yield row;
    }
    if (sample.length < SAMPLE_ROWS) checkColumns(sample, source);
  }
  const drafts = await groupRows(format.arrange?.(checkedRows(), columns) ?? checkedRows(), source);
  if (drafts.length === 0) {
    throw new CatalogError(
      "no_products",
      `${fileName} has a header but no named products below it; ` +
        "export it again with the products selected.",
    );
  }
  const products = await finishProducts(drafts, source, shopCurrency);
  if (!products.some(({ variants }) => variants.some(({ price }) => price))) {
    warnings.add(
      null,
      'No product has a price; prices belong in a column called "Price" or "售价".',
    );
  }
  const [price] = columns.of("price");
  if (price && /^price(?:excltax|taxexcluded)$/.test(price.name)) {
    warnings.add(null, `"${price.header}" leaves out tax, so shoppers may pay more than is shown.`);
  }

  const unread = columns.unknown.filter(({ index }) => filled.has(index));
  const names = unread.map(({ header, index }) => header || `Column ${index + 1}`);
  const privateColumns = [...new Set([...names, ...source.attributes.privateNames])];
  return {
    format: `${format.name} ${table.kind}`,
    products,
    privateColumns,
    headers: columns.all.map(({ header }) => header),
    ...(withColumns && { columns: describeColumns(columns, sample, unread) }),
  };
}

function checkColumns(sample: Row[], { columns, format, fileName }: Source): void {
  requireMapping(columns, sample, fileName, format === plain);
  if (columns.of("title").length > 0) return;
  throw new CatalogError(
    "unknown_columns",
    `${fileName} has no column of product names; add one called "Title" (or "商品名称").`,
  );
}
