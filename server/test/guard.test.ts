// The guard on routes of this file's own, in this process, beside a server on the same database.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { addStaff, eventsOf, logIn, readUntil, Shopper, startAskshelf } from "@askshelf/testkit";
import Fastify from "fastify";
import { afterAll, beforeAll, expect, test } from "vitest";
import { actorOf } from "../src/access/caller.ts";
import { guardRoutes } from "../src/access/guard.ts";
import { openPostgres } from "../src/database/database.ts";
import { replyWithError } from "../src/http/error-replies.ts";
import { streamEvents } from "../src/http/event-stream.ts";
import { Instance } from "../src/instance/instance.ts";

let server;
let services;
let api;
let url;
let conversation;
let token;

function guarded() {
  const api = Fastify({ forceCloseConnections: true }).setErrorHandler(replyWithError);
  guardRoutes(api, services);
  return api;
}

beforeAll(async () => {
  server = await startAskshelf();
  await Promise.all([server.addShop("acme"), server.addShop("rival")]);
  conversation = (await Shopper.arrive(server.url, "acme")).path.split("/").at(-1);
  token = await addStaff(server, "sam", "acme", "support");

  const { env, dataDir } = server.installation;
  const connectionString =
    env.DATABASE_URL ?? (await readFile(join(dataDir, "database.url"), "utf8"));
  const db = openPostgres({ connectionString });
  services = { db, settings: {}, instance: new Instance(db) };
  await services.instance.start();

  api = guarded();
  api.get(
    "/v1/staff/conversations/:id/events",
    { config: { access: "support" } },
    (request, reply) =>
      streamEvents(reply, async (stream) => {
        const { name, role, shop } = actorOf(request);
        stream.send({ type: "actor", name, role, shop: shop.id });
        await new Promise((resolve) => stream.closed.addEventListener("abort", resolve));
      }),
  );
  api.get("/v1/staff/conversations/:id/trace", { config: { access: "operator" } }, () => ({}));
  url = await api.listen({ host: "127.0.0.1", port: 0 });
});
afterAll(async () => {
  await api.close();
  await services.instance.stop();
  await services.db.close();
  await server.stop();
});

const get = (token, path) =>
  fetch(`${url}/v1/staff/conversations/${path}`, { headers: { authorization: `Bearer ${token}` } });

test.each([
  ["/v1/things", {}, /GET \/v1\/things declares no access/],
  ["/v1/staff/things", { config: { access: "owner" } }, /must be under/],
  ["/v1/things", { config: { access: "shopper" }, schema: { hide: true } }, /must be listed/],
])("start-up fails for %s with %j", async (path, options, reason) => {
  const api = guarded().register(async (nested) => void nested.get(path, options, () => ({})));
  await expect(api.ready()).rejects.toThrow(reason);
});

test("a resource's own shop decides the role, and another shop's looks like none", async () => {
  const rival = await addStaff(server, "rita", "rival", "owner");
  const hidden = await get(rival, `${conversation}/trace`);
  expect(hidden.status).toBe(404);
  expect(await hidden.text()).toBe(await (await get(rival, "no-such-id/trace")).text());

  await server.installation.succeed(["user", "add", "rita", "--shop", "acme", "--role", "support"]);
  expect((await get(rival, `${conversation}/trace`)).status).toBe(403);
});

test("a stream ends with its session or key, wherever that is ended", async () => {
  const follow = async (token, name) => {
    const events = eventsOf(await get(token, `${conversation}/events`));
    expect((await events.next()).value).toMatchObject({ name, role: "support", shop: "acme" });
    const stream = { isOpen: true };
    stream.ended = readUntil(events).then(() => Object.assign(stream, { isOpen: false }));
    return stream;
  };
  const added = await server.installation.run([
    "key",
    "add",
    "bot",
    "--shop",
    "acme",
    "--role",
    "support",
  ]);
  const byKey = await follow(added.stdout.trim(), "bot");

  const expiring = await follow(token, "sam");
  await server.installation.query(
    "update staff_sessions set expires_at = now() + interval '0.3 seconds'",
  );
  await expiring.ended;

  const disabled = await follow((await (await logIn(server, "sam")).json()).token, "sam");
  await server.installation.succeed(["user", "disable", "sam"]);
  await disabled.ended;

  expect(byKey.isOpen).toBe(true);
  await server.installation.succeed([
    "key",
    "revoke",
    /key (\w+)/.exec(added.stderr)[1],
    "--shop",
    "acme",
  ]);
  await byKey.ended;
});
