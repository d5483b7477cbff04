import { addStaff, adviser, FOREVER, STILL_WRITING, Staffer } from "@askshelf/testkit";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  ask,
  type Chat,
  type ChatSnapshot,
  createChat,
  eraseData,
  exportData,
  getFacts,
  identify,
  removeFact,
  type TurnEvent,
} from "../src/index.ts";
import { ANSWER, PATIENTLY, RAMBLER, useShop } from "./shop.ts";

const shop = useShop();

/** Fails the client's turn, by stopping it before the model has written anything. */
function failTurnOf(client): void {
  shop.provider.play(() => {
    client.listConversations().then(([{ id }]) => client.stop(id));
    return { text: [STILL_WRITING] };
  });
}

function startChat(client = shop.connect()): Chat {
  const chat = createChat(client);
  onTestFinished(chat.disconnect);
  return chat;
}
const textsOf = (chat: Chat) => chat.getSnapshot().messages.map(({ text }) => text);

describe("the client", () => {
  test("streams a turn as typed events that end with the stored reply", async () => {
    const client = shop.connect();
    const events: TurnEvent[] = [];
    for await (const event of client.send(await client.createConversation(), "magnesium"))
      events.push(event);
    expect(events[0]).toMatchObject({ type: "accepted", message: { text: "magnesium" } });
    expect(events.map((event) => (event.type === "delta" ? event.text : "")).join("")).toBe(ANSWER);
    expect(events.at(-1)).toMatchObject({ message: { cards: [{ title: "Magnesium" }] } });
  });

  test("searches and lists conversations without starting a visitor", async () => {
    const client = shop.connect();
    expect(await client.search("magnesium", { limit: 1 })).toMatchObject([{ title: "Magnesium" }]);
    expect(await client.listConversations()).toEqual([]);
    client.session.update({ token: "lapsed" });
    expect(await client.listConversations()).toEqual([]);
    expect(client.session.read().token).toBeUndefined();
  });

  test("throws errors with stable codes", async () => {
    await expect(shop.connect({ shop: "none" }).getShop()).rejects.toMatchObject({
      code: "not_found",
      status: 404,
    });
    await expect(identify(shop.connect(), "no.tok.en")).rejects.toMatchObject({
      code: "unauthorized",
    });
    const client = shop.connect();
    failTurnOf(client);
    await expect(ask(client, "magnesium")).rejects.toMatchObject({
      code: "turn_stopped",
    });
  });
});

test("a broken stream resumes with nothing lost or doubled, and no snapshot is changed", async () => {
  let broken = false;
  const breakOnce: typeof fetch = async (url, init) => {
    const response = await fetch(url, init);
    if (broken || !`${url}`.endsWith("/messages")) return response;
    broken = true;
    const stream = await response.text();
    return new Response(stream.slice(0, stream.indexOf("event: done") + 30));
  };
  const chat = startChat(shop.connect({ fetch: breakOnce }));
  const seen: [ChatSnapshot, ChatSnapshot][] = [];
  chat.subscribe((snapshot) => seen.push([snapshot, structuredClone(snapshot)]));
  await chat.send("magnesium");
  for (const [snapshot, copy] of seen) {
    expect(snapshot).toEqual(copy);
    expect(ANSWER).toContain(snapshot.reply?.text ?? "");
  }
  expect(textsOf(chat)).toEqual(["magnesium", ANSWER]);
  expect(shop.provider.requests).toHaveLength(3);
});

test("a double click makes one conversation and one message, and other text must wait", async () => {
  const client = shop.connect();
  const chat = startChat(client);
  const clicks = [chat.send("magnesium"), chat.send("magnesium")];
  await expect(chat.send("zinc")).rejects.toMatchObject({ code: "turn_in_progress" });
  await Promise.all(clicks);
  const { messages } = chat.getSnapshot();
  await chat.load();
  expect(chat.getSnapshot().messages).toBe(messages);
  expect(textsOf(chat)).toEqual(["magnesium", ANSWER]);
  expect(await client.listConversations()).toHaveLength(1);
});

test("a failed turn shows on its message, and can be tried again", async () => {
  const client = shop.connect();
  const chat = startChat(client);
  failTurnOf(client);
  await chat.send("magnesium");
  const [failed] = chat.getSnapshot().messages;
  expect(failed).toMatchObject({ status: "failed", error: { code: "turn_stopped" } });
  shop.provider.play(adviser(ANSWER));

  // Rejoining, as a tab does that last saw the turn running, reports the failure and no more.
  const rejoined: string[] = [];
  const options = { id: failed?.id, rejoin: true };
  for await (const { type } of client.send(
    chat.getSnapshot().conversationId ?? "",
    "magnesium",
    options,
  ))
    rejoined.push(type);
  expect(rejoined).toEqual(["accepted", "error"]);

  await chat.retry(failed?.id ?? "");
  expect(textsOf(chat)).toEqual(["magnesium", ANSWER]);
});

