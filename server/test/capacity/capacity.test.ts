import { randomUUID } from "node:crypto";
import { connect } from "node:net";
import { setImmediate } from "node:timers/promises";
import { createClient } from "@askshelf/sdk";
import { eventsOf, readUntil, Shopper, startAskshelf, startProvider } from "@askshelf/testkit";
import Fastify from "fastify";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { Capacity } from "../../src/capacity/capacity.ts";
import { Pressure } from "../../src/capacity/pressure.ts";
import { MOST_WAITING, shedRequests } from "../../src/capacity/shed-requests.ts";
import { openDatabase } from "../../src/database/open-database.ts";
import { replyWithError } from "../../src/http/error-replies.ts";
import { MOST_UNSENT, streamEvents } from "../../src/http/event-stream.ts";
import { refusal } from "../catalogs.ts";

const takeAll = (capacity, shop) => {
  const seats = [];
  for (let seat = capacity.take(shop); seat; seat = capacity.take(shop)) seats.push(seat);
  return seats;
};

describe("seats", () => {
  test("a lone shop may take them all, and gives up half to another that wants them", () => {
    const capacity = new Capacity(40, { isHigh: () => false });
    const big = takeAll(capacity, "big");
    expect(big).toHaveLength(40);
    const small = takeAll(capacity, "small");
    for (let ended = 0; ended < 200; ended++) {
      big.shift()();
      small.push(...takeAll(capacity, "small"));
      big.push(...takeAll(capacity, "big"));
      expect(big.length + small.length).toBeLessThanOrEqual(50);
    }
    expect(small.length).toBeGreaterThanOrEqual(20);
    expect(big.length).toBeGreaterThanOrEqual(10);
  });

  test("while the database is behind, a few turns run, and then only those of a shop below its share", () => {
    const capacity = new Capacity(1000, new Pressure({ backlog: () => ({ milliseconds: 5000 }) }));
    expect(takeAll(capacity, "big")).toHaveLength(50);
    expect(capacity.take("small")).toBeDefined();
  });
});

function pretendClock() {
  const clock = { now: 0 };
  const spy = vi.spyOn(performance, "now").mockImplementation(() => clock.now);
  onTestFinished(() => spy.mockRestore());
  return clock;
}

test("pressure is high while the event loop has not rested for a while", async () => {
  const clock = pretendClock();
  const pressure = new Pressure({ backlog: () => ({ milliseconds: 0 }) });
  const isHighAfter = (milliseconds) => {
    clock.now += milliseconds;
    return pressure.isHigh();
  };
  expect([0, 800, 800].map(isHighAfter)).toEqual([false, false, true]);
  await vi.waitFor(() => expect(isHighAfter(400)).toBe(false), 20_000);
});

test("once the server has caught up, a flood gets its seats back slowly", () => {
  const clock = pretendClock();
  let isBehind = true;
  const capacity = new Capacity(1000, { isHigh: () => isBehind });
  expect(takeAll(capacity, "big")).toHaveLength(50);
  isBehind = false;
  clock.now += 1000;
  expect(takeAll(capacity, "big")).toHaveLength(5);
  clock.now += 60_000;
  expect(takeAll(capacity, "big")).toHaveLength(945);
});

test("a server that stays behind gives up seats gradually, however many turns have ended", () => {
  const clock = pretendClock();
  let isBehind = false;
  const capacity = new Capacity(1000, { isHigh: () => isBehind });
  const seats = Array.from({ length: 400 }, () => capacity.take("big"));
  isBehind = true;
  expect(capacity.take("big")).toBeUndefined();
  clock.now += 2000;
  for (const free of seats.splice(100)) free();
  expect(seats.length + takeAll(capacity, "big").length).toBe(Math.floor(400 * 0.85 ** 2));
});

