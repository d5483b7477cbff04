import { CatalogError } from "./catalog-error.ts";
import { MAX_CATALOG_BYTES, overLimit } from "./limits.ts";

const EXPORT_CSV = "export the products as CSV and import that";

const OTHER_KINDS: [start: RegExp, kind: string, fix?: string][] = [
  [/^\x89PNG/, "a PNG image"],
  [/^\xff\xd8\xff/, "a JPEG image"],
  [/^%PDF/, "a PDF document"],
  [/^PK\W/, "an Excel workbook or a ZIP archive", "save or unpack it as CSV and import that"],
  [/^\xd0\xcf/, "an Excel workbook", "save it as CSV and import that"],
  [/^(\xef\xbb\xbf)?\s*(\{\s*["}]|\[\s*[{\]])/, "JSON"],
  [/^(\xef\xbb\xbf)?\s*<[?!a-z]/i, "XML or a web page"],
];

/** Refuses, before any parsing, a file that cannot be a table of products. */
export function checkFile(bytes: Uint8Array, name: string): void {
  if (bytes.length > MAX_CATALOG_BYTES) throw overLimit(name, MAX_CATALOG_BYTES / 2 ** 20, "MB");
  const start = String.fromCharCode(...bytes.subarray(0, 256));
  if (bytes.length <= 256 && /^(\xef\xbb\xbf|\xff\xfe)?[\s\0]*$/.test(start)) {
    throw new CatalogError("empty_file", `${name} is empty; export the products again.`);
  }
  for (const [signature, kind, fix = EXPORT_CSV] of OTHER_KINDS) {
    if (signature.test(start)) {
      throw new CatalogError("unsupported_format", `${name} is ${kind}, not a CSV file; ${fix}.`);
    }
  }
}
