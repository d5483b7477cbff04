import { request as httpRequest, type IncomingMessage } from "node:http";
import { request as httpsRequest } from "node:https";
import type OpenAI from "openai";

/** Resolves to a response of any status, still unread. The signal reaches only as far as its headers. */
export type Post = (body: object, signal: AbortSignal) => Promise<IncomingMessage>;

/**
 * The `openai` client, kept from its traps. The response goes round it, as it drops the body of an
 * error that has another shape than OpenAI's, and ends a cut-off stream as if it were whole.
 */
export function createPost(service: { url: string; key?: string }): Post {
  // Loaded at the first call: most commands never make one.
  let client: Promise<OpenAI> | undefined;
  return async (body, signal) => {
    client ??= createClient(service);
    const params = body as OpenAI.ChatCompletionCreateParamsStreaming;
    const response = await (await client).chat.completions.create(params, { signal }).asResponse();
    return (response as Carrier).incoming;
  };
}

type Carrier = Response & { incoming: IncomingMessage };

async function createClient({ url, key }: { url: string; key?: string }): Promise<OpenAI> {
  const { OpenAI } = await import("openai");
  const { origin, pathname, searchParams } = new URL(url);
  // The client's own headers carry OPENAI_* variables to whichever host this is.
  const headers = {
    "content-type": "application/json",
    "user-agent": "askshelf",
    ...(key && { authorization: `Bearer ${key}` }),
  };
  return new OpenAI({
    baseURL: origin + pathname.replace(/(\/chat\/completions)?\/*$/, ""),
    defaultQuery: Object.fromEntries(searchParams),
    apiKey: "set above",
    // Its retries obey any Retry-After, past the turn's deadline.
    maxRetries: 0,
    logLevel: "off",
    // Node's own streams take a fraction of the CPU that fetch and web streams do.
    async fetch(address, { body, signal } = {}): Promise<Carrier> {
      const incoming = await send(String(address), headers, String(body), signal);
      return Object.assign(new Response(), { incoming });
    },
  });
}

function send(
  url: string,
  headers: Record<string, string>,
  body: string,
  signal?: AbortSignal | null,
  agent?: false,
): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const open = url.startsWith("https:") ? httpsRequest : httpRequest;
    const request = open(url, { method: "POST", headers, agent });
    const hangUp = (): void => void request.destroy(signal?.reason);
    let isAnswered = false;
    signal?.addEventListener("abort", hangUp);
    request.on("response", (response) => {
      isAnswered = true;
      signal?.removeEventListener("abort", hangUp);
      resolve(response);
    });
    request.on("error", (error: NodeJS.ErrnoException) => {
      // The service closed a kept connection just as it was used again, so a new one is opened.
      const wasStale = request.reusedSocket && error.code === "ECONNRESET" && !isAnswered;
      if (wasStale) resolve(send(url, headers, body, signal, false));
      else reject(error);
    });
    request.end(body);
  });
}
