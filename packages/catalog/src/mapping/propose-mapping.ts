import { type Column, type Columns, cellAt } from "../columns.ts";
import type { Row } from "../table.ts";
import { splitPrice } from "../values/amount.ts";
import { currenciesNamed } from "../values/currency.ts";
import { readPublished, readStockWord, readYesNo } from "../values/flags.ts";
import { sampleOf } from "./describe-columns.ts";
import { MappingNeeded } from "./mapping-needed.ts";
import { type ColumnRole, fieldOf } from "./roles.ts";

const PRICE_WORD =
  /price|preis|prix|precio|pre[çc]o|prezzo|prijs|pris|cena|fiyat|harga|giá|цена|ціна|[价價価]|값|가격|ราคา/i;
const NAME_WORD =
  /name|title|titel|titre|t[ií]tulo|nom|naam|nazwa|bezeichnung|имя|назв|наимен|名|이름|상품명/i;
const NOT_MONEY =
  /weight|gewicht|poids|peso|вес|rating|score|length|width|height|tax|vat|shipping|[重税稅]|[评評]分/i;

interface Sampled {
  column: Column;
  /** The filled cells. */
  cells: string[];
}

/** Stops an import whose names or prices are in columns that only the owner can confirm. */
export function requireMapping(
  columns: Columns,
  rows: Row[],
  fileName: string,
  isPlain: boolean,
): void {
  const hasTitle = columns.of("title").length > 0;
  if (hasTitle && (!isPlain || columns.of("price").length > 0)) return;
  const unknown = columns.unknown
    .filter(
      ({ header }, index, all) =>
        header && all.findIndex((other) => other.header === header) === index,
    )
    .map((column) => ({ column, cells: rows.map((row) => cellAt(row, column)).filter(Boolean) }));
  const open = unknown.filter(
    ({ column, cells }) => !column.role && !column.confidential && cells.length > 0,
  );
  const prices = open.filter(looksLikePrices);
  if (hasTitle && (prices.length === 0 || columns.of("salePrice").length > 0)) return;

  const roles = proposeRoles(open, prices, columns, rows.length);
  const proposal = unknown.map(({ column, cells }) => ({
    column: column.header,
    role: roles.get(column) ?? ("private" as const),
    sample: sampleOf(column, cells[0]),
  }));
  if (hasTitle || proposal.some(({ role }) => role === "title")) {
    const cause =
      columns.all[0]?.header === "#1"
        ? "no header row"
        : `no column that is known to hold ${hasTitle ? "prices" : "product names"}`;
    throw new MappingNeeded(`${fileName} has ${cause}, so it needs a column mapping.`, proposal);
  }
}

function proposeRoles(open: Sampled[], prices: Sampled[], columns: Columns, height: number) {
  const roles = new Map<Column, ColumnRole>();
  const propose = (role: ColumnRole, candidates: Sampled[]) => {
    const chosen = candidates.find(({ column }) => !roles.has(column));
    const field = fieldOf(role);
    if (chosen && field && columns.of(field).length === 0) roles.set(chosen.column, role);
  };
  const where = (test: (cell: string) => unknown) => open.filter(({ cells }) => cells.every(test));
  const isFull = ({ cells }: Sampled) => cells.length >= height * 0.7;

  // Of two columns of amounts, either could be the cost.
  const fullPrices = prices.length > 1 ? prices.filter(isFull) : prices;
  const named = fullPrices.filter(({ column }) => PRICE_WORD.test(column.header));
  propose("price", [named, fullPrices].find(({ length }) => length === 1) ?? []);
  propose(
    "image",
    where((cell) => /^\S+\.(?:jpe?g|png|webp|gif|avif|svg)\b/i.test(cell)),
  );
  propose(
    "url",
    where((cell) => /^https?:\/\/\S+$/.test(cell)).filter(({ column }) =>
      /url|link/i.test(column.header),
    ),
  );
  propose(
    "currency",
    where((cell) => currenciesNamed(cell)[0] === cell),
  );
  propose(
    "availability",
    where((cell) => readStockWord(cell) !== undefined),
  );
  propose(
    "published",
    where((cell) => readPublished(cell) !== undefined).filter(({ cells }) => cells.some(isStatus)),
  );
  propose(
    "barcode",
    where((cell) => /^\d{12,14}$/.test(cell)),
  );
  propose(
    "sku",
    where((cell) => /^[\w-]{1,40}$/.test(cell))
      .filter(isFull)
      .filter(looksLikeCodes),
  );
  const texts = open.filter(({ cells }) => cells.filter(isWords).length >= cells.length / 2);
  propose(
    "title",
    texts.sort((a, b) => titleScore(b, height) - titleScore(a, height)),
  );
  return roles;
}

function looksLikePrices({ column, cells }: Sampled): boolean {
  const amounts = cells.flatMap((cell) => splitPrice(cell) ?? []);
  if (amounts.length < cells.length * 0.8 || NOT_MONEY.test(column.header)) return false;
  const isMoney = ({ number, currencies }: (typeof amounts)[number]) =>
    currencies.length > 0 || /[.,]\d\d$/.test(number);
  return PRICE_WORD.test(column.header) || amounts.filter(isMoney).length >= amounts.length / 3;
}

/** Bare numbers count only in the first column, since elsewhere they may be costs or sales. */
function looksLikeCodes(sampled: Sampled): boolean {
  const { column, cells } = sampled;
  const isCode = (cell: string) =>
    /^(?=.*\d).{5}/.test(cell) && (column.index === 0 || /[a-z]/i.test(cell));
  return variety(sampled) > 0.9 && cells.filter(isCode).length >= cells.length * 0.8;
}

/** A bare yes or no could be any flag. WooCommerce marks a draft with -1. */
function isStatus(cell: string): boolean {
  return cell === "-1" || readYesNo(cell) === undefined;
}

function isWords(cell: string): boolean {
  return /\p{L}/u.test(cell) && !/^https?:/.test(cell) && !splitPrice(cell);
}

function variety({ cells }: Sampled): number {
  return new Set(cells).size / cells.length;
}

/** Names are filled in, differ from row to row, and are neither codes nor paragraphs. */
function titleScore(sampled: Sampled, height: number): number {
  const { column, cells } = sampled;
  const nameLike = cells.filter(
    (cell) => cell.length < 150 && !/<\w|\n|[.。]$|^[A-Z\d_-]+$|^\w+[-_][\w-]+$/.test(cell),
  );
  return (
    nameLike.length / height +
    variety(sampled) +
    (NAME_WORD.test(column.header) ? 0.5 : 0) -
    column.index / 100
  );
}
