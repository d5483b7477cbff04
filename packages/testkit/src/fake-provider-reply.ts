import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

/** Holds a stream for good, in silence. The server gives up on that after 15 s. */
export const FOREVER: Promise<never> = new Promise(() => {});

/** Holds a reply's `text` for good, as a model that is still at work. */
export const STILL_WRITING: Promise<never> = new Promise(() => {});

export interface ProviderReply {
  /**
   * Streamed a few characters at a time. A promise in the list holds the stream there, and any but
   * `FOREVER` with signs of life.
   */
  text?: string | (string | Promise<unknown>)[];
  /** Destroys the socket after the text. */
  drop?: boolean;
  /** Arguments given as a string are sent as they are, valid or not. */
  calls?: { name: string; arguments: unknown; id?: string }[];
  /** Raw `delta` objects, for a provider's own stream shape. */
  deltas?: object[];
  /** Null ends the stream without one. */
  finishReason?: string | null;
  /** In the provider's spelling. The default is 100 tokens in and 10 out; null sends none. */
  usage?: object | null;
  /** The whole stream: an object is one event, text or bytes go as they are, a promise holds. */
  chunks?: (object | string | Promise<unknown>)[];
  /** Sends a comment this often for as long as the stream is open. */
  keepAliveMs?: number;
  /** A pause after each event. */
  paceMs?: number;
  /** A response of any status in place of a stream. A string body is sent as it is. */
  error?: { status: number; body?: unknown; headers?: Record<string, string> };
}

type Part = NonNullable<ProviderReply["chunks"]>[number];

const USAGE = { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110 };
const SIGN_OF_LIFE_MS = 2000;
let callCount = 0;

export async function respond(response: ServerResponse, reply: ProviderReply): Promise<void> {
  if (reply.error) {
    const { status, body = {}, headers } = reply.error;
    response.writeHead(status, { "content-type": "application/json", ...headers });
    return void response.end(typeof body === "string" ? body : JSON.stringify(body));
  }
  response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
  if (reply.keepAliveMs) keepSending(response, ": keep-alive\n\n", reply.keepAliveMs);

  for (const part of reply.chunks ?? partsOf(reply)) {
    if (part instanceof Promise) await (reply.chunks ? part : hold(response, part));
    else if (typeof part === "string" || part instanceof Uint8Array) response.write(part);
    else response.write(eventOf(part));
    if (reply.paceMs) await sleep(reply.paceMs);
  }
  // Flushed first, so that the text arrives before the socket dies.
  if (reply.drop) response.write("\n", () => response.destroy());
  else response.end();
}

async function hold(response: ServerResponse, until: Promise<unknown>): Promise<void> {
  if (until === FOREVER) return FOREVER;
  const timer = keepSending(response, eventOf(chunkOf({})), SIGN_OF_LIFE_MS);
  await until.finally(() => clearInterval(timer));
}

function keepSending(response: ServerResponse, text: string, everyMs: number): NodeJS.Timeout {
  const timer = setInterval(() => {
    if (response.writableEnded || response.destroyed) clearInterval(timer);
    else response.write(text);
  }, everyMs);
  return timer.unref();
}

function eventOf(data: object): string {
  return `data: ${JSON.stringify(data)}\n\n`;
}

function* partsOf(reply: ProviderReply): Generator<Part> {
  yield chunkOf({ role: "assistant", content: "" });
  for (const part of [reply.text ?? []].flat()) {
    if (typeof part !== "string") yield part;
    else for (const content of pieces(part)) yield chunkOf({ content });
  }
  if (reply.drop) return;

  for (const [index, call] of (reply.calls ?? []).entries()) {
    const { name, arguments: args, id = `call_${++callCount}` } = call;
    const opening = { index, id, type: "function", function: { name, arguments: "" } };
    yield chunkOf({ tool_calls: [opening] });
    for (const piece of pieces(typeof args === "string" ? args : JSON.stringify(args))) {
      yield chunkOf({ tool_calls: [{ index, function: { arguments: piece } }] });
    }
  }
  for (const delta of reply.deltas ?? []) yield chunkOf(delta);

  const { finishReason = reply.calls ? "tool_calls" : "stop", usage = USAGE } = reply;
  if (finishReason === null) return;
  yield { choices: [{ index: 0, delta: {}, finish_reason: finishReason }] };
  if (usage) yield { choices: [], usage };
  yield "data: [DONE]\n\n";
}

function chunkOf(delta: object): object {
  return { choices: [{ index: 0, delta }] };
}

function pieces(text: string): string[] {
  return text.match(/.{1,6}/gsu) ?? [];
}
