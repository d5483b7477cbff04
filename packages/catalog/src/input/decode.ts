import { setImmediate } from "node:timers/promises";

/** Unicode, and what Windows saves text in. Rarer encodings make short files misread. */
const ENCODINGS = `ascii utf-8 utf-16-le utf-16-be gb18030 big5hkscs cp932 cp949 cp874 cp1250 cp1251
  cp1252 cp1253 cp1254 cp1255 cp1256`.split(/\s+/);
/** The detector ignores these marks, and can guess the wrong order. */
const BYTE_ORDERS: Record<string, string> = { fffe: "utf-16-le", feff: "utf-16-be" };
const CHUNK_BYTES = 64 * 1024;

export interface Text {
  encoding: string;
  /** The first piece. */
  start: string;
  /** A piece at a time, with pauses in which the server answers other requests. */
  pieces(): AsyncGenerator<string>;
}

/** Null when the bytes are not text. */
export async function openText(
  bytes: Uint8Array,
  onProgress?: (fraction: number) => void,
): Promise<Text | null> {
  const [{ chardet }, { default: iconv }] = await Promise.all([
    import("jschardet"),
    import("iconv-lite"),
  ]);
  const options = {
    includeEncodings: ENCODINGS,
    // The first letter outside ASCII may be on the last line.
    maxBytes: bytes.length + 1,
    compatNames: false,
  };
  const encoding =
    BYTE_ORDERS[Buffer.from(bytes.subarray(0, 2)).toString("hex")] ??
    chardet.detect(bytes, options).encoding;
  if (!encoding || !iconv.encodingExists(encoding)) return null;
  const chunk = (start: number) => Buffer.from(bytes.subarray(start, start + CHUNK_BYTES));
  return {
    encoding,
    start: iconv.decode(chunk(0), encoding),
    async *pieces() {
      const decoder = iconv.getDecoder(encoding);
      for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
        onProgress?.(start / bytes.length);
        yield decoder.write(chunk(start));
        await setImmediate();
      }
      yield decoder.end() ?? "";
    },
  };
}

/** Hands a piece over a line at a time, and returns the line that the next piece starts on. */
export function feedLines(
  piece: string,
  line: number,
  write: (text: string, line: number) => void,
): number {
  let current = line;
  // Blank lines and indentation go with the line above.
  for (const [text] of piece.matchAll(/[^\n]+(?:\n\s*)?|\n\s*/g)) {
    write(text, current);
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) current++;
  }
  return current;
}
