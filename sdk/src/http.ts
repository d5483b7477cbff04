import type { ErrorBody } from "@askshelf/protocol";
import { AskshelfError, isAskshelfError, networkError } from "./errors.ts";
import { pauseOrThrow } from "./retry.ts";

export interface Abortable {
  signal?: AbortSignal;
}

export interface RequestOptions extends Abortable {
  /** Default: POST with a body, else GET. */
  method?: "PUT" | "PATCH" | "DELETE";
  body?: object;
  headers?: Record<string, string>;
}

export interface Transport {
  /** The server's address, such as "https://chat.example.com". */
  server: string;
  /** Default: the global `fetch`. */
  fetch?: typeof fetch;
  /**
   * Milliseconds of silence after which a connection counts as broken. Keep it above the 15 s
   * between the server's heartbeats. Default: 35,000.
   */
  idleTimeout?: number;
}

/** Yields a successful response's text as it arrives. Leaving the loop closes the connection. */
export type Requester = (path: string, options?: RequestOptions) => AsyncGenerator<string>;

export function createRequester(transport: Transport): Requester {
  const { server, fetch: customFetch, idleTimeout = 35_000 } = transport;

  return async function* (path, { method, body, headers, signal } = {}) {
    const connection = new AbortController();
    const close = () => connection.abort();
    function unlessSilent<T>(pending: Promise<T>): Promise<T> {
      const timer = setTimeout(close, idleTimeout);
      return pending.finally(() => clearTimeout(timer));
    }

    signal?.throwIfAborted();
    signal?.addEventListener("abort", close);
    try {
      const response = await unlessSilent(
        (customFetch ?? fetch)(`${server.replace(/\/+$/, "")}/v1${path}`, {
          method: method ?? (body ? "POST" : "GET"),
          headers: { ...(body && { "content-type": "application/json" }), ...headers },
          body: JSON.stringify(body),
          signal: connection.signal,
        }),
      );
      if (!response.ok) throw await unlessSilent(responseError(response));
      const decoder = new TextDecoder();
      // Safari cannot iterate over a stream.
      const reader = (response.body as ReadableStream<Uint8Array>).getReader();
      while (true) {
        const { done, value } = await unlessSilent(reader.read());
        signal?.throwIfAborted();
        if (done) return;
        yield decoder.decode(value, { stream: true });
      }
    } catch (error) {
      signal?.throwIfAborted();
      throw isAskshelfError(error) ? error : networkError(error);
    } finally {
      signal?.removeEventListener("abort", close);
      close();
    }
  };
}

/** Tries up to three times, except for a POST, which may have taken effect. */
export async function getJson<T>(
  request: Requester,
  path: string,
  options: RequestOptions = {},
): Promise<T> {
  const retries = options.body && !options.method ? 0 : 2;
  for (let failures = 0; ; failures++) {
    try {
      let text = "";
      for await (const piece of request(path, options)) text += piece;
      return parseJson(text);
    } catch (error) {
      if (failures >= retries) throw error;
      await pauseOrThrow(error, failures, options.signal, 3);
    }
  }
}

/** What is not JSON came from something in between, such as a hotel's login page. */
export function parseJson<T>(text: string): T {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw networkError(error);
  }
}

async function responseError(response: Response): Promise<AskshelfError> {
  const { status, headers } = response;
  const body: Partial<ErrorBody> | undefined = await response.json().catch(() => undefined);
  // Without our error body, it is a proxy that answered.
  const code = body?.error?.code ?? (status === 429 ? "rate_limited" : "network_error");
  const retryAfter = secondsUntil(headers.get("retry-after") ?? "");
  return new AskshelfError(code, body?.error?.message ?? `HTTP ${status}`, {
    status,
    retryAfter,
    cause: body?.error,
  });
}

/** `Retry-After` is a number of seconds or a date. */
function secondsUntil(time: string): number | undefined {
  const seconds = Number(time) || Math.ceil((Date.parse(time) - Date.now()) / 1000);
  return seconds > 0 ? seconds : undefined;
}
