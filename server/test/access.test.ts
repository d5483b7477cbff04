import { randomUUID } from "node:crypto";
import { Shopper, startAskshelf } from "@askshelf/testkit";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { HEALTH, refusal } from "./catalogs.ts";

let server;
beforeAll(async () => {
  server = await startAskshelf();
  await server.addShop("acme", { origin: "https://acme.example", csv: HEALTH });
  await server.addShop("rival", { origin: "https://rival.example" });
});
afterAll(() => server.stop());

const everyUseOf = (path, caller) => [
  caller.request(path),
  caller.request(`${path}/events`),
  caller.request(`${path}/messages`, { body: { id: randomUUID(), text: "Hello" } }),
  caller.request(`${path}/handoff`, { body: {} }),
  caller.request(`${path}/handoff`, { method: "DELETE", body: {} }),
  caller.request(`${path}/stop`, { body: {} }),
  caller.request(`${path}/messages/${randomUUID()}/rating`, {
    method: "PUT",
    body: { rating: "up" },
  }),
];

describe("a conversation", () => {
  test.each(["acme", "rival"])("is closed to another visitor of %s", async (shop) => {
    const owner = await Shopper.arrive(server.url, "acme");
    await owner.ask("zinc");
    const before = await owner.conversation();

    for (const use of everyUseOf(owner.path, await Shopper.arrive(server.url, shop))) {
      expect(await refusal(use)).toEqual([404, "not_found"]);
    }
    expect(await owner.conversation()).toEqual(before);
  });

  test("needs a token that is known and has not lapsed", async () => {
    const owner = await Shopper.arrive(server.url, "acme");
    await server.installation.query("update visitor_tokens set expires_at = now()");
    for (const token of [owner.token, "", "made-up"]) {
      owner.token = token;
      for (const use of everyUseOf(owner.path, owner)) {
        expect(await refusal(use)).toEqual([401, "unauthorized"]);
      }
    }
  });

  test("keeps its messages apart from another's with the same id", async () => {
    const id = randomUUID();
    const [one, two] = await Promise.all([1, 2].map(() => Shopper.arrive(server.url, "acme")));
    await one.ask("zinc", id);
    expect((await two.ask("magnesium", id)).at(-1).message.cards[0].id).toBe("mag");
  });
});

describe("an origin", () => {
  const allowed = (response) => response.headers.get("access-control-allow-origin");
  const usesFrom = async (origin) => {
    const shopper = await Shopper.arrive(server.url, "acme");
    const headers = { origin };
    return Promise.all([
      shopper.request("/v1/shops/acme", { headers }),
      shopper.request("/v1/shops/acme/search?q=zinc", { headers }),
      shopper.request("/v1/shops/acme/visitors", { headers, body: {} }),
      shopper.request("/v1/conversations", { headers, body: {} }),
      shopper.request(shopper.path, { headers }),
      shopper.request(`${shopper.path}/messages`, {
        headers,
        body: { id: randomUUID(), text: "Hi" },
      }),
    ]);
  };

  test("on the shop's list, or the server's own, is let in", async () => {
    for (const origin of ["https://acme.example", server.url]) {
      for (const response of await usesFrom(origin)) {
        expect([response.status, allowed(response)]).toEqual([200, origin]);
      }
    }
  });

  test.each(["https://rival.example", "https://acme.example.net", "http://acme.example", "null"])(
    "such as %s is refused",
    async (origin) => {
      for (const response of await usesFrom(origin)) {
        expect(allowed(response)).toBeNull();
        expect(await refusal(response)).toEqual([403, "origin_not_allowed"]);
      }
    },
  );

  test("is checked in a preflight", async () => {
    const preflight = (origin) =>
      fetch(`${server.url}/v1/conversations`, {
        method: "OPTIONS",
        headers: { origin, "access-control-request-method": "POST" },
      });
    expect(allowed(await preflight("https://acme.example"))).toBe("https://acme.example");
    expect((await preflight("https://stranger.example")).status).toBe(403);
  });
});