describe("a full server", () => {
  let provider, server;
  beforeAll(async () => {
    provider = await startProvider();
    const env = { ...provider.env, ASKSHELF_MAX_TURNS: "2", ASKSHELF_RATE_LIMIT: "off" };
    server = await startAskshelf({ env });
    await server.addShop("big");
    await server.addShop("small");
  });
  afterAll(() => Promise.all([server.stop(), provider.close()]));

  const arrive = (shop = "big") => Shopper.arrive(server.url, shop);

  /** Takes every seat with a turn that lasts until `release`. */
  async function fill() {
    let letGo;
    const held = new Promise((resolve) => {
      letGo = resolve;
    });
    provider.play(({ body }) => ({
      text: body.messages.at(-1).content === "Hold on" ? [held, "Hello."] : "Hello.",
    }));
    const holders = [await arrive(), await arrive()];
    const id = randomUUID();
    const responses = await Promise.all(holders.map((holder) => holder.send("Hold on", id)));
    const release = async () => {
      letGo();
      return Promise.all(responses.map((response) => readUntil(eventsOf(response))));
    };
    return { holder: holders[0], id, release };
  }

  test("refuses a new turn unstored, and still serves another shop, a rejoin and a person's chat", async () => {
    const { holder, id, release } = await fill();
    const late = await arrive();
    const refused = await late.send("Hi");
    expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
    expect(await refusal(refused)).toEqual([503, "unavailable"]);
    expect((await late.conversation()).messages).toEqual([]);

    expect((await (await arrive("small")).ask("Hi")).at(-1).type).toBe("done");
    const rejoined = eventsOf(await holder.send("Hold on", id));
    await late.request(`${late.path}/handoff`, { body: {} });
    expect(await late.ask("Hi")).toMatchObject([{ type: "accepted", state: "waiting" }]);

    const ends = [...(await release()), await readUntil(rejoined)];
    expect(ends.map((events) => events.at(-1).type)).toEqual(["done", "done", "done"]);
  });

  test("loses no seat to a message that is refused or begins no turn", async () => {
    provider.play(() => ({ text: "Hello." }));
    const [shopper, id] = [await arrive(), randomUUID()];
    for (const _ of [1, 2, 3]) {
      expect(await refusal(shopper.send("a".repeat(4001)))).toEqual([400, "message_too_long"]);
      await shopper.ask("Hi", id);
    }
    expect((await shopper.ask("Hi")).at(-1).type).toBe("done");
  });

  test("is asked again by the SDK, and stores the message once", async () => {
    const { release } = await fill();
    const statuses = [];
    const client = createClient({
      server: server.url,
      shop: "big",
      async fetch(url, init) {
        const response = await fetch(url, init);
        if (url.endsWith("/messages")) statuses.push(response.status);
        if (response.status === 503) await release();
        return response;
      },
    });
    const conversation = await client.createConversation();
    for await (const _ of client.send(conversation, "Hi"));
    expect(statuses).toEqual([503, 200]);
    const { messages } = await client.getConversation(conversation);
    expect(messages.map(({ text }) => text)).toEqual(["Hi", "Hello."]);
  });

  test("turns requests away while too many wait for the database, and then recovers", async () => {
    const db = await openDatabase({ dataDir: server.installation.dataDir });
    const api = Fastify().setErrorHandler(replyWithError);
    shedRequests(api, db);
    api.get("/v1/work", () => db.query("select"));

    let letGo;
    const held = new Promise((resolve) => {
      letGo = resolve;
    });
    const waiting = [db.transaction(() => held)];
    while (db.backlog().count < MOST_WAITING) {
      for (let count = 0; count < 100; count++) waiting.push(db.query(""));
      await setImmediate();
    }
    waiting.push(...Array.from({ length: 100 }, () => db.query("")));
    const refused = await api.inject("/v1/work");
    expect([refused.statusCode, "retry-after" in refused.headers]).toEqual([503, true]);

    letGo();
    await Promise.all(waiting);
    expect((await api.inject("/v1/work")).statusCode).toBe(200);
    await db.close();
  });
});

test("a reader that stalls is cut off before the server hoards its events", async () => {
  const event = { type: "delta", text: "x".repeat(50_000) };
  const api = Fastify({ forceCloseConnections: true });
  const outcome = new Promise((resolve) => {
    api.get("/", (_, reply) =>
      streamEvents(reply, async (stream) => {
        let most = 0;
        for (let sent = 0; sent < 2000 && !stream.closed.aborted; sent++) {
          stream.send(event);
          most = Math.max(most, reply.raw.writableLength);
          await setImmediate();
        }
        resolve({ most, isClosed: stream.closed.aborted });
      }),
    );
  });
  const { port } = new URL(await api.listen({ host: "127.0.0.1", port: 0 }));
  const reader = connect(port, "127.0.0.1").pause();
  reader.on("error", () => {}).write("GET / HTTP/1.1\r\nHost: localhost\r\n\r\n");

  const { most, isClosed } = await outcome;
  expect(isClosed).toBe(true);
  expect(most).toBeLessThan(MOST_UNSENT + 2 * event.text.length);
  reader.destroy();
  await api.close();
});