test("a second chat rejoins a running turn, and stopping keeps the text so far", async () => {
  shop.provider.play(RAMBLER);
  const client = shop.connect();
  const [first, second] = [startChat(client), startChat(client)];
  const turn = first.send("magnesium");
  await expect.poll(() => first.getSnapshot().reply?.text, PATIENTLY).toContain("We do.");
  await second.load();
  await expect.poll(() => second.getSnapshot().reply?.text, PATIENTLY).toContain("We do.");
  await second.stop();
  await turn;
  const stopped = { messages: [{ status: "answered" }, { stopped: true }], reply: null };
  expect(first.getSnapshot()).toMatchObject(stopped);
  await expect.poll(second.getSnapshot, PATIENTLY).toMatchObject(stopped);
});

test("a chat stops a turn that it has not heard of yet", async () => {
  const client = shop.connect();
  const [first, second] = [startChat(client), startChat(client)];
  await second.send("magnesium");
  await first.load();
  shop.provider.play(RAMBLER);
  const turn = first.send("More magnesium");
  await expect.poll(() => first.getSnapshot().reply?.text, PATIENTLY).toContain("We do.");
  expect(second.getSnapshot().reply).toBeNull();
  await second.stop();
  await turn;
  expect(first.getSnapshot().messages[3]?.stopped).toBe(true);
});

test("stopping does not overtake a message on its way", async () => {
  shop.provider.play(() => ({ text: [FOREVER] }));
  const chat = startChat();
  await Promise.all([chat.send("magnesium"), chat.stop()]);
  expect(chat.getSnapshot().messages).toMatchObject([{ error: { code: "turn_stopped" } }]);
});

test("an earlier conversation opens with its rating, and an unknown one changes nothing", async () => {
  const client = shop.connect();
  const chat = startChat(client);
  await chat.send("magnesium");
  const replyId = chat.getSnapshot().messages[1]?.id ?? "";
  await chat.rate(replyId, "down");
  chat.reset();
  await chat.send("More magnesium");

  const listed = await client.listConversations();
  expect(listed.map(({ title }) => title)).toEqual(["More magnesium", "magnesium"]);
  await chat.open(listed[1]?.id ?? "");
  await expect(chat.open(crypto.randomUUID())).rejects.toMatchObject({ code: "not_found" });
  expect(chat.getSnapshot().messages).toMatchObject([{ text: "magnesium" }, { rating: "down" }]);
  await chat.rate(replyId, null);
  expect(chat.getSnapshot().messages[1]?.rating).toBeUndefined();
});

test("a lapsed token gives a new visitor and conversation", async () => {
  const client = shop.connect();
  const chat = startChat(client);
  await chat.send("magnesium");
  client.session.update({ token: "lapsed" });
  await chat.send("More magnesium");
  expect(textsOf(chat)).toEqual(["More magnesium", ANSWER]);
});

test("a waiting chat follows what is written elsewhere, and the answer after the wait", async () => {
  const client = shop.connect();
  const [here, elsewhere] = [startChat(client), startChat(client)];
  await Promise.all([here.requestPerson(), here.requestPerson()]);
  expect(here.getSnapshot()).toMatchObject({ state: "waiting", messages: [{ role: "system" }] });
  await elsewhere.send("Anyone there?");
  await elsewhere.stopWaiting();
  for (const chat of [here, elsewhere]) {
    await expect.poll(() => textsOf(chat).at(-1), PATIENTLY).toBe(ANSWER);
    expect(chat.getSnapshot()).toMatchObject({ state: "ai", reply: null, messages: { length: 4 } });
  }
  expect(await client.listConversations()).toHaveLength(1);
});

test("a turn that staff take over is no failure, and their typing lapses", async () => {
  const staff = new Staffer(shop.server.url, await addStaff(shop.server, "mei", "acme", "support"));
  const chat = startChat();
  shop.provider.play(RAMBLER);
  const turn = chat.send("magnesium");
  await expect.poll(() => chat.getSnapshot().reply?.text, PATIENTLY).toBeTruthy();
  const id = chat.getSnapshot().conversationId;
  await staff.reply(id, "Hello");
  await turn;
  const { state, reply, messages } = chat.getSnapshot();
  expect([state, reply]).toEqual(["human", null]);
  expect(messages.map(({ status, author }) => [status, author])).toEqual([
    [undefined, undefined],
    [undefined, "mei"],
  ]);

  const isTyping = () => chat.getSnapshot().staffTyping;
  const type = () => staff.call(`/conversations/${id}/typing`, {}).then(isTyping);
  await expect.poll(type, { ...PATIENTLY, interval: 300 }).toBe(true);
  await expect.poll(isTyping, PATIENTLY).toBe(false);
});

test("a shopper's data can be read, changed and erased, with no visitor started for it", async () => {
  const chat = startChat();
  const { client } = chat;
  expect([await getFacts(client), await exportData(client)]).toEqual([[], null]);
  await eraseData(chat);
  expect(client.session.stored().token).toBeUndefined();

  await chat.send("I am allergic to soy. I take warfarin.");
  expect(chat.getSnapshot().context?.layer).toBe("full");
  const [allergy] = await getFacts(client);
  expect(await removeFact(client, allergy.id)).toMatchObject([{ kind: "medicine" }]);
  expect(await exportData(client)).toMatchObject({ removedFacts: [{ subject: "soy" }] });
  await eraseData(chat);
  expect([textsOf(chat), client.session.stored().token]).toEqual([[], undefined]);
});
