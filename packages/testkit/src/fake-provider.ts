import type { IncomingHttpHeaders } from "node:http";
import { json } from "node:stream/consumers";
import { type ProviderReply, respond } from "./fake-provider-reply.ts";
import { type LocalServer, serveLocally } from "./local-server.ts";

export interface ProviderRequest {
  headers: IncomingHttpHeaders;
  /** Resolves when the response ends, or the client hangs up. */
  closed: Promise<void>;
  body: {
    model: string;
    messages: { role: string; content: string; tool_call_id?: string; tool_calls?: unknown[] }[];
    tools?: { function: { name: string } }[];
    [field: string]: unknown;
  };
}

export { FOREVER, STILL_WRITING } from "./fake-provider-reply.ts";
export type { ProviderReply };

type Responder = (request: ProviderRequest) => ProviderReply | Promise<ProviderReply>;

/** Replies in order, or a function of the request. `() => FOREVER` hangs before the headers. */
export type ProviderScript = ProviderReply[] | Responder;

const NOTHING_FOUND: Responder = () => ({ text: '{"facts": []}' });

export interface FakeProvider extends LocalServer {
  /** The settings that make a server use it. */
  env: Record<string, string>;
  requests: ProviderRequest[];
  /** The requests whose answers no shopper sees: summaries, profile facts, drafts and judgements. */
  asides: ProviderRequest[];
  /** Replaces the scripts and forgets the requests so far. */
  play(script: ProviderScript, forAsides?: Responder): void;
}

/** An OpenAI-compatible chat service over real HTTP. */
export async function startProvider(firstScript: ProviderScript = []): Promise<FakeProvider> {
  const requests: ProviderRequest[] = [];
  const asides: ProviderRequest[] = [];
  let script = firstScript;
  let asideScript = NOTHING_FOUND;

  const server = await serveLocally(async (incoming, response) => {
    if (incoming.url !== "/v1/chat/completions") return void response.writeHead(404).end();
    const closed = new Promise<void>((resolve) => response.once("close", resolve));
    const body = (await json(incoming)) as ProviderRequest["body"];
    const request = { headers: incoming.headers, closed, body };
    if (body.messages[0]?.content.startsWith("You keep ")) {
      asides.push(request);
      return respond(response, await asideScript(request));
    }
    const place = requests.push(request) - 1;
    const reply =
      historyFault(request) ?? (Array.isArray(script) ? script[place] : script(request));
    await respond(response, (await reply) ?? refusal(500, "The script has no more replies."));
  });

  return {
    ...server,
    requests,
    asides,
    env: {
      ASKSHELF_CHAT_URL: `${server.url}/v1`,
      ASKSHELF_CHAT_KEY: "test-key",
      ASKSHELF_CHAT_MODEL: "test-model",
    },
    play(next, forAsides = NOTHING_FOUND) {
      script = next;
      asideScript = forAsides;
      asides.length = 0;
      requests.length = 0;
    },
  };
}

/** A model that searches for the shopper's words, shows what it finds, and says `text`. */
export function adviser(text: ProviderReply["text"]): (request: ProviderRequest) => ProviderReply {
  return ({ body: { messages } }) => {
    const asked = messages.findLastIndex(
      ({ role, content }) => role === "user" && !content.startsWith("[From the shop's system"),
    );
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
