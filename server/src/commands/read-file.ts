import { readFile, stat } from "node:fs/promises";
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
