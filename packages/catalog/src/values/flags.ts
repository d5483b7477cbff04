import { foldWord, words } from "./words.ts";

const YES = "yes, y, true, t, 1, on, 是, 有";
const NO = "no, n, false, f, 0, off, 否, 无";
const IN_STOCK = `in stock, available, low stock, limited stock, limited availability, preorder,
  backorder, on backorder, available for order, 有货, 现货, 有库存, 充足, 库存充足, 预售, 预购, 供货中`;
const SOLD_OUT = `sold out, out of stock, no stock, not in stock, oos, unavailable, not available,
  temporarily out of stock, currently unavailable, 售罄, 已售罄, 售完, 已售完, 缺货, 暂时缺货, 无货,
  没货, 断货, 无库存, 补货中`;
const LIVE = `active, published, publish, live, enabled, visible, public, online, listed, on sale,
  for sale, 上架, 已上架, 上架中, 在售, 销售中, 出售中, 正常, 启用, 有效, 已发布, 发布, 显示, 公开, 核可`;
const WITHDRAWN = `draft, archived, archive, unpublished, not published, inactive, disabled, hidden,
  private, password protected, protected, future, scheduled, staging, pending, unlisted, offline,
  deleted, trash, discontinued, 下架, 已下架, 未上架, 待上架, 不上架, 草稿, 停售, 停产, 停用, 禁用,
  隐藏, 删除, 已删除, 归档, 已归档, 未发布, 待审核, 仓库中, 无效, 失效, 废止, 注销, 并证`;

/** A minus as programs, typesetters and accountants write it. */
const NEGATIVE = /^[-−–－]\s?\p{Nd}[\p{Nd}.,]*$|^\(\d[\d.,]*\)$|^\d[\d.,]*-$/u;

/** Gives true, false, or undefined for a word that it does not know. */
type FlagReader = (cell: string) => boolean | undefined;

function flagReader(yes: string[], no: string[]): FlagReader {
  const meanings = new Map([
    ...words(yes.join()).map((word) => [word, true] as const),
    ...words(no.join()).map((word) => [word, false] as const),
  ]);
  return (cell) => {
    if (cell === "" || meanings.has(cell)) return meanings.get(cell);
    if (/^[+✓✔√✅]$/.test(cell)) return true;
    if (/^[-✗✘×❌]$/.test(cell) || NEGATIVE.test(cell)) return false;
    return meanings.get(foldWord(cell.replace(/[.,]0+$/, "")));
  };
}

export const readYesNo = flagReader([YES], [NO]);

/** A "Status" column may speak of stock, and a product that is sold out is still published. */
export const readPublished = flagReader([YES, LIVE, IN_STOCK, SOLD_OUT], [NO, WITHDRAWN]);

export const readStockWord = flagReader([IN_STOCK], [SOLD_OUT]);

const readStockFlag = flagReader([YES, IN_STOCK, LIVE], [NO, SOLD_OUT, WITHDRAWN]);

/** Reads a count, a yes or no, or a word. */
export function readInStock(cell: string): boolean | undefined {
  if (/^-?\d[\d.,]*$/.test(cell)) return /^[\d.,]*[1-9]/.test(cell);
  return readStockFlag(cell.replace(/^https?:\/\/schema\.org\//, ""));
}

/** Puts a code into words by its header's legend, as in "Status (0 = active, 1 = deleted)". */
export function applyLegend(header: string, cell: string): string {
  if (!/^\d$/.test(cell)) return cell;
  return new RegExp(`${cell}\\s*[=:：-]?\\s*(\\p{L}+)`, "u").exec(header)?.[1] ?? cell;
}
