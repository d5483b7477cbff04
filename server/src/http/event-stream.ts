import { once } from "node:events";
import type { OutgoingHttpHeaders, ServerResponse } from "node:http";
import type { FastifyReply } from "fastify";
import { z } from "zod";

/** Below the 60 s after which nginx drops a silent connection. */
const HEARTBEAT_MS = 15_000;
/** A reader that is this far behind, or takes nothing for this long, is cut off. It can resume. */
export const MOST_UNSENT = 256 * 1024;
const STALL_MS = 60_000;
/** Made once: the default reason takes a stack trace for each stream. */
const CLOSED = new Error("The stream is closed.");

export const LastEventHeader = z.looseObject({
  "last-event-id": z.coerce.number().int().min(0).default(0),
});

/** Answers with an event stream that ends when `produce` does, or the caller's token. */
export async function streamEvents(
  reply: FastifyReply,
  produce: (stream: EventStream) => Promise<void>,
): Promise<void> {
  const stream = new EventStream(reply);
  reply.request.caller?.watchAccess(stream.closed, () => stream.end());
  try {
    await produce(stream);
  } catch (err) {
    // The status is already sent. The client sees the stream end, and reconnects.
    reply.log.error({ err }, "An event stream failed.");
  } finally {
    stream.end();
  }
}

/** Describes such a response for the OpenAPI document. */
export function eventStreamOf(event: z.ZodType): object {
  return {
    200: {
      description: "Server-sent events: `type` is the event's name, and the rest its data.",
      content: { "text/event-stream": { schema: event } },
    },
  };
}

/** A response of server-sent events. Sending after the client has left does nothing. */
export class EventStream {
  /** Aborts when the response has ended, from either side. */
  readonly closed: AbortSignal;
  private readonly response: ServerResponse;
  private unwritten = "";
  private flushing?: NodeJS.Immediate;

  constructor(reply: FastifyReply) {
    const closing = new AbortController();
    this.closed = closing.signal;
    this.response = reply.hijack().raw;
    this.response.writeHead(200, {
      ...(reply.getHeaders() as OutgoingHttpHeaders),
      "content-type": "text/event-stream; charset=utf-8",
      // Proxies must neither buffer nor compress it, or the text would arrive all at once.
      "cache-control": "no-store, no-transform",
      "x-accel-buffering": "no",
    });

    this.response.setTimeout(STALL_MS, () => this.response.destroy());
    const heartbeat = setInterval(() => this.write(":\n\n"), HEARTBEAT_MS);
    const close = (): void => {
      clearInterval(heartbeat);
      closing.abort(CLOSED);
    };
    if (this.response.destroyed) close();
    else this.response.once("close", close);
  }

  send(event: { type: string }, id?: number): void {
    this.write(textOf(event, id));
  }

  /** For an event that can wait: it leaves with the next one. */
  hold(event: { type: string }): void {
    this.unwritten += textOf(event);
  }

  /** Waits for a slow reader, so that it cannot make the server hoard its events. */
  async drained(): Promise<void> {
    this.flush();
    if (!this.response.writableNeedDrain) return;
    await once(this.response, "drain", { signal: this.closed }).catch(() => {});
  }

  end(): void {
    this.flush();
    this.response.end();
  }

  /** Events that come together leave together, as a write costs more than an event does. */
  private write(text: string): void {
    this.flushing ??= setImmediate(() => this.flush());
    this.unwritten += text;
  }

  private flush(): void {
    const { response, unwritten } = this;
    this.unwritten = "";
    this.flushing = undefined;
    if (!unwritten || response.writableEnded || response.destroyed) return;
    if (response.writableLength > MOST_UNSENT) response.destroy();
    else response.write(unwritten);
  }
}

function textOf({ type, ...data }: { type: string }, id?: number): string {
  const idLine = id === undefined ? "" : `id: ${id}\n`;
  return `event: ${type}\n${idLine}data: ${JSON.stringify(data)}\n\n`;
}
