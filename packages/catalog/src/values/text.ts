import { decodeHTMLStrict } from "entities";
import { htmlToText, looksLikeHtml } from "./html.ts";

// biome-ignore lint/suspicious/noControlCharactersInRegex: PostgreSQL cannot store a NUL.
const UNSTORABLE = /[\0-\x08\x0e-\x1f\x7f-\x9f\u200b\ufeff\p{Cs}]/gu;
/** Most cells need no work at all, and finding that out is far cheaper than doing it. */
const TIDY = /^(?! )(?!.* (?: |$))[ -%'-;=-~\u4e00-\u9fff]*$/;
const PLACEHOLDER = /^(?:n\/a|null|nan|undefined|#(?:n\/a|ref!|value!|name\?|div\/0!|num!))$/i;

/** Without what PostgreSQL refuses: a NUL, or half of a surrogate pair from a JSON escape. */
export function storable(text: string): string {
  return text.replace(UNSTORABLE, "");
}

/** A cell without what spreadsheets add to keep it as text, or what PostgreSQL cannot store. */
export function cleanCell(cell: string): string {
  if (cell === "") return cell;
  const text = storable(cell).trim();
  return PLACEHOLDER.test(text) ? "" : text.replace(/^'(?=[\d+=@-])|^="(.*)"$/, "$1");
}

/** Readable text that keeps its line breaks, from plain text or HTML. */
export function plainText(cell: string): string {
  if (TIDY.test(cell)) return cell;
  const text = looksLikeHtml(cell) ? htmlToText(cell) : decodeHTMLStrict(cell);
  return text
    .replace(UNSTORABLE, "")
    .replace(/\r\n?/g, "\n")
    .replace(/[^\S\n]{2,}|[^\S\n ]/g, " ")
    .replace(/ ?\n\s*/g, "\n")
    .trim()
    .normalize("NFC");
}

export function singleLine(cell: string): string {
  return plainText(cell).replaceAll("\n", " ");
}

/** A SKU, barcode or id. Exports guard long numbers with ' or #, and write 0 for none. */
export function readCode(cell: string): string {
  const code = cell.replace(/^'|^#0$|^#(?=\d{11,}$)|^-+$/, "");
  return code.replace(/\s+/g, " ").normalize("NFC");
}

/** An id that ties rows together. Some tools write the number 12 as 12.0. */
export function readId(cell: string): string {
  return readCode(cell).replace(/(?<=^(?:id:)?\d+)\.0$/, "");
}

/** A long number that a spreadsheet has rounded to something like 6.52E+11. */
export function isRoundedCode(code: string): boolean {
  return /^\d(?:[.,]\d+)?E\+\d+$/i.test(code);
}

export function readTags(cell: string): string[] {
  return splitList(plainText(cell), /[,，;；|、\n]/);
}

/** Commas are left alone, since they belong to names such as "Food, Beverages & Tobacco". */
export function readCategories(cell: string): string[] {
  return splitList(plainText(cell), /[;；|\n]/)
    .map((path) => splitList(path, /[>＞›»]/).join(" > "))
    .filter((path) => path && !/^(uncategori[sz]ed|未分[类類]|\d+)$/i.test(path));
}

function splitList(text: string, separator: RegExp): string[] {
  return text
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);
}

/** The "name: value" lines of a cell. A line without a name has an empty one. */
export function pairsInLines(cell: string): [name: string, value: string][] {
  return splitList(cell, /\n/).map((line) => {
    const colon = line.indexOf(": ");
    return colon < 0 ? ["", line] : [line.slice(0, colon), line.slice(colon + 2)];
  });
}

export function distinct(items: string[]): string[] {
  return [...new Set(items.filter(Boolean))];
}
