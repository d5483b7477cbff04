import { messageOf, Refusal } from "../errors.ts";
import { agentsWithin, type Reach } from "../network/reach.ts";

const TIMEOUT_MS = 300_000;
const SILENCE_MS = 60_000;

export interface Download {
  bytes: Buffer;
  headers: Record<string, string | string[] | undefined>;
  /** After redirects. */
  url: URL;
}

export async function download(url: URL, reach: Reach, maxBytes: number): Promise<Download> {
  const [{ got }, { agent, hasRefused }] = await Promise.all([import("got"), agentsWithin(reach)]);

  try {
    const stream = got.stream(url, {
      agent,
      headers: { "user-agent": "Askshelf catalog reader" },
      timeout: { request: TIMEOUT_MS, socket: SILENCE_MS },
      maxRedirects: 5,
      enableUnixSockets: false,
    });
    const chunks: Buffer[] = [];
    let size = 0;
    // Counted after decompression, so a small reply cannot unpack past the limit.
    for await (const chunk of stream) {
      size += chunk.length;
      if (Math.max(size, stream.downloadProgress.total ?? 0) > maxBytes) {
        throw new Refusal("too_large", `${nameOf(url)} is larger than the limit.`);
      }
      chunks.push(chunk);
    }
    const { headers = {}, url: finalUrl = url } = stream.response ?? {};
    return { bytes: Buffer.concat(chunks), headers, url: new URL(finalUrl) };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (hasRefused()) {
      throw new Refusal("url_not_allowed", `${nameOf(url)} leads to a private address.`);
    }
    const status = (error as { response?: { statusCode: number } }).response?.statusCode ?? 0;
    const cause =
      status >= 400 ? `it answered ${status}` : messageOf(error).replaceAll(url.href, nameOf(url));
    throw new Refusal("url_failed", `Could not read ${nameOf(url)}: ${cause}.`);
  }
}

/** Without the password and query, which may hold a secret. */
export function nameOf(url: URL): string {
  return url.origin + url.pathname;
}
