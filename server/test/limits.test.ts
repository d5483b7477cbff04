import { randomUUID } from "node:crypto";
import { Shopper, startAskshelf } from "@askshelf/testkit";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { refusal } from "./catalogs.ts";

let server, shopper;
beforeAll(async () => {
  server = await startAskshelf();
  await server.addShop("acme");
});
beforeEach(async () => {
  await server.installation.query("delete from rate_counters");
  shopper = await Shopper.arrive(server.url, "acme");
});
afterAll(() => server.stop());

const askTimes = async (asker, times) => {
  for (let count = 0; count < times; count++) await asker.ask("hi");
};

test("a message has at most 4,000 characters, however many bytes they take", async () => {
  expect((await shopper.ask("𠮷".repeat(4000))).at(-1).type).toBe("done");
  expect(await refusal(shopper.send("a".repeat(4001)))).toEqual([400, "message_too_long"]);
  expect(await refusal(shopper.send("a".repeat(200_000)))).toEqual([413, "too_large"]);
  expect((await shopper.conversation()).messages).toHaveLength(2);
});

test("bad requests get a clear error and store nothing", async () => {
  const post = (body) => shopper.request(`${shopper.path}/messages`, { body });
  for (const body of [{}, null, { id: "1", text: "Hi" }, { id: randomUUID(), text: " \n" }]) {
    expect(await refusal(post(body))).toEqual([400, "invalid_request"]);
  }
  for (const path of ["/v1/conversations/1", "/v1/shops/no%00pe/search?q=a", "/nowhere"]) {
    expect(await refusal(shopper.request(path))).toEqual([404, "not_found"]);
  }
  expect(await refusal(shopper.request("/v1/shops/%zz"))).toEqual([400, "invalid_request"]);
  expect((await shopper.conversation()).messages).toEqual([]);
});

test("text stays text, whatever it holds", async () => {
  const text = "'); drop table messages; --\n\nevent: done\ndata: {}\n\n<script>";
  expect((await shopper.ask(text))[0].message.text).toBe(text);

  const id = randomUUID();
  for (const _ of [1, 2]) {
    expect((await shopper.ask("a\0b\ud800", id))[0].message.text).toBe("a\uFFFDb\uFFFD");
  }
});

test("a visitor may send 20 messages a minute", async () => {
  await askTimes(shopper, 20);
  const refused = await shopper.send("hi");
  expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
  expect(await refusal(refused)).toEqual([429, "rate_limited"]);
  expect((await shopper.conversation()).messages).toHaveLength(40);
  // Or one visitor could use up the limit of everyone at the address.
  const atAddress = "select count from rate_counters where key like 'messagesPerAddress%'";
  expect(await server.installation.query(atAddress)).toEqual([{ count: 20 }]);

  await askTimes(await Shopper.arrive(server.url, "acme"), 1);
  await server.installation.query("update rate_counters set resets_at = now()");
  await askTimes(shopper, 1);
});

test("new visitors or a forged header do not get an address past its limit", async () => {
  for (let count = 0; count < 6; count++) {
    await askTimes(await Shopper.arrive(server.url, "acme"), 20);
    // A slow machine may need more than the window's minute for them all.
    await server.installation.query("update rate_counters set resets_at = now() + '1 minute'");
  }
  const forged = shopper.request(`${shopper.path}/messages`, {
    body: { id: randomUUID(), text: "hi" },
    headers: { "x-forwarded-for": "203.0.113.9" },
  });
  expect(await refusal(forged)).toEqual([429, "rate_limited"]);
});

test("the limits can be turned off", async () => {
  await server.restart({ ASKSHELF_RATE_LIMIT: "off" });
  await askTimes(shopper, 21);
  expect((await shopper.conversation()).messages).toHaveLength(42);
});
