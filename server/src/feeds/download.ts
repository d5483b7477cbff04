import { BlockList, isIPv6 } from "node:net";
import { messageOf, Refusal } from "../errors.ts";

const TIMEOUT_MS = 300_000;
const SILENCE_MS = 60_000;

/** Which private addresses a URL may lead to: any, or those in the listed addresses and ranges. */
export type Reach = "anywhere" | string[];

export interface Download {
  bytes: Buffer;
  headers: Record<string, string | string[] | undefined>;
  /** After redirects. */
  url: URL;
}

/** Each connection is checked after its name is resolved, so redirects and DNS tricks are too. */
export async function download(url: URL, reach: Reach, maxBytes: number): Promise<Download> {
  const [{ got }, agents] = await Promise.all([import("got"), import("request-filtering-agent")]);
  let refused = false;
  const filter = (address: string, { range }: { range: string }): boolean => {
    const allowed = reach === "anywhere" || range === "unicast" || isListed(address, reach);
    refused ||= !allowed;
    return allowed;
  };
  // The filter decides alone.
  const options = { filter, allowPrivateIPAddress: true, allowMetaIPAddress: true };

  try {
    const stream = got.stream(url, {
      agent: {
        http: new agents.RequestFilteringHttpAgent(options),
        https: new agents.RequestFilteringHttpsAgent(options),
      },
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
    if (refused) throw new Refusal("url_not_allowed", `${nameOf(url)} leads to a private address.`);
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

function isListed(address: string, entries: string[]): boolean {
  const familyOf = (text: string): "ipv4" | "ipv6" => (isIPv6(text) ? "ipv6" : "ipv4");
  const list = new BlockList();
  for (const [start = "", bits] of entries.map((entry) => entry.split("/"))) {
    if (bits) list.addSubnet(start, Number(bits), familyOf(start));
    else list.addAddress(start, familyOf(start));
  }
  return list.check(address, familyOf(address));
}
