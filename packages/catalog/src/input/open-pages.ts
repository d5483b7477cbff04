import { CatalogError } from "../catalog-error.ts";
import { MAX_CATALOG_BYTES, tooManyBytes } from "../limits.ts";
import { openText, type Text } from "./decode.ts";
import type { Input } from "./input.ts";
import { checkSheetSizes } from "./read-xlsx.ts";
import { gunzipWithin, unzipWithin } from "./unpack.ts";

export type Page =
  { kind: "XLSX"; bytes: Uint8Array } | { kind: "CSV" | "JSON" | "XML"; text: Text };

const EXPORT_AGAIN = "export the products as CSV or XLSX and import that";
const OTHER_KINDS: [start: RegExp, kind: string][] = [
  [/^\x89PNG/, "a PNG image"],
  [/^\xff\xd8\xff/, "a JPEG image"],
  [/^%PDF/, "a PDF document"],
  [/^\xd0\xcf/, "an old Excel workbook (.xls) or one with a password"],
];
const WEB_PAGE =
  /^(?:<\?.*?\?>\s*|<!--.*?-->\s*){0,9}<(?:!doctype html|html|head|body|meta|title|script|div|table|form|h1|br|p)\b/is;
const MAX_LAYERS = 2;

/**
 * Unpacks each page and tells its kind by its content. The size limit is for all of them together.
 */
export async function* openPages(
  pages: Uint8Array[],
  { name, warnings }: Input,
  onProgress?: (fraction: number) => void,
): AsyncGenerator<Page> {
  let room = MAX_CATALOG_BYTES;
  const unsupported = (kind: string, fix = EXPORT_AGAIN) =>
    new CatalogError("unsupported_format", `${name} is ${kind}; ${fix}.`);

  async function open(bytes: Uint8Array, index: number, layers: number): Promise<Page> {
    if (bytes.length > room) throw tooManyBytes(name);
    if (layers > MAX_LAYERS) throw unsupported("an archive inside archives", "unpack it first");
    const start = String.fromCharCode(...bytes.subarray(0, 8));
    if (start.startsWith("\x1f\x8b")) {
      return open(await gunzipWithin(bytes, room, name), index, layers + 1);
    }
    if (start.startsWith("PK\x03\x04")) {
      const files = await unzipWithin(bytes, room, name);
      if ([...files.keys()].some((path) => path.startsWith("xl/"))) {
        checkSheetSizes(files, name);
        for (const file of files.values()) room -= file.length;
        return { kind: "XLSX", bytes };
      }
      const [only, other] = files.values();
      if (only && !other) return open(only, index, layers + 1);
      throw unsupported(
        `an archive of ${files.size} files, not one catalog`,
        "import the CSV, XLSX, JSON or XML file alone",
      );
    }
    room -= bytes.length;
    const other = OTHER_KINDS.find(([signature]) => signature.test(start));
    if (other) throw unsupported(other[1]);

    const text = await openText(bytes, (fraction) =>
      onProgress?.((index + fraction) / pages.length),
    );
    if (!text) throw unsupported("not a text file");
    if (index === 0 && !/^(?:utf|ascii)/.test(text.encoding)) {
      warnings.add(
        null,
        `The text was read as ${text.encoding}; if letters look wrong, save the file as UTF-8.`,
      );
    }
    const opening = text.start.trimStart().slice(0, 1000);
    if (!opening && index === 0) {
      throw new CatalogError("empty_file", `${name} is empty; export the products again.`);
    }
    if (WEB_PAGE.test(opening)) {
      throw unsupported(
        "a web page, such as a login or error page, not a catalog",
        "use the export or feed itself, at an address that needs no login",
      );
    }
    if (/^(?:\{|\[\s*(?:[[{\]]|$))/.test(opening)) return { kind: "JSON", text };
    return { kind: /^<[?!a-z]/i.test(opening) ? "XML" : "CSV", text };
  }

  for (const [index, bytes] of pages.entries()) {
    if (bytes.length > 0 || index === 0) yield await open(bytes, index, 0);
  }
}
