import { setTimeout as sleep } from "node:timers/promises";
import type { FastifyReply } from "fastify";
import { Refusal } from "../errors.ts";
import type { Api } from "../http/api.ts";

const GRACE_MS = 10_000;
const SERVED_WHILE_STOPPING = ["/livez", "/metrics", "/v1/conversations/:id/stop"];

export interface EndedRequest {
  method: string;
  /** The pattern, as a path may hold anything. */
  route: string;
  status: number;
  ms: number;
}

/** The requests under way: it names and logs each, and lets them end when the server stops. */
export class Traffic {
  onEnd?: (request: EndedRequest) => void;
  private readonly open = new Set<FastifyReply>();
  private stopping = false;

  get isStopping(): boolean {
    return this.stopping;
  }

  get streams(): number {
    return [...this.open].filter(isStreaming).length;
  }

  /** Before any hook that may answer. */
  watch(api: Api): void {
    api.addHook("onRequest", (request, reply, done) => {
      const start = performance.now();
      this.open.add(reply.header("x-request-id", request.id));
      // Not `onResponse`, which misses a client that leaves.
      reply.raw.once("close", () => {
        this.open.delete(reply);
        const ended = {
          method: request.method,
          route: request.routeOptions.url ?? "unknown",
          status: reply.raw.headersSent ? reply.raw.statusCode : 499,
          ms: Math.round(performance.now() - start),
        };
        request.log.info(ended, "A request ended.");
        this.onEnd?.(ended);
      });
      done();
    });
  }

  /** After the CORS hook, so that a page can read the refusal. */
  refuseWhenStopping(api: Api): void {
    api.addHook("onRequest", (request, reply, done) => {
      if (!this.stopping || SERVED_WHILE_STOPPING.includes(request.routeOptions.url ?? "")) {
        return done();
      }
      reply.header("connection", "close");
      done(new Refusal("unavailable", "The server is stopping.", { retryAfterSeconds: 2 }));
    });
  }

  /** Refuses new requests at once, and gives those under way some time. Streams never end. */
  async stop(): Promise<void> {
    this.stopping = true;
    const giveUpAt = Date.now() + GRACE_MS;
    while (this.open.size > this.streams && Date.now() < giveUpAt) await sleep(20);
  }

  /** Ends every stream, and cuts off whoever has not taken the rest of an answer within a second. */
  async endStreams(): Promise<void> {
    for (const reply of this.open) if (isStreaming(reply)) reply.raw.end();
    const giveUpAt = Date.now() + 1000;
    while (this.open.size > 0 && Date.now() < giveUpAt) await sleep(20);
    for (const reply of this.open) reply.raw.destroy();
  }
}

/** Fastify counts a reply as sent from the moment that a stream takes it over. */
function isStreaming(reply: FastifyReply): boolean {
  return reply.sent && !reply.raw.writableEnded;
}
