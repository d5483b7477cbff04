import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { get, request } from "node:http";
import {
  addStaff,
  eventsOf,
  findNginx,
  Installation,
  logIn,
  queryOnce,
  readUntil,
  Shopper,
  Staffer,
  startAskshelf,
  startNginx,
  startProvider,
  startSampleNginx,
} from "@askshelf/testkit";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { HEALTH, refusal } from "../catalogs.ts";
import { eventually } from "../desk.ts";
import { onHostedPostgres, POSTGRES } from "./databases.ts";

const SECRET = "zanzibar";
const METRICS_TOKEN = `${SECRET}-metrics-token`;
const ORIGIN = "https://shop.example";

let provider, installation, server;
beforeAll(async () => {
  provider = await startProvider();
  installation = await (POSTGRES ? onHostedPostgres() : Installation.create());
  const env = {
    ...provider.env,
    ASKSHELF_CHAT_KEY: `${SECRET}-key`,
    ASKSHELF_METRICS_TOKEN: METRICS_TOKEN,
    ASKSHELF_LOG_LEVEL: "debug",
    ASKSHELF_TRUST_PROXY: "127.0.0.1",
  };
  server = await startAskshelf({ installation, env });
  await server.addShop("acme", { csv: HEALTH });
});
afterAll(() => Promise.all([provider.close(), installation.remove()]));

const call = (path, headers) => fetch(server.url + path, { headers });
const statusOf = async (path) => (await call(path)).status;
const metrics = async () =>
  (await call("/metrics", { authorization: `Bearer ${METRICS_TOKEN}` })).text();
const logged = () =>
  server.output.split("\n").flatMap((line) => (line.startsWith("{") ? JSON.parse(line) : []));

test("metrics need their token, and count turns, streams and routes", async () => {
  expect(await statusOf("/metrics")).toBe(401);
  expect((await call("/metrics", { authorization: "Bearer wrong" })).status).toBe(401);

  provider.play([{ text: "Hello. How can I help?" }]);
  const shopper = await Shopper.arrive(server.url, "acme");
  await shopper.ask("Hi");
  await call(`/no/${SECRET}`);
  const leaving = new AbortController();
  await shopper.request(`${shopper.path}/events`, { signal: leaving.signal });

  const text = await metrics();
  for (const line of [
    'askshelf_turns_total{outcome="answered",channel="production"} 1',
    "askshelf_first_text_seconds_count 1",
    "askshelf_open_streams 1",
    'askshelf_http_requests_total{method="POST",route="/v1/conversations/:id/messages",status="200"} 1',
    'askshelf_http_requests_total{method="GET",route="unknown",status="404"} 1',
    "askshelf_outbox_backlog 0",
  ]) {
    expect(text.split("\n")).toContain(line);
  }
  expect(text).toMatch(/^askshelf_pool_connections [1-9]/m);
  expect(text).toMatch(/^process_resident_memory_bytes [1-9]/m);
  expect(text).not.toMatch(new RegExp(`${SECRET}|acme|${shopper.conversationId}`));
  leaving.abort();
  await eventually(async () => expect(await metrics()).toContain("askshelf_open_streams 0"));
});

test("the log names requests and conversations, and holds no secret and no shopper's words", async () => {
  const shopper = await Shopper.arrive(server.url, "acme");
  const echo = { error: { message: `Bad key ${SECRET}-key for ${SECRET}` } };
  provider.play(() => ({ error: { status: 401, body: echo } }));
  await shopper.ask(`I take ${SECRET}`);
  await logIn(server, SECRET, `${SECRET} password`);
  await call(`/v1/shops/acme/search?q=${SECRET}`, { cookie: SECRET, "x-request-id": SECRET });
  await call(`/v1/shops/${SECRET}`, { authorization: `Bearer ${SECRET}` });
  await shopper.request(`${shopper.path}/messages`, { body: { id: SECRET, text: SECRET } });
  expect((await call(`/%zz${SECRET}`)).headers.get("x-request-id")).toMatch(/^[\w-]{36}$/);

  // The database's own error quotes the text.
  await installation.query(
    "alter table messages add constraint odd check (text::int > 0) not valid",
  );
  const failed = await shopper.send(`My ${SECRET}\n    at ${SECRET} hurts`);
  await installation.query("alter table messages drop constraint odd");
  expect(failed.status).toBe(500);

  const ids = { request: failed.headers.get("x-request-id"), conversation: shopper.conversationId };
  await eventually(() =>
    expect(logged().filter((line) => line.request === ids.request)).toMatchObject([
      { ...ids, level: "error", err: { code: "22P02" } },
      { ...ids, level: "info", route: "/v1/conversations/:id/messages", status: 500 },
    ]),
  );
  expect(logged()).toContainEqual(
    expect.objectContaining({ conversation: ids.conversation, channel: "offline" }),
  );
  expect(server.output).toContain("answered 401");
  expect(server.output).not.toContain(SECRET);
  expect(server.output).not.toContain(shopper.token);
});

