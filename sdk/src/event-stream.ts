import { parseJson, type Requester, type RequestOptions } from "./http.ts";

/**
 * Reads server-sent events as the server writes them, with one line of JSON each.
 * A general parser would add a fifth to the SDK's weight.
 */
export async function* readEvents<Event>(
  request: Requester,
  path: string,
  options: RequestOptions,
): AsyncGenerator<[event: Event, id?: string]> {
  let unfinished = "";
  for await (const piece of request(path, options)) {
    const frames = (unfinished + piece).split(/\r?\n\r?\n/);
    unfinished = frames.pop() as string;
    for (const frame of frames) {
      // Not `.`, which stops at U+2028: JSON leaves that unescaped.
      const field = (name: string) => `\n${frame}`.match(`\n${name}: ?([^\r\n]*)`)?.[1];
      const data = field("data");
      options.signal?.throwIfAborted();
      if (data) yield [{ ...parseJson<Event>(data), type: field("event") }, field("id")];
    }
  }
}
