import { randomUUID } from "node:crypto";
import type { Conversation } from "@askshelf/protocol";
import { EventSourceParserStream } from "eventsource-parser/stream";

export interface WireEvent {
  type: string;
  eventId?: string;
  [field: string]: unknown;
}

interface RequestOptions {
  method?: string;
  body?: unknown;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

/** A visitor with one conversation, on bare HTTP, so that server tests do not lean on the SDK. */
export class Shopper {
  token = "";
  /** The conversation's path. */
  path = "";

  constructor(public serverUrl: string) {}

  static async arrive(serverUrl: string, shop: string): Promise<Shopper> {
    const shopper = new Shopper(serverUrl);
    const post = async (path: string): Promise<Record<string, string>> => {
      const response = await shopper.request(path, { body: {} });
      if (!response.ok) throw new Error(await response.text());
      return response.json();
    };
    shopper.token = (await post(`/v1/shops/${shop}/visitors`)).token ?? "";
    shopper.path = `/v1/conversations/${(await post("/v1/conversations")).id}`;
    return shopper;
  }

  get conversationId(): string {
    return this.path.split("/").at(-1) ?? "";
  }

  /** Goes on in a new conversation. */
  async startAnother(): Promise<void> {
    const { id } = await (await this.request("/v1/conversations", { body: {} })).json();
    this.path = `/v1/conversations/${id}`;
  }

  /** A POST if there is a body. */
  request(path: string, { method, body, headers, signal }: RequestOptions = {}): Promise<Response> {
    return fetch(this.serverUrl + path, {
      method: method ?? (body === undefined ? "GET" : "POST"),
      headers: {
        authorization: `Bearer ${this.token}`,
        "content-type": "application/json",
        ...headers,
      },
      body: JSON.stringify(body),
      signal,
    });
  }

  send(text: string, id: string = randomUUID(), signal?: AbortSignal): Promise<Response> {
    return this.request(`${this.path}/messages`, { body: { id, text }, signal });
  }

  /** Sends a message and reads its whole stream. */
  async ask(text: string, id?: string): Promise<WireEvent[]> {
    return readUntil(eventsOf(await this.send(text, id)));
  }

  async conversation(): Promise<Conversation> {
    return (await this.request(this.path)).json();
  }
}

export async function* eventsOf(response: Response): AsyncGenerator<WireEvent> {
  if (!response.ok || !response.body) throw new Error(await response.text());
  const events = response.body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream());
  for await (const { event, id, data } of events) {
    yield { ...JSON.parse(data), type: event, eventId: id };
  }
}

/** Reads up to and including the first match, or to the end, and leaves the stream open. */
export async function readUntil(
  events: AsyncGenerator<WireEvent>,
  isLast: (event: WireEvent) => boolean = () => false,
): Promise<WireEvent[]> {
  const read: WireEvent[] = [];
  for (let next = await events.next(); !next.done; next = await events.next()) {
    read.push(next.value);
    if (isLast(next.value)) break;
  }
  return read;
}

/** What a shopper is left seeing. */
export function streamedText(events: WireEvent[]): string {
  const kept = events.slice(events.findLastIndex(({ type }) => type === "restart") + 1);
  return kept.flatMap(({ type, text }) => (type === "delta" ? text : [])).join("");
}