test("the database's word for a full disk reaches the caller and the log", async () => {
  await installation.query(`
    create function no_room() returns trigger language plpgsql as 'begin raise disk_full; end';
    create trigger no_room before insert on visitors execute function no_room()`);
  const refused = new Shopper(server.url).request("/v1/shops/acme/visitors", { body: {} });
  expect(await refusal(refused)).toEqual([507, "disk_full"]);
  await installation.query("drop function no_room cascade");
  await eventually(() => expect(server.output).toContain("The disk is full."));
});

test("staff pages send security headers", async () => {
  for (const page of ["/inbox", "/console", "/console/"]) {
    expect(Object.fromEntries((await call(page)).headers)).toMatchObject({
      "content-security-policy": expect.stringMatching(
        /default-src 'none'.*frame-ancestors 'none'/,
      ),
      "x-frame-options": "DENY",
      "x-content-type-options": "nosniff",
      "referrer-policy": "same-origin",
      "cache-control": "no-store",
    });
  }
});

test.runIf(findNginx())("the sample nginx streams, takes files and hides the metrics", async () => {
  const nginx = await startSampleNginx(server.url);
  onTestFinished(() => nginx.close());
  const headers = { authorization: `Bearer ${METRICS_TOKEN}` };
  for (const path of ["/metrics", "//metrics", "/%6detrics", "/v1/%2e%2e%2fmetrics"]) {
    expect((await fetch(nginx.url + path, { headers })).status).toBe(404);
  }

  await server.restart();
  let release;
  provider.play([{ text: ["Wait. Nearly", new Promise((go) => (release = go)), " there."] }]);
  const shopper = await Shopper.arrive(nginx.url, "acme");
  const events = eventsOf(await shopper.send("Hello"));
  await readUntil(events, ({ type }) => type === "delta");
  release();
  expect((await readUntil(events)).at(-1).message.text).toBe("Wait. Nearly there.");

  // Past nginx's default of 1 MB, and from the console's own origin.
  const ann = new Staffer(nginx.url, await addStaff(server, "ann", "acme", "owner"));
  const upload = await ann.request("/shops/acme/documents/terms?title=Terms", undefined, {
    method: "PUT",
    headers: { "content-type": "text/html", origin: nginx.url },
    body: `<!doctype html><!--${" ".repeat(1_500_000)}--><p>Delivery takes two days.</p>`,
  });
  expect(upload.status).toBe(200);
});

