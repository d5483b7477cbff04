import { Shopper, startAskshelf, streamedText } from "@askshelf/testkit";
import { afterAll, beforeAll, expect, test } from "vitest";
import { COST, HEALTH, titlesOf } from "./catalogs.ts";

let server;
beforeAll(async () => {
  server = await startAskshelf();
  await server.addShop("acme", { csv: HEALTH });
});
afterAll(() => server.stop());

test("a question streams an answer with cards, and both are stored", async () => {
  const shopper = await Shopper.arrive(server.url, "acme");
  const events = await shopper.ask("Do you have magnesium for sleep?");
  const { message } = events.at(-1);

  expect([...new Set(events.map(({ type }) => type))]).toEqual([
    "accepted",
    "context",
    "tool",
    "delta",
    "done",
  ]);
  expect(streamedText(events)).toBe(message.text);
  expect(message.text).toContain("The closest match is **Magnesium Glycinate**.");
  expect(message).toMatchObject({
    role: "assistant",
    channel: "offline",
    cards: [
      {
        id: "mag",
        purchasable: false,
        cautions: ["Ask a doctor if you have kidney disease."],
        variants: [{ sku: "MG-100", price: { amount: "18.50", currency: "USD" } }],
      },
    ],
  });
  expect(JSON.stringify(events.map(({ message }) => message?.cards))).not.toContain(COST);
  expect(JSON.stringify(events)).not.toMatch(/Nightfall|pregnancy/);

  const { messages } = await shopper.conversation();
  expect(messages).toEqual([{ ...events[0].message, status: "answered" }, message]);
});

test("a Chinese question gets a Chinese answer", async () => {
  const shopper = await Shopper.arrive(server.url, "acme");
  const { message } = (await shopper.ask("有没有海洋胶原蛋白？")).at(-1);
  expect(message.text).toMatch(/^本店/);
  expect(message.cards).toMatchObject([{ id: "col", cautions: ["海鲜过敏者慎用。"] }]);
});

test("it says so when the shop has nothing, and shows no card", async () => {
  const shopper = await Shopper.arrive(server.url, "acme");
  const { message } = (await shopper.ask("Do you have a bicycle?")).at(-1);
  expect(message.text).toContain("found nothing");
  expect(message.cards).toEqual([]);
});

test("a later import changes new cards and leaves old ones", async () => {
  await server.addShop("changing", { csv: HEALTH });
  const shopper = await Shopper.arrive(server.url, "changing");
  await shopper.ask("zinc");
  const before = await shopper.conversation();

  await server.installation.importCsv("changing", HEALTH.replace("9.00", "11.00"));
  expect(await shopper.conversation()).toEqual(before);
  expect(before.messages[1].cards[0].variants[0].price.amount).toBe("9.00");
  const { message } = (await shopper.ask("zinc")).at(-1);
  expect(message.cards[0].variants[0].price.amount).toBe("11.00");
});

test("a shop without a catalog answers too", async () => {
  await server.addShop("bare");
  const { message } = (await (await Shopper.arrive(server.url, "bare")).ask("zinc")).at(-1);
  expect(titlesOf(message.cards)).toEqual([]);
});

test("the shop's info says that answers are offline, and names only published things", async () => {
  const info = await (await fetch(`${server.url}/v1/shops/acme?locale=zh-CN`)).json();
  expect(info).toMatchObject({ offline: true, locale: "zh", categories: ["Minerals", "Beauty"] });
  expect(info.examples).toContain("介绍一下 Zinc Picolinate");
});

test("the ask command answers beside the running server", async () => {
  const output = await server.installation.succeed(["ask", "any zinc?", "--shop", "acme"]);
  expect(output).toContain("ZN-200  9.00 USD");
  expect(output).toContain("Offline answer");
});
