import { type ClientRequest, request as httpRequest, type IncomingMessage } from "node:http";
import { request as httpsRequest } from "node:https";
import { HIGH_WATER_MARK } from "./in-beats.ts";

export interface Posted {
  /** Of any status, still unread. */
  response: Promise<IncomingMessage>;
  hangUp(): void;
}

export type Post = (body: object) => Posted;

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
  return (body) => post(url, headers, Buffer.from(JSON.stringify(body)));
}

function completionsUrl(base: string): string {
  const { origin, pathname, search } = new URL(base);
  return `${origin}${pathname.replace(/(\/chat\/completions)?\/*$/, "")}/chat/completions${search}`;
}

function post(base: string, headers: Record<string, string>, body: Buffer): Posted {
  let request: ClientRequest | undefined;
  let answer: IncomingMessage | undefined;
  const send = (agent?: false): Promise<IncomingMessage> =>
    new Promise((resolve, reject) => {
      const url = completionsUrl(base);
      const open = url.startsWith("https:") ? httpsRequest : httpRequest;
      const options = { method: "POST", headers, agent, highWaterMark: HIGH_WATER_MARK };
      request = open(url, options);
      request.on("response", (response) => {
        answer = response;
        resolve(response);
      });
      request.on("error", (error: NodeJS.ErrnoException) => {
        // The service closed a kept connection just as it was used again, so a new one is opened.
        const wasStale = request?.reusedSocket && error.code === "ECONNRESET" && !answer;
        if (wasStale) resolve(send(false));
        else reject(error);
      });
      request.end(body);
    });
  return {
    response: send(),
    hangUp: () => void (answer ? answer.destroy() : request?.destroy(new Error("Hung up."))),
  };
}
