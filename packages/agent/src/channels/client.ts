import type OpenAI from "openai";
import { providerError } from "./provider-error.ts";

/** Resolves to a successful response, whose stream is still unread. */
export type Post = (body: object, signal: AbortSignal) => Promise<Response>;

/**
 * The `openai` client, kept from its traps. The stream is taken raw, as the client's own iterator
 * ends an aborted or cut-off one as if it were whole.
 */
export function createPost(service: { url: string; key?: string }): Post {
  // Loaded at the first call: most commands never make one.
  let client: Promise<OpenAI> | undefined;
  return async (body, signal) => {
    client ??= createClient(service);
    const params = body as OpenAI.ChatCompletionCreateParamsStreaming;
    const response = await (await client).chat.completions.create(params, { signal }).asResponse();
    const status = Number(response.headers.get(REAL_STATUS));
    if (!status) return response;
    const refusal = new Response(null, { status, headers: response.headers });
    throw providerError(refusal, await response.text(), service.key);
  };
}

const REAL_STATUS = "x-askshelf-status";

async function createClient({ url, key }: { url: string; key?: string }): Promise<OpenAI> {
  const { OpenAI } = await import("openai");
  const { origin, pathname, searchParams } = new URL(url);
  return new OpenAI({
    baseURL: origin + pathname.replace(/(\/chat\/completions)?\/*$/, ""),
    defaultQuery: Object.fromEntries(searchParams),
    apiKey: "set below",
    // Its retries obey any Retry-After, past the turn's deadline.
    maxRetries: 0,
    logLevel: "off",
    async fetch(address, init) {
      // Its own headers carry OPENAI_* variables to whichever host this is.
      const headers = {
        "content-type": "application/json",
        ...(key && { authorization: `Bearer ${key}` }),
      };
      const response = await fetch(address, { ...init, headers });
      if (response.ok) return response;
      // It drops an error's body unless that has OpenAI's shape, so errors go round it.
      return new Response(response.body, {
        headers: [...response.headers, [REAL_STATUS, String(response.status)]],
      });
    },
  });
}
