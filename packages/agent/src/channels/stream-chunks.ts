import type { IncomingMessage } from "node:http";
import { createParser, type EventSourceMessage } from "eventsource-parser";
import { ChannelError } from "./channel-error.ts";
import type { Chunk } from "./chunk.ts";
import type { Post } from "./client.ts";
import { readInBeats } from "./in-beats.ts";
import { parseJson } from "./parse-json.ts";
import { isSuccess, providerError, quote } from "./provider-error.ts";

const DEFAULT_PATIENCE_MS = 15_000;
const KEPT_CHARACTERS = 16_384;
/** For a response to end after its last event, so that its connection can be used again. */
const LINGER_MS = 1000;

/** Posts one request and hands over the reply's chunks. Rejects with a `ChannelError`, or what `onChunk` threw. */
export async function streamChunks(
  { post, key }: { post: Post; key?: string },
  body: object,
  { signal, patienceMs = DEFAULT_PATIENCE_MS }: { signal: AbortSignal; patienceMs?: number },
  onChunk: (chunk: Chunk) => void,
): Promise<void> {
  const connection = new AbortController();
  let response: IncomingMessage | undefined;
  const hangUp = (): void => {
    connection.abort();
    response?.destroy();
  };
  const onBreak = (error: Error): ChannelError =>
    connection.signal.aborted
      ? new ChannelError("stalled", `The model service was silent for ${patienceMs / 1000} s.`)
      : networkError(error, key);
  const silence = setTimeout(hangUp, patienceMs);
  signal.addEventListener("abort", hangUp);
  try {
    signal.throwIfAborted();
    const incoming = await post(body, connection.signal).catch((error): never => {
      throw onBreak(error);
    });
    response = incoming;
    if (connection.signal.aborted) throw onBreak(connection.signal.reason);
    await readChunks(incoming, { key, onBreak }, (chunk) => {
      silence.refresh();
      onChunk(chunk);
    });
  } catch (error) {
    hangUp();
    throw error;
  } finally {
    clearTimeout(silence);
    signal.removeEventListener("abort", hangUp);
  }
}

/** By callbacks, as a promise for each chunk would cost more than reading it does. */
function readChunks(
  response: IncomingMessage,
  { key, onBreak }: { key?: string; onBreak(error: Error): ChannelError },
  onChunk: (chunk: Chunk) => void,
): Promise<void> {
  return new Promise((resolve, reject) => {
    // The parser skips whatever is not an event, such as a JSON error sent with status 200.
    let start = "";
    let [heard, isOver] = [false, false];

    const finish = (): void => {
      isOver = true;
      if (heard) resolve();
      else reject(nothingStreamed(response, start, key));
    };
    const onEvent = ({ event, data }: EventSourceMessage): void => {
      if (isOver || !data.trim() || event === "ping") return;
      if (data.startsWith("[DONE]")) {
        const lingering = setTimeout(() => response.destroy(), LINGER_MS).unref();
        response.once("close", () => clearTimeout(lingering));
        finish();
        return;
      }
      const chunk = parseJson(data) as Chunk | undefined;
      if (chunk && (chunk.choices || chunk.usage)) {
        heard = true;
        onChunk(chunk);
      }
      const fault = faultOf(chunk, data);
      if (fault) throw providerError(response, fault, key);
    };
    const parser = isSuccess(response) ? createParser({ onEvent }) : undefined;

    response.setEncoding("utf8").on("data", (text: string) => {
      if (!heard && start.length < KEPT_CHARACTERS) start += text;
      try {
        parser?.feed(text);
      } catch (error) {
        isOver = true;
        reject(error);
      }
    });
    readInBeats(response);
    response.on("end", finish).on("error", (error) => reject(onBreak(error)));
    response.on("close", () => isOver || reject(onBreak(new Error("it was closed"))));
  });
}

/** The text of the error that an event reports, if any. An unreadable event is one too. */
function faultOf(chunk: Chunk | undefined, data: string): string | undefined {
  if (!chunk) return "An event of the stream was not JSON.";
  const choice = chunk.choices?.[0];
  if (choice?.error) return JSON.stringify(choice);
  return chunk.error || (chunk.message && !chunk.choices) ? data : undefined;
}

function nothingStreamed(response: IncomingMessage, body: string, key?: string): ChannelError {
  const [answer] = [parseJson(body)].flat() as (Chunk | undefined)[];
  if (!isSuccess(response) || answer?.error || answer?.message) {
    return providerError(response, body, key);
  }
  const isStream = response.headers["content-type"]?.includes("event-stream");
  const what = isStream ? "an empty stream" : "no stream (check the base URL)";
  return new ChannelError("empty", `The model service answered with ${what}.`);
}

function networkError(cause: NodeJS.ErrnoException, key?: string): ChannelError {
  // Node's own message can quote the URL, and with it a password.
  const words = cause instanceof TypeError ? undefined : cause.message || cause.code;
  const reason = quote(words || "the URL or the key is malformed", key);
  return new ChannelError("network", `The connection to the model service failed: ${reason}.`);
}
