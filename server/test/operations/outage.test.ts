import { randomUUID } from "node:crypto";
import {
  findPostgres,
  Installation,
  queryOnce,
  Shopper,
  startAskshelf,
  startPostgres,
} from "@askshelf/testkit";
import pg from "pg";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { HEALTH, ownerOf } from "../catalogs.ts";
import { eventually } from "../desk.ts";

const ORIGIN = "https://shop.example";
const UNAVAILABLE = { status: 503, code: "unavailable", retryAfter: "2" };

async function summaryOf(request) {
  const response = await request;
  const { error } = await response.json();
  const retryAfter = response.headers.get("retry-after");
  return { status: response.status, code: error?.code, retryAfter };
}

describe.runIf(findPostgres())("when PostgreSQL is down", () => {
  let postgres, installation, server, owner;
  beforeAll(async () => {
    postgres = await startPostgres(findPostgres());
    installation = await Installation.create({ env: { DATABASE_URL: postgres.url }, blank: true });
    server = await startAskshelf({ installation });
    await server.addShop("acme", { csv: HEALTH, origin: ORIGIN });
    owner = await ownerOf(server, "acme");
  });
  beforeEach(async () => {
    await queryOnce(postgres.url, "select").catch(() => postgres.resume());
    await eventually(async () => expect((await fetch(`${server.url}/readyz`)).status).toBe(200));
  });
  afterAll(async () => {
    await installation.remove();
    await postgres.stop();
  });

  test("every route answers 503 with Retry-After, until it is back", async () => {
    const { token } = await Shopper.arrive(server.url, "acme");
    const { paths } = await (await fetch(`${server.url}/openapi.json`)).json();
    await postgres.halt();

    const routes = Object.entries({ ...paths, "/chat/{shop}": { get: {} } })
      .filter(([pattern]) => /^\/(v1|chat)\//.test(pattern))
      .flatMap(([pattern, methods]) => Object.keys(methods).map((method) => [method, pattern]));
    expect(routes.length).toBeGreaterThan(100);
    for (const [method, pattern] of routes) {
      const path = pattern.replace("{shop}", "acme").replace(/\{\w+\}/g, () => randomUUID());
      const body = pattern.endsWith("/login")
        ? { username: "ann", password: "a long password" }
        : {};
      const request = fetch(`${server.url}${path}?q=zinc`, {
        method: method.toUpperCase(),
        headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
        body: method === "get" ? undefined : JSON.stringify(body),
      });
      expect.soft(await summaryOf(request), `${method} ${pattern}`).toEqual(UNAVAILABLE);
    }

    await postgres.resume();
    expect((await fetch(`${server.url}/v1/shops/acme`)).status).toBe(200);
  });

  test("a shop's page can read the refusal", async () => {
    await postgres.halt();
    const preflight = await fetch(`${server.url}/v1/conversations`, {
      method: "OPTIONS",
      headers: { origin: ORIGIN, "access-control-request-method": "POST" },
    });
    expect([preflight.status, preflight.headers.get("access-control-max-age")]).toEqual([204, "0"]);

    const { status, headers } = await fetch(`${server.url}/v1/shops/acme`, {
      headers: { origin: ORIGIN },
    });
    expect([status, headers.get("access-control-allow-origin")]).toEqual([503, "*"]);
    expect(headers.get("access-control-expose-headers")).toContain("retry-after");
  });

  test.each([{ crash: false }, { crash: true }])(
    "requests and imports that it cuts off get the same (crash: $crash)",
    async (how) => {
      const blocker = new pg.Client(postgres.url).on("error", () => {});
      await blocker.connect();
      await blocker.query("begin; lock visitors, catalog_versions in exclusive mode");
      const summaries = Promise.all([
        summaryOf(new Shopper(server.url).request("/v1/shops/acme/visitors", { body: {} })),
        summaryOf(owner("POST", "/catalog/imports", HEALTH.replace("18.50", "19.50"))),
      ]);
      const blocked = `
        select distinct relation from pg_locks
        where not granted and relation in ('visitors'::regclass, 'catalog_versions'::regclass)`;
      await eventually(async () => expect(await queryOnce(postgres.url, blocked)).toHaveLength(2));
      await postgres.halt(how);
      expect(await summaries).toEqual([UNAVAILABLE, UNAVAILABLE]);
    },
  );
});
