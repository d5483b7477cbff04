import { endpoint } from "../retrieval/post-json.ts";
import { ChannelError } from "./channel-error.ts";
import type { Chunk } from "./chunk.ts";
import { parseJson } from "./parse-json.ts";
import { providerError, quote } from "./provider-error.ts";

const DEFAULT_PATIENCE_MS = 15_000;
const KEPT_BYTES = 16_384;

interface Target {
  url: string;
  key?: string;
}

/**
 * Posts one request and yields the reply's chunks. Throws only a `ChannelError`.
 *
 * Of `openai`, only the event reader is used. Its client adds headers from OPENAI_* variables
 * whatever the host, loses some error bodies, and ends an aborted stream as if it were whole.
 */
export async function* streamChunks(
  { url, key }: Target,
  body: object,
  { signal, patienceMs = DEFAULT_PATIENCE_MS }: { signal: AbortSignal; patienceMs?: number },
): AsyncGenerator<Chunk> {
  const { _iterSSEMessages: eventsOf } = await import("openai/core/streaming");
  const connection = new AbortController();
  const hangUp = (): void => connection.abort();
  const silence = setTimeout(hangUp, patienceMs);
  signal.addEventListener("abort", hangUp);
  try {
    signal.throwIfAborted();
    const response = await post({ url, key }, body, connection.signal);
    if (!response.ok) throw providerError(response, await response.text(), key);

    const { copy, start } = keepingStart(response);
    let heard = false;
    for await (const { event, data } of eventsOf(copy, connection)) {
      if (data.startsWith("[DONE]")) break;
      if (!data.trim() || event === "ping") continue;
      const chunk = parseJson(data) as Chunk | undefined;
      if (chunk && (chunk.choices || chunk.usage)) {
        heard = true;
        silence.refresh();
        yield chunk;
      }
      const fault = faultOf(chunk, data);
      if (fault) throw providerError(response, fault, key);
    }
    if (!heard) throw nothingStreamed(response, start(), key);
  } catch (error) {
    if (error instanceof ChannelError) throw error;
    if (!connection.signal.aborted) throw networkError(error as Error, key);
    throw new ChannelError("stalled", `The model service was silent for ${patienceMs / 1000} s.`);
  } finally {
    clearTimeout(silence);
    signal.removeEventListener("abort", hangUp);
    hangUp();
  }
}

function post({ url, key }: Target, body: object, signal: AbortSignal): Promise<Response> {
  const address = new URL(url);
  address.pathname = endpoint(address.pathname, "/chat/completions");
  return fetch(address, {
    method: "POST",
    headers: { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) },
    body: JSON.stringify(body),
    signal,
  });
}

/** The event reader skips whatever is not an event, such as a JSON error sent with status 200. */
function keepingStart(response: Response): { copy: Response; start(): string } {
  let kept = Buffer.alloc(0);
  const tap = new TransformStream<Uint8Array, Uint8Array>({
    transform(bytes, stream) {
      if (kept.length < KEPT_BYTES) kept = Buffer.concat([kept, bytes]);
      stream.enqueue(bytes);
    },
  });
  return { copy: new Response(response.body?.pipeThrough(tap) ?? ""), start: () => String(kept) };
}

/** The text of the error that an event reports, if any. An unreadable event is one too. */
function faultOf(chunk: Chunk | undefined, data: string): string | undefined {
  if (!chunk) return "An event of the stream was not JSON.";
  const choice = chunk.choices?.[0];
  if (choice?.error) return JSON.stringify(choice);
  return chunk.error || (chunk.message && !chunk.choices) ? data : undefined;
}

function nothingStreamed(response: Response, body: string, key?: string): ChannelError {
  const [answer] = [parseJson(body)].flat() as (Chunk | undefined)[];
  if (answer?.error || answer?.message) return providerError(response, body, key);
  const isStream = response.headers.get("content-type")?.includes("event-stream");
  const what = isStream ? "an empty stream" : "no stream (check the base URL)";
  return new ChannelError("empty", `The model service answered with ${what}.`);
}

function networkError(error: Error, key?: string): ChannelError {
  const cause = error.cause as NodeJS.ErrnoException | undefined;
  // Node's own message can quote the URL, and with it a password.
  const reason = quote(cause?.message || cause?.code || "the URL or the key is malformed", key);
  return new ChannelError("network", `The connection to the model service failed: ${reason}.`);
}
