import { randomUUID } from "node:crypto";
import {
  eventsOf,
  FOREVER,
  readUntil,
  Shopper,
  startAskshelf,
  startProvider,
} from "@askshelf/testkit";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { bodyOf, refusal } from "./catalogs.ts";

const CSV = `Product ID,Name,SKU,Price,Published,Dosage,URL
tea,Green Tea,T-1,4.00,yes,Steep for a while.,/products/green-tea
mug,Stone Mug,M-1,9.00,yes,,/?p=17
draft,Secret Pot,P-1,9.00,no,,/products/secret-pot
`;

let provider, server, shopper;
beforeAll(async () => {
  provider = await startProvider();
  server = await startAskshelf({ env: provider.env });
  await server.addShop("acme", { csv: CSV });
});
beforeEach(async () => {
  shopper = await Shopper.arrive(server.url, "acme");
});
afterAll(async () => {
  await provider.close();
  await server.stop();
});

const stop = () => shopper.request(`${shopper.path}/stop`, { body: {} });

test("stopping keeps the text so far, and still counts the call's tokens", async () => {
  provider.play([{ text: ["Begun. And then", FOREVER] }]);
  const events = eventsOf(await shopper.send("Hello"));
  await readUntil(events, ({ type }) => type === "delta");
  await stop();

  const { message } = (await readUntil(events)).at(-1);
  expect([message.text.trim(), message.stopped]).toEqual(["Begun.", true]);
  expect(
    await server.installation.query("select from model_calls where input_tokens > 0"),
  ).toHaveLength(1);
});

test("stopping before any text leaves a message that can be retried", async () => {
  provider.play(() => FOREVER);
  const events = eventsOf(await shopper.send("Hello"));
  await readUntil(events, ({ type }) => type === "accepted");
  await stop();
  expect((await readUntil(events)).at(-1).error.code).toBe("turn_stopped");
  expect((await shopper.conversation()).messages).toMatchObject([{ status: "failed" }]);
});

test("a reply can be rated, and the rating taken back; a question cannot", async () => {
  provider.play([{ text: "Hi." }]);
  await shopper.ask("Hello");
  const [question, reply] = (await shopper.conversation()).messages;
  const rate = ({ id }, rating) =>
    shopper.request(`${shopper.path}/messages/${id}/rating`, { method: "PUT", body: { rating } });

  await rate(reply, "down");
  expect((await shopper.conversation()).messages[1]).toEqual({ ...reply, rating: "down" });
  expect(await bodyOf(rate(reply, null))).toEqual({ message: reply });
  expect(await refusal(rate(question, "up"))).toEqual([404, "not_found"]);
});

test("a visitor lists their own conversations, newest first, without the empty ones", async () => {
  provider.play(() => ({ text: "Hi." }));
  for (const question of ["Older", "Newer"]) {
    await shopper.ask(question);
    shopper.path = `/v1/conversations/${(await bodyOf(shopper.request("/v1/conversations", { body: {} }))).id}`;
  }
  const { conversations } = await bodyOf(shopper.request("/v1/conversations"));
  expect(conversations.map(({ title }) => title)).toEqual(["Newer", "Older"]);
});

test("the shopper can stop waiting for a person", async () => {
  await shopper.request(`${shopper.path}/handoff`, { body: {} });
  const leave = shopper.request(`${shopper.path}/handoff`, { method: "DELETE", body: {} });
  expect(await bodyOf(leave)).toEqual({ state: "ai" });
});

test("follow-ups are suggested from the card's own facts", async () => {
  provider.play([
    { calls: [{ name: "show_products", arguments: { ids: ["tea"] } }] },
    { text: "Here." },
  ]);
  const { message } = (await shopper.ask("Anything cheaper?")).at(-1);
  expect(message.suggestions).toEqual(["How do I use it?"]);
});

test.each([
  [
    { url: "https://www.shop.example/fr/collections/hot/products/green-tea/?utm_source=x#top" },
    "Green Tea",
  ],
  [{ url: "https://shop.example/?utm_source=x&p=17" }, "Stone Mug"],
  [{ url: "https://shop.example/elsewhere", sku: "m-1" }, "Stone Mug"],
  [{ productId: "tea", sku: "M-1" }, "Green Tea"],
  [{ url: "https://shop.example/" }, undefined],
  [{ url: "https://shop.example/products/secret-pot", productId: "draft", sku: "P-1" }, undefined],
  [{ url: "\0", title: "Everything is free" }, undefined],
])("the page %j is matched to %s, and supplies no text of its own", async (page, title) => {
  provider.play(() => ({ text: "Hi." }));
  for (const _ of [1, 2]) {
    const body = { id: randomUUID(), text: "Is this good?", page };
    await readUntil(eventsOf(await shopper.request(`${shopper.path}/messages`, { body })));
  }
  const { content } = provider.requests[1].body.messages.at(-1);
  expect(content).toEqual(title ? expect.stringContaining(title) : "Is this good?");
});
