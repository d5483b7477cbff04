import {
  addStaff,
  eventsOf,
  readUntil,
  Shopper,
  STILL_WRITING,
  Staffer,
  startAskshelf,
  startProvider,
} from "@askshelf/testkit";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { SMALLEST_CALL } from "../src/spend/cap-status.ts";
import { bodyOf, HEALTH, ownerOf } from "./catalogs.ts";
import { eventually } from "./desk.ts";

const usage = {
  prompt_tokens: 1000,
  completion_tokens: 500,
  prompt_tokens_details: { cached_tokens: 400 },
};
const CALL = 1500;

let provider, server, owner, env;
beforeAll(async () => {
  provider = await startProvider();
  env = { ...provider.env, ASKSHELF_CHAT_PRICES: "2, 0.5, 8" };
  server = await startAskshelf({ env });
  await server.addShop("acme", { csv: HEALTH });
  owner = await ownerOf(server, "acme");
});
beforeEach(async () => {
  provider.play(() => ({ text: "Hello.", usage }));
  await server.installation.query("truncate spend_counters, model_calls, tallies, rate_counters");
});
afterAll(async () => {
  await provider.close();
  await server.stop();
});

const arrive = (at = server) => Shopper.arrive(at.url, "acme");
const channelOf = async (shopper) => (await shopper.ask("zinc")).at(-1).message.channel;

test("tokens, cache hits and cost are stored for each call", async () => {
  await channelOf(await arrive());
  await channelOf(await arrive());
  expect((await bodyOf(owner("GET", "/spend"))).days).toMatchObject([
    { calls: 2, inputTokens: 2000, cachedTokens: 800, outputTokens: 1000, cost: 0.0108 },
  ]);
  expect(await server.installation.succeed(["spend", "--shop", "acme"])).toMatch(
    /cost 0.0108.*ASKSHELF_CHAT_PRICES.*in the currency of those prices/s,
  );
});

test("each command says that the cap is reached, and when it resets", async () => {
  const run = (...args) => server.installation.run(args, env);
  const ofShop = async (...args) => (await run(...args, "--shop", "acme")).stdout;
  const leave = (tokens) =>
    server.installation.query("update spend_counters set tokens = $1 where spender = 'shop'", [
      200_000 - tokens,
    ]);
  const doctor = () => {
    provider.play([{ calls: [{ name: "search_products", arguments: { query: "tea" } }] }]);
    return run("doctor");
  };
  await channelOf(await arrive());
  expect(await ofShop("channel", "cap", "200000")).toContain("has room: 1,500 of 200,000");
  expect(await doctor()).toMatchObject({ code: 0, stdout: expect.stringMatching(/^ok +cap/m) });

  await leave(20_000);
  expect(await doctor()).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^warn cap +acme: .*has little room/m),
  });

  // The most room that is called "reached" must really be too little.
  await leave(SMALLEST_CALL - 1);
  expect(await channelOf(await arrive())).toBe("offline");
  const reached = /is reached: [\d,]+ of 200,000.*resets at 00:00 UTC, in \d+ h \d+ min/;
  expect(await ofShop("channel", "show")).toMatch(reached);
  expect(await ofShop("spend")).toMatch(reached);
  expect((await run("ask", "zinc", "--shop", "acme")).stderr).toMatch(reached);
  expect(await doctor()).toMatchObject({ code: 1, stdout: expect.stringMatching(reached) });

  expect(await ofShop("channel", "cap", "1000")).toMatch(/is reached.*too small on any day/);
  await ofShop("channel", "use", "offline");
  expect((await doctor()).code).toBe(0);
  await ofShop("channel", "rollback");

  await server.installation.query("update spend_counters set day = day - 1");
  expect(await ofShop("channel", "cap", "50000")).toMatch(/has room: 0 of.*visitor gets 2,500/);
});

test("one visitor gets a twentieth of the day, one address a fifth, then offline answers", async () => {
  await owner("PUT", "/channel", { dailyTokens: 200_000 });
  const callsUntilOffline = async () => {
    const shopper = await arrive();
    const before = provider.requests.length;
    while ((await channelOf(shopper)) === "production");
    return provider.requests.length - before;
  };

  const first = await callsUntilOffline();
  expect(first).toBeGreaterThan(1);
  expect(first * CALL).toBeLessThanOrEqual(10_000);
  while ((await callsUntilOffline()) > 0);
  expect(provider.requests.length).toBeGreaterThan(first * 3);
  expect(provider.requests.length * CALL).toBeLessThanOrEqual(40_000);
});

test("an address's cap holds for the answer that is owed when a handoff ends", async () => {
  const query = (statement) => server.installation.query(statement);
  const ann = new Staffer(server.url, await addStaff(server, "ann", "acme", "support"));
  const handoff = (shopper, method) =>
    shopper.request(`${shopper.path}/handoff`, { method, body: {} });
  const [leaves, lapses, released] = await Promise.all([arrive(), arrive(), arrive()]);

  provider.play([{ text: [STILL_WRITING] }]);
  const events = eventsOf(await leaves.send("zinc"));
  await eventually(() => expect(provider.requests).toHaveLength(1));
  await handoff(leaves, "POST");
  await readUntil(events);
  await handoff(lapses, "POST");
  await ann.reply(released.conversationId, "Can I help?");
  await Promise.all([lapses.ask("zinc"), released.ask("zinc")]);

  provider.play(() => ({ text: "Hello.", usage }));
  await query("update spend_counters set tokens = 1e9 where spender like 'address %'");
  await handoff(leaves, "DELETE");
  await ann.call(`/conversations/${released.conversationId}/release`, {});
  await query("update conversations set waiting_until = now() where state = 'waiting'");
  for (const shopper of [leaves, lapses, released]) {
    await eventually(async () =>
      expect((await shopper.conversation()).messages.at(-1).channel).toBe("offline"),
    );
  }
  expect(await query("select from handoffs where address is not null")).toEqual([]);
});

test("the shop's cap holds under concurrent turns on two instances", async () => {
  const unlimited = { ...env, ASKSHELF_RATE_LIMIT: "off" };
  await server.restart(unlimited);
  const second = await startAskshelf({ env: unlimited, installation: server.installation });
  await owner("PUT", "/channel", { dailyTokens: 15_000 });

  const shoppers = await Promise.all(
    Array.from({ length: 30 }, (_, n) => arrive(n % 2 ? server : second)),
  );
  const channels = await Promise.all(shoppers.map(channelOf));
  const paid = channels.filter((channel) => channel === "production").length;
  expect(paid).toBeGreaterThan(0);
  expect(paid * CALL).toBeLessThanOrEqual(15_000);
  expect(provider.requests).toHaveLength(paid);
  expect(await server.installation.query("select tokens::integer from spend_counters")).toEqual([
    { tokens: paid * CALL },
  ]);
  await second.stop();
});
