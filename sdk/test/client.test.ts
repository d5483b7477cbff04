import {
  adviser,
  type FakeProvider,
  FOREVER,
  type RunningServer,
  startAskshelf,
  startProvider,
} from "@askshelf/testkit";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from "vitest";
import {
  type ChatSnapshot,
  type ClientOptions,
  createChat,
  createClient,
  type TurnEvent,
} from "../src/index.ts";

const ANSWER = "We do. It is gentle.";
let provider: FakeProvider;
let server: RunningServer;

beforeAll(async () => {
  provider = await startProvider();
  server = await startAskshelf({ env: provider.env });
  await server.addShop("acme", { csv: "id,title,price\nmg,Magnesium,12.50" });
});
beforeEach(() => provider.play(adviser(ANSWER)));
afterAll(async () => {
  await provider.close();
  await server.stop();
});

const connect = (options?: Partial<ClientOptions>) =>
  createClient({ server: server.url, shop: "acme", ...options });

/** A network that drops the first turn's stream once it has carried `marker`. */
function breakingAfter(marker: string): typeof fetch {
  let broken = false;
  return async (url, init) => {
    const response = await fetch(url, init);
    if (broken || !`${url}`.endsWith("/messages")) return response;
    broken = true;
    const stream = await response.text();
    return new Response(stream.slice(0, stream.indexOf("\n\n", stream.indexOf(marker)) + 2));
  };
}

test("a turn is a sequence of typed events that ends with the stored reply", async () => {
  const client = connect();
  const events: TurnEvent[] = [];
  for await (const event of client.send(await client.createConversation(), "magnesium"))
    events.push(event);
  expect(events[0]).toMatchObject({ type: "accepted", message: { text: "magnesium" } });
  expect(events.map((event) => (event.type === "delta" ? event.text : "")).join("")).toBe(ANSWER);
  expect(events.at(-1)).toMatchObject({
    type: "done",
    message: { cards: [{ title: "Magnesium" }] },
  });
});

test("search needs no visitor", async () => {
  const client = connect();
  expect(await client.search("magnesium", { limit: 1 })).toMatchObject([{ title: "Magnesium" }]);
  expect(client.session.read()).toEqual({});
});

test("a broken stream resumes with nothing lost or doubled, and no snapshot is changed", async () => {
  const chat = createChat(connect({ fetch: breakingAfter("event: delta") }));
  const seen: [ChatSnapshot, ChatSnapshot][] = [];
  chat.subscribe((snapshot) => seen.push([snapshot, structuredClone(snapshot)]));
  await chat.send("magnesium");
  for (const [snapshot, copy] of seen) {
    expect(snapshot).toEqual(copy);
    expect(ANSWER).toContain(snapshot.reply?.text ?? "");
  }
  expect(chat.getSnapshot().messages).toMatchObject([{ status: "answered" }, { text: ANSWER }]);
  expect(provider.requests).toHaveLength(3);
});

test("aborting ends the stream with the signal's reason", async () => {
  provider.play([{ text: [FOREVER] }]);
  const client = connect();
  const stop = new AbortController();
  const turn = client.send(await client.createConversation(), "Hello", { signal: stop.signal });
  await turn.next();
  stop.abort(new Error("Enough"));
  await expect(turn.next()).rejects.toThrow("Enough");
  await expect.poll(() => provider.requests, { timeout: 30_000 }).toHaveLength(1);
});

test("a second message during a turn is refused", async () => {
  const chat = createChat(connect());
  const first = chat.send("magnesium");
  await expect(chat.send("magnesium")).rejects.toMatchObject({ code: "turn_in_progress" });
  await first;
  expect(chat.getSnapshot().messages).toHaveLength(2);
});

test("a lapsed token gives a new visitor and conversation", async () => {
  const client = connect();
  const chat = createChat(client);
  await chat.send("magnesium");
  client.session.update({ token: "lapsed" });
  await chat.send("More magnesium");
  expect(chat.getSnapshot().messages).toMatchObject([{ text: "More magnesium" }, { text: ANSWER }]);
});

test("a waiting chat follows what is written elsewhere", async () => {
  const client = connect();
  const [here, elsewhere] = [createChat(client), createChat(client)];
  onTestFinished(here.disconnect);
  onTestFinished(elsewhere.disconnect);
  await here.send("magnesium");
  expect(await client.requestPerson(here.getSnapshot().conversationId ?? "")).toBe("waiting");
  await here.load();
  await elsewhere.send("Anyone there?");
  await expect
    .poll(() => here.getSnapshot().messages.at(-1)?.text, { timeout: 30_000 })
    .toBe("Anyone there?");
});

test("errors have stable codes", async () => {
  const dead = connect({ fetch: () => Promise.reject(new TypeError("fetch failed")) });
  await expect(dead.getShop()).rejects.toMatchObject({ code: "network_error" });
  await expect(connect({ shop: "none" }).getShop()).rejects.toMatchObject({
    code: "not_found",
    status: 404,
  });
  await expect(connect().identify("not.a.token")).rejects.toMatchObject({ code: "unauthorized" });
});
