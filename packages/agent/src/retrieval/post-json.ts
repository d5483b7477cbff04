import type { z } from "zod";

export class ServiceError extends Error {
  constructor(
    readonly status: number,
    body: string,
  ) {
    super(`The service answered ${status}: ${body.slice(0, 300)}`);
  }
}

export interface JsonRequest {
  url: string;
  headers: Record<string, string>;
  body: string;
}

/** An answer of the wrong shape is a failure too: some services send errors with status 200. */
export async function postJson<Answer>(
  { url, headers, body }: JsonRequest,
  shape: z.ZodType<Answer>,
  signal: AbortSignal,
): Promise<Answer> {
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body,
    signal,
  });
  const text = await response.text();
  const answer = response.ok ? shape.safeParse(JSON.parse(text)).data : undefined;
  if (answer === undefined) throw new ServiceError(response.status, text);
  return answer;
}

export function withKey(
  service: { url: string; key?: string },
  path: string,
  body: object,
): JsonRequest {
  return {
    url: endpoint(service.url, path),
    headers: service.key ? { authorization: `Bearer ${service.key}` } : {},
    body: JSON.stringify(body),
  };
}

/** Owners paste a base URL or the whole endpoint. */
export function endpoint(url: string, path: string): string {
  const base = url.replace(/\/+$/, "");
  return base.endsWith(path) ? base : base + path;
}
