// The shoppers, on node:http, which costs the shared machine a fraction of what fetch would.
import { randomUUID } from "node:crypto";
import { Agent, type IncomingMessage, request } from "node:http";
import { json, text } from "node:stream/consumers";
import pLimit from "p-limit";
import { LAST_WORDS, nextQuestion } from "./script.ts";
import { ORIGIN, SHOP } from "./shop.ts";

const agent = new Agent({ keepAlive: true, maxFreeSockets: 2000, timeout: 60_000 });
let arrivals = 0;

export interface Asker {
  /** Rejects unless the whole reply came. Resolves to when its first text did. */
  ask(): Promise<number>;
}

export class Refused extends Error {}

function send(url: string, headers: object, body?: object): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    const options = {
      agent,
      method: body ? "POST" : "GET",
      headers: { "content-type": "application/json", origin: ORIGIN, ...headers },
    };
    request(url, options, (response) => {
      const { statusCode } = response;
      if (statusCode === 200) return resolve(response);
      const Fault = statusCode === 503 && response.headers["retry-after"] ? Refused : Error;
      text(response).then((said) => reject(new Fault(`${statusCode} ${said}`)), reject);
    })
      .on("error", reject)
      .end(JSON.stringify(body));
  });
}

/** Each has an address of its own, so the limits stay on, as in production. */
export class Shopper implements Asker {
  private readonly headers: Record<string, string>;
  private path = "";

  private constructor(private readonly url: string) {
    const number = ++arrivals;
    this.headers = {
      "x-forwarded-for": `10.${number >> 16}.${(number >> 8) & 255}.${number & 255}`,
    };
  }

  static async arrive(url: string, shop = SHOP): Promise<Shopper> {
    const shopper = new Shopper(url);
    const post = async (path: string): Promise<Record<string, string>> =>
      json(await send(url + path, shopper.headers, {})) as Promise<Record<string, string>>;
    shopper.headers.authorization = `Bearer ${(await post(`/v1/shops/${shop}/visitors`)).token}`;
    shopper.path = `/v1/conversations/${(await post("/v1/conversations")).id}`;
    return shopper;
  }

  static crowd(url: string, count: number, shop = SHOP): Promise<Shopper[]> {
    const limit = pLimit(10);
    return Promise.all(Array.from({ length: count }, () => limit(Shopper.arrive, url, shop)));
  }

  get conversationId(): string {
    return this.path.split("/").at(-1) ?? "";
  }

  follow(): Promise<IncomingMessage> {
    return send(`${this.url}${this.path}/events`, this.headers);
  }

  async ask(): Promise<number> {
    const message = { id: randomUUID(), text: nextQuestion() };
    const response = await send(`${this.url}${this.path}/messages`, this.headers, message);
    const { events, firstTextAt } = await read(response, "event: delta");
    const done = /^event: done\ndata: (.*)/m.exec(events)?.[1];
    const reply = done && JSON.parse(done).message;
    const isWhole = reply?.channel === "production" && reply.text.endsWith(LAST_WORDS);
    if (!isWhole || reply.cards.length === 0 || events.includes("event: restart")) {
      throw new Error(`The turn did not go as scripted: ${events.slice(-1500)}`);
    }
    return firstTextAt;
  }
}

/** A peer stores nothing, so its shopper sends the conversation's words with each question. */
export class PeerShopper implements Asker {
  private readonly messages: { role: string; content: string }[] = [];

  constructor(private readonly url: string) {}

  async ask(): Promise<number> {
    const { url, messages } = this;
    messages.push({ role: "user", content: nextQuestion() });
    const { events, firstTextAt } = await read(await send(url, {}, { messages }), '"delta":');
    const pieces = [...events.matchAll(/"delta":("(?:[^"\\]|\\.)*")/g)];
    const content = pieces.map(([, piece = ""]) => JSON.parse(piece)).join("");
    if (!content.includes("costs $") || !content.endsWith(LAST_WORDS)) {
      throw new Error(`The peer's turn did not go as scripted: ${events.slice(-1500)}`);
    }
    messages.push({ role: "assistant", content });
    return firstTextAt;
  }
}

function read(
  response: IncomingMessage,
  textMark: string,
): Promise<{ events: string; firstTextAt: number }> {
  let [events, firstTextAt] = ["", 0];
  return new Promise((resolve, reject) => {
    response.setEncoding("utf8").on("data", (piece: string) => {
      events += piece;
      if (!firstTextAt && events.includes(textMark)) firstTextAt = performance.now();
    });
    response.on("end", () => resolve({ events, firstTextAt })).on("error", reject);
  });
}

export const TURNS_EACH = 3;

/** Each shopper has one conversation, and `atOnce` of them talk at a time. */
export async function converse(shoppers: Asker[], atOnce = 10): Promise<void> {
  const limit = pLimit(atOnce);
  const talk = async (shopper: Asker): Promise<void> => {
    for (let turn = 0; turn < TURNS_EACH; turn++) await shopper.ask();
  };
  await Promise.all(shoppers.map((shopper) => limit(talk, shopper)));
}
