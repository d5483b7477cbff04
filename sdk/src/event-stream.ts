import { createParser, type EventSourceMessage } from "eventsource-parser";
import { overNetwork } from "./http.ts";

/** Reads server-sent events. Leaving the loop closes the connection. */
export async function* readEvents<Event>(
  response: Response,
  signal?: AbortSignal,
): AsyncGenerator<{ event: Event; id?: string }> {
  const frames: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (frame) => frames.push(frame) });
  const decoder = new TextDecoder();
  // Safari cannot iterate over a stream.
  const reader = (response.body as ReadableStream<Uint8Array>).getReader();
  try {
    while (true) {
      const { done, value } = await overNetwork(reader.read(), signal);
      if (done) return;
      parser.feed(decoder.decode(value, { stream: true }));
      for (const { event: type, data, id } of frames.splice(0)) {
        signal?.throwIfAborted();
        yield { event: { ...JSON.parse(data || "{}"), type }, id };
      }
    }
  } finally {
    reader.cancel().catch(() => {});
  }
}
