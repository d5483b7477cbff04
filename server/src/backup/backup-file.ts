// A backup is gzipped lines of JSON: a header; for each table its name, then arrays of its rows,
// each value in PostgreSQL's text form; and an end mark. Gzip's checksum covers all of it.
import { randomBytes } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { constants, createGunzip, createGzip } from "node:zlib";
import { messageOf, SetupError } from "../errors.ts";
import { unreadableFile } from "../unreadable-file.ts";
import type { Index, Sequence, Table } from "./schema.ts";

export const FORMAT = 1;
export const END_MARK = '{"end":true}';
const HEADER_START = '{"askshelfBackup":';
const NEWLINE = 10;

export interface Header {
  /** The format's number. It comes first, as it is how the file is recognised. */
  askshelfBackup: number;
  version: string;
  takenAt: string;
  migrations: string[];
  tables: Table[];
  sequences: Sequence[];
  indexes: Index[];
}

/** Writes beside `path` and renames at the end, so that `path` is never half a backup. */
export async function writeBackupFile(
  path: string,
  produce: (write: (lines: AsyncIterable<string>) => Promise<void>) => Promise<void>,
  signal: AbortSignal,
): Promise<void> {
  const draft = `${path}.${randomBytes(4).toString("hex")}.partial`;
  try {
    // Made first, so that a wrong path is found before the database is disturbed.
    await (await open(draft, "wx", 0o600)).close();
    await produce((lines) =>
      pipeline(
        ended(lines),
        createGzip({ level: constants.Z_BEST_SPEED, chunkSize: 2 ** 18 }),
        createWriteStream(draft, { flush: true }),
        { signal },
      ),
    );
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
  if (process.platform === "win32") return;
  const folder = await open(dirname(path));
  await folder.sync().finally(() => folder.close());
}

async function* ended(lines: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const line of lines) yield `${line}\n`;
}

/** Reads the whole file, and returns its header only if nothing is missing or changed. */
export async function checkBackupFile(path: string): Promise<Header> {
  let first: string | undefined;
  let last: string | undefined;
  const notABackup = new SetupError(`${path} is not an Askshelf backup.`);
  const damaged = new SetupError(`${path} is cut off or damaged, so nothing was restored.`);
  try {
    for await (last of readLines(path)) {
      first ??= last;
      if (!first.startsWith(HEADER_START)) break;
    }
  } catch (error) {
    if (messageOf(error) === "incorrect header check") throw notABackup;
    if ((error as NodeJS.ErrnoException).code?.startsWith("Z_")) throw damaged;
    throw unreadableFile(path, error);
  }
  if (!first?.startsWith(HEADER_START)) throw notABackup;
  if (last !== END_MARK) throw damaged;
  const header = parseHeader(first);
  if (!header) throw damaged;
  return header;
}

/** The checksum is right for a file that was edited and packed again. */
function parseHeader(line: string): Header | undefined {
  try {
    const header: Header = JSON.parse(line);
    return Array.isArray(header.migrations) ? header : undefined;
  } catch {
    return undefined;
  }
}

/** Not `readline`, which reads far ahead, and also ends a line at U+2028. */
export async function* readLines(path: string): AsyncGenerator<string> {
  const bytes = createGunzip({ chunkSize: 2 ** 18 });
  // A failure also destroys `bytes`, which throws it below.
  pipeline(createReadStream(path), bytes).catch(() => {});
  let pieces: Buffer[] = [];
  for await (let chunk of bytes as AsyncIterable<Buffer>) {
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
      yield Buffer.concat([...pieces, chunk.subarray(0, end)]).toString();
      pieces = [];
      chunk = chunk.subarray(end + 1);
    }
    pieces.push(chunk);
  }
}
