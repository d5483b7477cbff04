import { setImmediate } from "node:timers/promises";
import { promisify } from "node:util";
import { crc32, gunzip } from "node:zlib";
import { CatalogError } from "../catalog-error.ts";
import { overLimit, tooManyBytes } from "../limits.ts";

/** Small, because one step can unpack to a thousand times its size. */
const STEP_BYTES = 16 * 1024;
const MAX_ENTRIES = 10_000;
const DIRECTORY_ENTRY = { start: "PK\x01\x02", checksumAt: 16, length: 46 };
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
  const checksums = statedChecksums(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  const isWhole = [...files.values()].every((file) => checksums.has(crc32(file)));
  if (finished < entries || !isWhole) throw damagedArchive(name);
  return files;
}

/** From the directory at an archive's end. The library checks none, and a changed bit can be a price. */
function statedChecksums(archive: Buffer): Set<number> {
  const checksums = new Set<number>();
  let at = archive.length - DIRECTORY_ENTRY.length;
  for (let left = 2 * MAX_ENTRIES; left > 0 && at > 0; left--) {
    at = archive.lastIndexOf(DIRECTORY_ENTRY.start, at - 1);
    if (at >= 0) checksums.add(archive.readUInt32LE(at + DIRECTORY_ENTRY.checksumAt));
  }
  return checksums;
}

export function damagedArchive(name: string): CatalogError {
  return new CatalogError(
    "damaged_file",
    `${name} cannot be unpacked, because it is cut off, damaged or has a password; ` +
      "save or download it again.",
  );
}
