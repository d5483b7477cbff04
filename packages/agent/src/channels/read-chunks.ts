import type { IncomingMessage } from "node:http";
import { StringDecoder } from "node:string_decoder";
import { createParser, type EventSourceMessage } from "eventsource-parser";
import { ChannelError } from "./channel-error.ts";
import type { Chunk } from "./chunk.ts";
import { parseJson } from "./parse-json.ts";
import { isSuccess, providerError } from "./provider-error.ts";

const KEPT_CHARACTERS = 16_384;
/** For a response to end after its last event, so that its connection can be used again. */
const LINGER_MS = 1000;

/** By callbacks, as a promise for each read would cost more than the read does. */
export function readChunks(
  response: IncomingMessage,
  { key, onBreak }: { key?: string; onBreak(error: Error): ChannelError },
  onChunks: (chunks: Chunk[]) => void,
): Promise<void> {
  return new Promise((resolve, reject) => {
    // The parser skips whatever is not an event, such as a JSON error sent with status 200.
    let start = "";
    let [heard, isOver] = [false, false];
    const events: EventSourceMessage[] = [];
    const parser = createParser({ onEvent: (event) => events.push(event) });

    const finish = (): void => {
      isOver = true;
      if (heard) resolve();
      else reject(nothingStreamed(response, start, key));
    };
    const read = (text: string): void => {
      if (!heard && start.length < KEPT_CHARACTERS) start += text;
      if (isOver || !isSuccess(response)) return;
      parser.feed(text);
      const { chunks, fault, isDone } = contentOf(events.splice(0));
      if (chunks.length > 0) {
        heard = true;
        onChunks(chunks);
      }
      if (fault) throw providerError(response, fault, key);
      if (!isDone) return;
      const lingering = setTimeout(() => response.destroy(), LINGER_MS).unref();
      response.once("close", () => clearTimeout(lingering));
      finish();
    };

    onEachRead(response, (text) => {
      try {
        read(text);
      } catch (error) {
        isOver = true;
        reject(error);
      }
    });
    response.on("end", finish).on("error", (error) => reject(onBreak(error)));
    response.on("close", () => isOver || reject(onBreak(new Error("it was closed"))));
  });
}

/** Node hands over a read's HTTP chunks one by one, and services send one for each token. */
function onEachRead(response: IncomingMessage, onText: (text: string) => void): void {
  const decoder = new StringDecoder();
  const parts: Buffer[] = [];
  const flush = (): void => {
    if (parts.length > 0) onText(decoder.write(Buffer.concat(parts.splice(0))));
  };
  response.on("data", (part: Buffer) => {
    if (parts.push(part) === 1) process.nextTick(flush);
  });
  response.on("end", flush).on("error", flush).on("close", flush);
}

/** The chunks, up to an error or the end of the reply. */
function contentOf(events: EventSourceMessage[]): {
  chunks: Chunk[];
  fault?: string;
  isDone?: boolean;
} {
  const chunks: Chunk[] = [];
  for (const { event, data } of events) {
    if (!data.trim() || event === "ping") continue;
    if (data.startsWith("[DONE]")) return { chunks, isDone: true };
    const chunk = parseJson(data) as Chunk | undefined;
    if (chunk && (chunk.choices || chunk.usage)) chunks.push(chunk);
    const fault = faultOf(chunk, data);
    if (fault) return { chunks, fault };
  }
  return { chunks };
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
