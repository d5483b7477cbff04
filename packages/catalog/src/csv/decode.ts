import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { CatalogError } from "../catalog-error.ts";

/** What spreadsheets save English and Chinese in. A longer list made short files misread. */
const ENCODINGS = ["utf-8", "utf-16-le", "utf-16-be", "gb18030", "big5hkscs", "cp1252"];
const SAMPLE_BYTES = 2 * 1024 * 1024;
const CHUNK_BYTES = 64 * 1024;

/** Returns a function that gives the text a piece at a time, so it is never in memory whole. */
export function openText(bytes: Uint8Array, name: string) {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: SAMPLE_BYTES,
    compatNames: false,
  });
  if (!encoding || !iconv.encodingExists(encoding)) {
    throw new CatalogError(
      "unsupported_format",
      `${name} is not a text file; export the products as CSV (UTF-8) and import that.`,
    );
  }
  return function* pieces(onProgress?: (fraction: number) => void): Generator<string> {
    const decoder = iconv.getDecoder(encoding);
    for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
      onProgress?.(start / bytes.length);
      yield decoder.write(Buffer.from(bytes.subarray(start, start + CHUNK_BYTES)));
    }
    yield decoder.end() ?? "";
  };
}
