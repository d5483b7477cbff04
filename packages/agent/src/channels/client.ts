import { request as httpRequest, type IncomingMessage } from "node:http";
import { request as httpsRequest } from "node:https";
import { HIGH_WATER_MARK } from "./in-beats.ts";

/** Resolves to a response of any status, still unread. The signal reaches only to its headers. */
export type Post = (body: object, signal: AbortSignal) => Promise<IncomingMessage>;

/**
 * Posts to a service's chat completions. The `openai` client would drop the body of an error that
 * has another shape than OpenAI's, end a cut-off stream as if it were whole, and retry past the
 * turn's deadline. Node's own streams also take a fraction of the CPU that `fetch` does.
 */
export function createPost({ url, key }: { url: string; key?: string }): Post {
  const headers = {
    "content-type": "application/json",
    "user-agent": "askshelf",
    ...(key && { authorization: `Bearer ${key}` }),
  };
  // As bytes, which the garbage collector need not copy about while the service thinks.
  return async (body, signal) =>
    send(completionsUrl(url), headers, Buffer.from(JSON.stringify(body)), signal);
}

function completionsUrl(base: string): string {
  const { origin, pathname, search } = new URL(base);
  return `${origin}${pathname.replace(/(\/chat\/completions)?\/*$/, "")}/chat/completions${search}`;
}

function send(
  url: string,
  headers: Record<string, string>,
  body: Buffer,
  signal: AbortSignal,
  agent?: false,
): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const open = url.startsWith("https:") ? httpsRequest : httpRequest;
    const options = { method: "POST", headers, agent, highWaterMark: HIGH_WATER_MARK };
    const request = open(url, options);
    const hangUp = (): void => void request.destroy(signal.reason);
    let isAnswered = false;
    signal.addEventListener("abort", hangUp);
    request.on("response", (response) => {
      isAnswered = true;
      signal.removeEventListener("abort", hangUp);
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
