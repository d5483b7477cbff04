import type { Columns } from "../columns.ts";
import type { Row } from "../table.ts";
import { changePrice } from "../values/amount.ts";
import { foldWord } from "../values/words.ts";
import type { Cells, Field } from "./format.ts";

const RULE_SIGNS: Record<string, string> = { FIXED: "", ADD: "+", REMOVE: "-", SUBTRACT: "-" };

function kindOf({ named }: Cells): string {
  const kind = foldWord(named("item") ?? named("item type") ?? "");
  return /^(?:variant|sku|rule|image|video)$/.test(kind) ? kind : "product";
}

/**
 * From "Type=Swatch|Name=Color|Value=Red[#f00]Type=…", or the legacy "[CS]Color=Red:#f00,[RB]…".
 */
export function bigcommerceOptions(row: Cells): string[] {
  if (kindOf(row) === "product") return [];
  const modern = row.named("options")?.matchAll(/Value=(.*?)(?=\s*Type=|$)/gs);
  const legacy = row.cell("title").matchAll(/=(.*?)(?=,?\s*\[[A-Z]+\]|$)/g);
  return [...(modern ?? legacy)].map(([, value = ""]) =>
    value.replace(/\[(?:#|https?:).*\]$|:(?:#|https?:).*$/, ""),
  );
}

/**
 * Variants, pictures and rules belong to the product above them, and leave blank what they share.
 */
export async function* nestVariants(
  rows: AsyncIterable<Row>,
  columns: Columns,
): AsyncGenerator<Row> {
  let group: Row[] = [];
  for await (const row of rows) {
    if (kindOf(columns.view(row)) === "product") {
      yield* productRows(group, columns);
      group = [];
    }
    group.push(row);
  }
  yield* productRows(group, columns);
}

function productRows([product, ...others]: Row[], columns: Columns): Row[] {
  if (!product || kindOf(columns.view(product)) !== "product") return [];
  const ofKind = (...kinds: string[]) =>
    others.filter((row) => kinds.includes(kindOf(columns.view(row))));
  const [variants, rules, images] = [ofKind("variant", "sku"), ofKind("rule"), ofKind("image")];
  const get = (row: Row, field: Field) => columns.view(row).cell(field);
  const set = (row: Row, field: Field, cell: string) => {
    const [column] = columns.of(field);
    if (column) row.cells[column.index] = cell;
  };

  const picture =
    images.find((row) => /^true$/i.test(columns.view(row).named("image is thumbnail") ?? "")) ??
    images[0];
  if (picture) set(product, "image", get(picture, "image"));
  if (variants.length === 0) return [product];

  const tracking = get(product, "stockTracker");
  for (const variant of variants) {
    const changes = [
      variant,
      ...rules.filter((rule) => appliesTo(columns.view(rule), columns.view(variant))),
    ]
      .map((row) => get(row, "price"))
      .filter((cell) => /[1-9]/.test(cell));
    const priceFrom = (base: string) => changes.reduce(applyChange, base);
    const isFixed = changes.some((change) => !/^\[(?!FIXED)/i.test(change));
    const productSale = get(product, "salePrice");
    if (!get(variant, "salePrice") && !isFixed && /[1-9]/.test(productSale)) {
      set(variant, "salePrice", priceFrom(productSale));
    }
    set(variant, "price", priceFrom(get(product, "price")));
    set(variant, "stockTracker", tracking);
    if (/product/i.test(tracking)) set(variant, "stock", get(product, "stock"));
  }
  return [
    { ...product, part: "parent" },
    ...variants.map((row): Row => ({ ...row, part: "variant" })),
  ];
}

function appliesTo(rule: Cells, variant: Cells): boolean {
  if (rule.cell("sku")) return rule.cell("sku") === variant.cell("sku");
  // A rule may list several values of one option, of which any will do.
  const choices = ({ cell }: Cells) => [
    ...cell("title").matchAll(/\](.*?)=(.*?)(?=:#|,?\s*\[[A-Z]+\]|$)/g),
  ];
  const [wanted, held] = [
    choices(rule),
    new Map(choices(variant).map(([, name, value]) => [name, value])),
  ];
  return (
    wanted.length > 0 &&
    wanted.every(([, name]) =>
      wanted.some(([, other, value]) => other === name && held.get(name) === value),
    )
  );
}

/** A change is a price, or a rule such as "[ADD]2.00" or "[REMOVE]10%". */
function applyChange(price: string, change: string): string {
  const [, word = "FIXED", amount = ""] = /^(?:\[(\w+)\])?\s*(.*)$/s.exec(change) ?? [];
  const sign = RULE_SIGNS[word.toUpperCase()];
  if (sign === undefined) return "";
  return sign ? changePrice(price, sign + amount) : amount;
}
