import type { ErrorBody } from "@askshelf/protocol";
import { AskshelfError, networkError } from "./errors.ts";

export interface Abortable {
  signal?: AbortSignal;
}

export interface RequestOptions extends Abortable {
  /** Makes the request a POST. */
  body?: object;
  headers?: Record<string, string>;
}

/** Resolves only with a successful response. */
export type Requester = (path: string, options?: RequestOptions) => Promise<Response>;

export function createRequester(server: string, customFetch?: typeof fetch): Requester {
  const base = `${server.replace(/\/+$/, "")}/v1`;
  return async (path, { body, headers, signal } = {}) => {
    const pending = (customFetch ?? fetch)(base + path, {
      method: body ? "POST" : "GET",
      headers: { ...(body && { "content-type": "application/json" }), ...headers },
      body: JSON.stringify(body),
      signal,
    });
    const response = await overNetwork(pending, signal);
    if (!response.ok) throw await responseError(response);
    return response;
  };
}

export async function getJson<T>(
  request: Requester,
  path: string,
  options?: RequestOptions,
): Promise<T> {
  const response = await request(path, options);
  return overNetwork(response.json(), options?.signal);
}

/** Tells an abort from a dead network. */
export function overNetwork<T>(pending: Promise<T>, signal?: AbortSignal): Promise<T> {
  return pending.catch((cause) => {
    throw signal?.aborted ? signal.reason : networkError(cause);
  });
}

async function responseError(response: Response): Promise<AskshelfError> {
  const { status, headers } = response;
  const body: Partial<ErrorBody> | undefined = await response.json().catch(() => undefined);
  // Without our error body, it is a proxy that answered.
  const code = body?.error?.code ?? (status === 429 ? "rate_limited" : "network_error");
  const retryAfter = Number(headers.get("retry-after")) || undefined;
  return new AskshelfError(code, body?.error?.message ?? `HTTP ${status}`, { status, retryAfter });
}
