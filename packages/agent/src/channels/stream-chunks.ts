import { createParser, type EventSourceMessage } from "eventsource-parser";
import { ChannelError } from "./channel-error.ts";
import type { Chunk } from "./chunk.ts";
import type { Post } from "./client.ts";
import { parseJson } from "./parse-json.ts";
import { providerError, quote } from "./provider-error.ts";

const DEFAULT_PATIENCE_MS = 15_000;
const KEPT_CHARACTERS = 16_384;

/** Posts one request and yields the reply's chunks. Throws only a `ChannelError`. */
export async function* streamChunks(
  { post, key }: { post: Post; key?: string },
  body: object,
  { signal, patienceMs = DEFAULT_PATIENCE_MS }: { signal: AbortSignal; patienceMs?: number },
): AsyncGenerator<Chunk> {
  const connection = new AbortController();
  const hangUp = (): void => connection.abort();
  const silence = setTimeout(hangUp, patienceMs);
  signal.addEventListener("abort", hangUp);
  try {
    signal.throwIfAborted();
    const response = await post(body, connection.signal);

    let heard = false;
    const { events, start } = eventsOf(response);
    for await (const { event, data } of events) {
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

/** The event parser skips whatever is not an event, such as a JSON error sent with status 200. */
function eventsOf(response: Response): {
  events: AsyncIterable<EventSourceMessage>;
  start(): string;
} {
  let kept = "";
  async function* read(): AsyncGenerator<EventSourceMessage> {
    const parsed: EventSourceMessage[] = [];
    const parser = createParser({ onEvent: (event) => parsed.push(event) });
    for await (const text of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
      if (kept.length < KEPT_CHARACTERS) kept += text;
      parser.feed(text);
      yield* parsed.splice(0);
    }
  }
  return { events: read(), start: () => kept };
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
  // The client wraps fetch's error, which wraps the socket's.
  const inner = error.cause as NodeJS.ErrnoException | undefined;
  const cause = (inner instanceof TypeError ? inner.cause : inner) as typeof inner;
  // Node's own message can quote the URL, and with it a password.
  const reason = quote(cause?.message || cause?.code || "the URL or the key is malformed", key);
  return new ChannelError("network", `The connection to the model service failed: ${reason}.`);
}
