import { readFile, stat } from "node:fs/promises";
import { text } from "node:stream/consumers";
import { SetupError } from "../errors.ts";

export function isUrl(source: string): boolean {
  return /^https?:\/\//i.test(source);
}

export async function readLocalFile(path: string, maxBytes: number): Promise<Buffer> {
  const found = await stat(path).catch(() => null);
  if (!found) throw new SetupError(`There is no file ${path}.`);
  if (found.isDirectory()) throw new SetupError(`${path} is a folder; name a file in it.`);
  if (found.size > maxBytes) {
    throw new SetupError(
      `${path} is larger than the limit of ${Math.round(maxBytes / 2 ** 20)} MB.`,
    );
  }
  return readFile(path);
}

/** A small file that someone typed, in whatever encoding their editor saved. */
export async function readTypedFile(path: string): Promise<string> {
  const { openText } = await import("@askshelf/catalog");
  const opened = await openText(await readLocalFile(path, 2 ** 20));
  if (!opened) throw new SetupError(`${path} is not a text file.`);
  return text(opened.pieces());
}
