import { setImmediate } from "node:timers/promises";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { CatalogError } from "../catalog-error.ts";
import { overLimit, tooManyBytes } from "../limits.ts";

/** Small, because one step can unpack to a thousand times its size. */
const STEP_BYTES = 16 * 1024;
const MAX_ENTRIES = 10_000;
/** Folders, and what macOS and Windows add to an archive. */
const CLUTTER = /\/$|(?:^|\/)(?:__MACOSX\/|\.DS_Store$|Thumbs\.db$)/;

export async function gunzipWithin(
  bytes: Uint8Array,
  limit: number,
  name: string,
): Promise<Buffer> {
  try {
    return await promisify(gunzip)(bytes, { maxOutputLength: Math.max(limit, 1) });
  } catch (error) {
    throw error instanceof RangeError ? tooManyBytes(name) : damagedArchive(name);
  }
}

/** The files of an archive by path. Bytes are counted as they come, since stated sizes can lie. */
export async function unzipWithin(
  bytes: Uint8Array,
  limit: number,
  name: string,
): Promise<Map<string, Buffer>> {
  const { Unzip, UnzipInflate } = await import("fflate");
  const files = new Map<string, Buffer>();
  let [entries, finished, stated, unpacked] = [0, 0, 0, 0];
  const archive = new Unzip((entry) => {
    stated += entry.originalSize ?? 0;
    if (stated > limit) throw tooManyBytes(name);
    if (++entries > MAX_ENTRIES) throw overLimit(name, MAX_ENTRIES, "files in an archive");
    const chunks: Uint8Array[] = [];
    entry.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      unpacked += chunk.length;
      if (unpacked > limit) throw tooManyBytes(name);
      chunks.push(chunk);
      if (!isLast) return;
      finished++;
      if (!CLUTTER.test(entry.name)) files.set(entry.name, Buffer.concat(chunks.splice(0)));
    };
    entry.start();
  });
  archive.register(UnzipInflate);
  try {
    for (let start = 0; start < bytes.length; start += STEP_BYTES) {
      archive.push(bytes.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= bytes.length);
      await setImmediate();
    }
  } catch (error) {
    throw error instanceof CatalogError ? error : damagedArchive(name);
  }
  if (finished < entries) throw damagedArchive(name);
  return files;
}

export function damagedArchive(name: string): CatalogError {
  return new CatalogError(
    "damaged_file",
    `${name} cannot be unpacked, because it is cut off, damaged or has a password; ` +
      "save or download it again.",
  );
}
