import type { IncomingMessage } from "node:http";
import { pipeline, type Readable, type Transform } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { storable } from "../database/storable.ts";

const UNPACKERS = new Map<string | undefined, () => Transform>([
  ["gzip", createUnzip],
  ["deflate", createUnzip],
  ["br", createBrotliDecompress],
]);

/** Stops reading past `mostBytes`, counted after unpacking. An empty body is an empty object. */
export async function readJson(
  response: IncomingMessage,
  mostBytes: number,
): Promise<{ value: unknown } | { fault: string }> {
  const unpacker = UNPACKERS.get(response.headers["content-encoding"]?.toLowerCase());
  // A fault in either stream ends the loop below.
  const body: Readable = unpacker ? pipeline(response, unpacker(), () => {}) : response;
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of body) {
    bytes += chunk.length;
    if (bytes > mostBytes) return { fault: `Its answer is larger than ${mostBytes / 1000} kB.` };
    chunks.push(chunk);
  }
  try {
    const text = new TextDecoder().decode(Buffer.concat(chunks)) || "{}";
    return {
      value: JSON.parse(text, (_, part) => (typeof part === "string" ? storable(part) : part)),
    };
  } catch {
    return { fault: "Its answer is not JSON." };
  }
}