// Only Linux has the loopback addresses beyond 127.0.0.1 that stand for shoppers here.
describe.runIf(process.platform === "linux")("limits by address", () => {
  async function searchFrom(base, localAddress, forwarded) {
    const headers = forwarded ? { "x-forwarded-for": forwarded } : {};
    const sent = get(`${base}/v1/shops/acme/search?q=a`, { localAddress, headers, agent: false });
    return (await once(sent, "response"))[0].resume().statusCode;
  }
  async function useUp(...sender) {
    await installation.query("delete from rate_counters");
    expect(await searchFrom(...sender)).toBe(200);
    await installation.query("update rate_counters set count = 100000");
  }

  test.runIf(findNginx())("behind nginx each has its own, whatever header it forges", async () => {
    const appending = "proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;";
    for (const nginx of [
      await startNginx(server.url, appending),
      await startSampleNginx(server.url),
    ]) {
      onTestFinished(() => nginx.close());
      await useUp(nginx.url, "127.0.0.2");
      for (const forged of ["203.0.113.9", "127.0.0.1", "203.0.113.9, 127.0.0.1", "nonsense,"]) {
        expect(await searchFrom(nginx.url, "127.0.0.2", forged)).toBe(429);
      }
      expect(await searchFrom(nginx.url, "127.0.0.3", "127.0.0.2")).toBe(200);
    }
  });

  test("past the proxy, the header is not believed", async () => {
    await useUp(server.url, "127.0.0.2");
    expect(await searchFrom(server.url, "127.0.0.2", "203.0.113.9")).toBe(429);
  });

  test.each([
    ["2001:db8:0:1::1", "[2001:DB8::1:ffff:1:2:3]:443", "2001:db8:0:2::1"],
    ["203.0.113.9:50000", "::ffff:203.0.113.9", "::ffff:203.0.113.10"],
  ])("%s counts with %s, and apart from %s", async (first, same, other) => {
    await useUp(server.url, "127.0.0.1", first);
    expect(await searchFrom(server.url, "127.0.0.1", same)).toBe(429);
    expect(await searchFrom(server.url, "127.0.0.1", other)).toBe(200);
  });
});

test.runIf(POSTGRES)("without its listener or database it is alive, and not ready", async () => {
  const name = new URL(installation.env.DATABASE_URL).username;
  const cut = (which) =>
    queryOnce(
      POSTGRES,
      `select pg_terminate_backend(pid) from pg_stat_activity where datname = '${name}' and ${which}`,
    );
  const reason = async () => (await (await call("/readyz")).json()).error?.message;
  expect([await statusOf("/readyz"), await statusOf("/healthz")]).toEqual([200, 200]);

  await queryOnce(POSTGRES, `alter database ${name} allow_connections false`);
  await cut("query like 'listen %'");
  await eventually(async () => expect(await reason()).toContain("not hearing"));
  await cut("true");
  await eventually(async () => expect(await reason()).toContain("database does not answer"));
  expect([await statusOf("/healthz"), await statusOf("/livez")]).toEqual([503, 200]);
  expect(await metrics()).not.toMatch(/^askshelf_outbox_backlog/m);

  await queryOnce(POSTGRES, `alter database ${name} allow_connections true`);
  await eventually(async () => expect(await statusOf("/readyz")).toBe(200));
});

test("on SIGTERM it finishes what it has begun, and refuses the rest with Retry-After", async () => {
  await server.restart(provider.env);
  expect(await statusOf("/metrics")).toBe(404);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  provider.play([{ text: ["Wait. Nearly", held, " there."] }, { text: "Also." }]);
  const [early, slow, late] = await Promise.all(
    [1, 2, 3].map(() => Shopper.arrive(server.url, "acme")),
  );
  const events = eventsOf(await early.send("Hello"));
  await readUntil(events, ({ type }) => type === "delta");
  const unfinished = request(`${server.url}${slow.path}/messages`, {
    method: "POST",
    headers: {
      authorization: `Bearer ${slow.token}`,
      "content-type": "application/json",
      expect: "100-continue",
    },
  });
  await once(unfinished, "continue");

  const stopping = server.kill("SIGTERM", 60_000);
  await eventually(async () => expect(await statusOf("/readyz")).toBe(503));
  expect(await statusOf("/livez")).toBe(200);
  const refused = await late.request(`${late.path}/messages`, {
    body: { id: randomUUID(), text: "Hello" },
    headers: { origin: ORIGIN },
  });
  expect(refused.headers.get("retry-after")).toBe("2");
  expect(refused.headers.get("access-control-allow-origin")).toBe(ORIGIN);
  expect(await refusal(refused)).toEqual([503, "unavailable"]);

  release();
  expect((await readUntil(events)).at(-1).message.text).toBe("Wait. Nearly there.");
  unfinished.end(JSON.stringify({ id: randomUUID(), text: "Hello" }));
  const [answer] = await once(unfinished, "response");
  expect((await answer.toArray()).join("")).toContain("event: done");
  expect(await stopping).toBe(0);
});
