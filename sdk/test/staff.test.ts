import { readFileSync } from "node:fs";
import { addStaff, PASSWORD, type RunningServer, Shopper, startAskshelf } from "@askshelf/testkit";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { createInbox, createStaffClient } from "../src/staff/index.ts";
import { PATIENTLY } from "./shop.ts";

let server: RunningServer;
let token: string;

beforeAll(async () => {
  server = await startAskshelf();
  await server.addShop("acme", { csv: "id,title,price\n1,Magnesium,12.50" });
  token = await addStaff(server, "mei", "acme", "owner");
});
afterAll(() => server?.stop());

async function waitingShopper(): Promise<Shopper> {
  const shopper = await Shopper.arrive(server.url, "acme");
  await shopper.request(`${shopper.path}/handoff`, { body: {} });
  return shopper;
}

test("has a type for every staff route of the server, and for no other", async () => {
  const { paths } = await (await fetch(`${server.url}/openapi.json`)).json();
  const served = Object.entries(paths)
    .filter(([path]) => path.startsWith("/v1/staff/") && !/\/(login|logout|events)$/.test(path))
    .flatMap(([path, methods]) => {
      const pattern = path
        .replace("/v1/staff", "")
        .replace(/\{(\w+)\}/g, ":$1")
        .replace(/\/$/, "");
      return Object.keys(methods).map((method) => `${method.toUpperCase()} ${pattern}`);
    });
  const source = readFileSync(new URL("../src/staff/routes.ts", import.meta.url), "utf8");
  expect(source.match(/(?<=^ {2}")[A-Z]+ [^"]+/gm)?.sort()).toEqual(served.sort());
});

test("keeps a sign-in in storage until it is signed out, which another client notices", async () => {
  const kept = new Map();
  const storage = {
    getItem: (key) => kept.get(key) ?? null,
    setItem: (key, value) => kept.set(key, value),
    removeItem: (key) => kept.delete(key),
  };
  const client = createStaffClient({ server: server.url, storage });
  await expect(client.signIn("mei", "wrong")).rejects.toMatchObject({ code: "unauthorized" });
  expect((await client.signIn("mei", PASSWORD)).shops).toMatchObject([
    { id: "acme", role: "owner" },
  ]);
  const later = createStaffClient({ server: server.url, storage });
  expect((await later.call("GET /me", {})).user.username).toBe("mei");

  await client.signOut();
  expect(kept.size).toBe(0);
  await expect(later.call("GET /me", {})).rejects.toMatchObject({ code: "unauthorized" });
  expect(later.session.getSnapshot()).toEqual({ token: undefined, ended: true });
});

test("sends parameters, queries, bodies and files, with an API key", async () => {
  const printed = await server.installation.succeed(["key", "add", "script", "--shop", "acme"]);
  const client = createStaffClient({
    server: server.url,
    token: printed.match(/\S{30,}/g)?.at(-1),
  });
  const shop = "acme";
  const file = new Blob(["id,title,price\n1,Magnesium,12.50\n2,Zinc,3"]);
  expect(
    await client.call("POST /shops/:shop/catalog/imports", { shop, file, query: { dryRun: true } }),
  ).toMatchObject({ added: 1, version: null });

  const synonyms = [["mg", "magnesium"]];
  await client.call("PUT /shops/:shop/synonyms", { shop, body: { synonyms } });
  expect(await client.call("GET /shops/:shop/synonyms", { shop })).toEqual({ synonyms });
  await client.call("PUT /shops/:shop/documents/:id", {
    shop,
    id: "returns",
    file: new Blob(["# Returns\n30 days."]),
  });
  expect((await client.call("GET /shops/:shop/documents", { shop })).documents).toHaveLength(1);
  await client.call("DELETE /shops/:shop/documents/:id", { shop, id: "returns" });
  expect(await client.call("GET /shops/:shop/documents", { shop })).toEqual({ documents: [] });
});

test("resumes a broken stream, resends under the same id, and announces each call once", async () => {
  const early = await waitingShopper();
  const sentIds: string[] = [];
  const resumedFrom: string[] = [];
  let line = new AbortController();
  const client = createStaffClient({
    server: server.url,
    token,
    async fetch(url, init) {
      if (`${url}`.includes("/events")) resumedFrom.push(init.headers["last-event-id"]);
      const response = await fetch(url, {
        ...init,
        signal: AbortSignal.any([init.signal, line.signal]),
      });
      // The first reply is stored, and its answer is lost with the line.
      if (`${url}`.endsWith("/messages") && sentIds.push(JSON.parse(init.body).id) === 1) {
        line.abort();
        throw new TypeError("fetch failed");
      }
      return response;
    },
  });
  const calls: string[] = [];
  const inbox = createInbox(client, { shop: "acme", onCall: ({ id }) => calls.push(id) });
  onTestFinished(() => inbox.close());
  const now = inbox.getSnapshot;
  inbox.open(early.conversationId);
  await expect.poll(() => now().open?.details && now().list.rows.length, PATIENTLY).toBe(1);
  const before = now();
  const copy = structuredClone(before);

  const sent = [inbox.reply("one"), inbox.reply("three")];
  await expect.poll(() => now().connection, PATIENTLY).toBe("reconnecting");
  await early.ask("two");
  const late = await waitingShopper();
  line = new AbortController();

  expect(await Promise.all(sent)).toEqual([true, true]);
  const texts = () =>
    now()
      .open?.messages.slice(1)
      .map(({ text }) => text);
  await expect.poll(texts, PATIENTLY).toEqual(["one", "two", "three"]);
  await expect
    .poll(() => now().list.rows.map(({ id }) => id), PATIENTLY)
    .toEqual([late.conversationId]);
  expect(sentIds).toEqual([sentIds[0], sentIds[0], expect.not.stringMatching(sentIds[0])]);
  expect(Number(resumedFrom.at(-1))).toBeGreaterThan(0);
  expect(now().outbox).toEqual([]);
  expect(before).toEqual(copy);

  await late.ask("Hello?");
  await expect.poll(() => now().list.rows[0]?.unread, PATIENTLY).toBe(1);
  expect(calls.filter((id) => id === late.conversationId)).toHaveLength(1);
});
