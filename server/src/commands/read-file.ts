import { readFile, stat } from "node:fs/promises";
import { SetupError } from "../errors.ts";
import { unreadableFile } from "../unreadable-file.ts";

export function isUrl(source: string): boolean {
  return /^https?:\/\//i.test(source);
}

export async function readLocalFile(path: string, maxBytes: number): Promise<Buffer> {
  const refuse = (error: unknown): never => {
    throw unreadableFile(path, error);
  };
  if ((await stat(path).catch(refuse)).size > maxBytes) {
    throw new SetupError(
      `${path} is larger than the limit of ${Math.round(maxBytes / 2 ** 20)} MB.`,
    );
  }
  return readFile(path).catch(refuse);
}

const BYTE_ORDERS: Record<string, string> = { fffe: "utf-16le", feff: "utf-16be" };

/** A small file that someone typed. */
export async function readTypedFile(path: string): Promise<string> {
  return decodeTyped(await readLocalFile(path, 2 ** 20), path);
}

/** Only Unicode: such a file has too few letters outside ASCII to guess another encoding from. */
export function decodeTyped(bytes: Buffer, path: string): string {
  const encoding = BYTE_ORDERS[bytes.toString("hex", 0, 2)] ?? "utf-8";
  try {
    // The YAML library does not take a lone CR for the end of a line.
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    throw new SetupError(`${path} is not UTF-8 text; save it again with the encoding UTF-8.`);
  }
}
