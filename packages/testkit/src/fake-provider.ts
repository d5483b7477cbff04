import type { IncomingHttpHeaders, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { type LocalServer, serveLocally } from "./local-server.ts";

export interface ProviderRequest {
  headers: IncomingHttpHeaders;
  body: {
    model: string;
    messages: { role: string; content: string; tool_call_id?: string; tool_calls?: unknown[] }[];
    tools?: { function: { name: string } }[];
    [field: string]: unknown;
  };
}

export interface ProviderReply {
  /** Streamed a few characters at a time. A promise in the list holds the stream there. */
  text?: string | (string | Promise<unknown>)[];
  /** Arguments given as a string are sent as they are, valid or not. */
  calls?: { name: string; arguments: unknown; id?: string }[];
  /** Raw `delta` objects, for a provider's own stream shape. */
  deltas?: object[];
  /** Null ends the stream without one. */
  finishReason?: string | null;
  /** An error response in place of a stream. */
  error?: { status: number; body?: unknown };
}

/** Replies in order, or a function of the request. */
export type ProviderScript =
  ProviderReply[] | ((request: ProviderRequest) => ProviderReply | Promise<ProviderReply>);

export interface FakeProvider extends LocalServer {
  /** The settings that make a server use it. */
  env: Record<string, string>;
  requests: ProviderRequest[];
  /** Replaces the script and forgets the requests so far. */
  play(script: ProviderScript): void;
}

/** A promise that holds a stream for good. */
export const FOREVER: Promise<never> = new Promise(() => {});

/** An OpenAI-compatible chat service over real HTTP. */
export async function startProvider(firstScript: ProviderScript = []): Promise<FakeProvider> {
  const requests: ProviderRequest[] = [];
  let script = firstScript;

  const server = await serveLocally(async (incoming, response) => {
    if (incoming.url !== "/v1/chat/completions") return void response.writeHead(404).end();
    const request = { headers: incoming.headers, body: await json(incoming) } as ProviderRequest;
    const place = requests.push(request) - 1;
    const reply =
      historyFault(request) ?? (Array.isArray(script) ? script[place] : script(request));
    await respond(response, (await reply) ?? refusal(500, "The script has no more replies."));
  });

  return {
    ...server,
    requests,
    env: {
      ASKSHELF_CHAT_URL: `${server.url}/v1`,
      ASKSHELF_CHAT_KEY: "test-key",
      ASKSHELF_CHAT_MODEL: "test-model",
    },
    play(next) {
      script = next;
      requests.length = 0;
    },
  };
}

/** A model that searches for the shopper's words, shows what it finds, and says `text`. */
export function adviser(text: ProviderReply["text"]): (request: ProviderRequest) => ProviderReply {
  return ({ body: { messages } }) => {
    const asked = messages.findLastIndex(({ role }) => role === "user");
    const [found, shown] = messages.slice(asked).filter(({ role }) => role === "tool");
    if (shown) return { text };
    if (!found) {
      return {
        calls: [{ name: "search_products", arguments: { query: messages[asked]?.content } }],
      };
    }
    const products: { id: string }[] = JSON.parse(found.content).products ?? [];
    return { calls: [{ name: "show_products", arguments: { ids: products.map(({ id }) => id) } }] };
  };
}

/** Real services refuse a history in which calls and results do not pair up. */
function historyFault({ body }: ProviderRequest): ProviderReply | undefined {
  const fault = refusal(400, "Each tool call needs exactly one result, right after it.");
  const open = new Set<unknown>();
  for (const message of body.messages) {
    if (message.role === "tool" ? !open.delete(message.tool_call_id) : open.size > 0) return fault;
    for (const call of message.tool_calls ?? []) open.add((call as { id: string }).id);
  }
  return open.size > 0 ? fault : undefined;
}

function refusal(status: number, message: string): ProviderReply {
  return { error: { status, body: { error: { message } } } };
}

let callCount = 0;

async function respond(response: ServerResponse, reply: ProviderReply): Promise<void> {
  if (reply.error) {
    response.writeHead(reply.error.status, { "content-type": "application/json" });
    return void response.end(JSON.stringify(reply.error.body ?? {}));
  }
  response.writeHead(200, { "content-type": "text/event-stream" });
  const send = (chunk: object): boolean => response.write(`data: ${JSON.stringify(chunk)}\n\n`);
  const sendDelta = (delta: object): boolean => send({ choices: [{ index: 0, delta }] });

  sendDelta({ role: "assistant", content: "" });
  for (const part of [reply.text ?? []].flat()) {
    if (typeof part !== "string") await part;
    else for (const content of pieces(part)) sendDelta({ content });
  }
  reply.calls?.forEach(({ name, arguments: args, id = `call_${++callCount}` }, index) => {
    sendDelta({ tool_calls: [{ index, id, type: "function", function: { name, arguments: "" } }] });
    for (const piece of pieces(typeof args === "string" ? args : JSON.stringify(args))) {
      sendDelta({ tool_calls: [{ index, function: { arguments: piece } }] });
    }
  });
  for (const delta of reply.deltas ?? []) sendDelta(delta);

  const { finishReason = reply.calls ? "tool_calls" : "stop" } = reply;
  if (finishReason === null) return void response.end();
  send({ choices: [{ index: 0, delta: {}, finish_reason: finishReason }] });
  send({ choices: [], usage: { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110 } });
  response.end("data: [DONE]\n\n");
}

function pieces(text: string): string[] {
  return text.match(/.{1,6}/gsu) ?? [];
}
