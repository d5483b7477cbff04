import { addStaff, logIn, PASSWORD, startAskshelf } from "@askshelf/testkit";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { refusal } from "./catalogs.ts";

let server;
let second;
beforeAll(async () => {
  server = await startAskshelf();
  second = await startAskshelf({ installation: server.installation });
  await Promise.all([
    server.addShop("acme", { settings: { name: "Acme" } }),
    server.addShop("herbs"),
  ]);
});
beforeEach(() => server.installation.query("delete from rate_counters"));
afterAll(async () => {
  await second.stop();
  await server.stop();
});

const user = (...args) => server.installation.succeed(["user", ...args]);
const tokenOf = async (...login) => (await (await logIn(server, ...login)).json()).token;
const call = (token, method, path, body) =>
  fetch(`${second.url}/v1/staff${path}`, {
    method,
    headers: {
      authorization: `Bearer ${token}`,
      ...(body && { "content-type": "application/json" }),
    },
    body: JSON.stringify(body),
  });
const statusOf = async (token) => (await call(token, "GET", "/me")).status;

test("a user gets a random password, and a role in each of their shops", async () => {
  const password = (
    await user("add", "Mei@acme.example", "--shop", "acme", "--role", "owner")
  ).trim();
  expect(await user("add", "mei@acme.example", "--shop", "herbs", "--role", "support")).toBe("");
  const token = await tokenOf("MEI@acme.example", password);
  expect(await (await call(token, "GET", "/me")).json()).toMatchObject({
    user: { username: "mei@acme.example", displayName: "mei" },
    shops: [
      { id: "acme", name: "Acme", role: "owner" },
      { id: "herbs", role: "support" },
    ],
  });
  expect((await call(token, "GET", "/shops/acme/spend")).status).toBe(200);
  expect(await refusal(call(token, "GET", "/shops/herbs/spend"))).toEqual([403, "forbidden"]);

  await user("rename", "mei@acme.example", "小梅");
  expect(await user("list", "--shop", "herbs")).toContain(
    '"小梅"  owner of acme, support of herbs',
  );
  const stored = JSON.stringify(await server.installation.query("select * from users"));
  expect(stored).toContain("scrypt$");
  expect(stored).not.toContain(password);
});

test("a short password adds nobody", async () => {
  const args = ["user", "add", "bo", "--shop", "acme", "--role", "owner", "--password-stdin"];
  expect((await server.installation.run(args, {}, "short\n")).stderr).toContain("8 to 200");
  expect(await server.installation.query("select from users where username = 'bo'")).toEqual([]);
});

test("a session ends on logout, expiry, revoking, a lower role, removal, disabling and reset", async () => {
  await addStaff(server, "al", "acme", "owner");
  for (const end of [
    (token) => call(token, "POST", "/logout"),
    () => server.installation.query("update staff_sessions set expires_at = now()"),
    () => user("revoke", "al"),
    () => user("add", "al", "--shop", "acme", "--role", "support"),
    () => user("remove", "al", "--shop", "acme"),
    async () => {
      await user("disable", "al");
      expect((await logIn(server, "al")).status).toBe(401);
      await user("enable", "al");
    },
    () => user("reset", "al"),
  ]) {
    const token = await tokenOf("al");
    expect(await statusOf(token), `before ${end}`).toBe(200);
    await end(token);
    expect(await statusOf(token), `after ${end}`).toBe(401);
  }
  expect((await logIn(server, "al")).status).toBe(401);
});

test("known and unknown names get the same answers, and are throttled across servers", async () => {
  await addStaff(server, "cy", "acme", "support");
  // A slow machine may need more than the address's minute to hash all these guesses.
  await server.installation.query("update rate_counters set resets_at = now() + '10 minutes'");
  const guessAt = async (name) => {
    const answers = [];
    for (let guess = 0; guess < 11; guess++) {
      const response = await logIn(guess % 2 ? server : second, name, "a wrong guess");
      answers.push(`${response.status} ${await response.text()}`.replace(/\d+ s/, ""));
    }
    return answers;
  };
  const [known, unknown] = await Promise.all([guessAt("cy"), guessAt("no\0body")]);
  expect(known).toEqual(unknown);
  expect(known.map((answer) => answer.slice(0, 3))).toEqual([...Array(10).fill("401"), "429"]);
  expect((await logIn(server, "cy", PASSWORD)).status).toBe(429);

  await Promise.all(Array.from({ length: 7 }, (_, index) => logIn(server, `name${index}`)));
  expect(await refusal(logIn(second, "a-new-name"))).toEqual([429, "rate_limited"]);
});

test("changes are audited for the shop's owner, without their text, and outlive a revoked key", async () => {
  await server.addShop("books");
  const owner = await addStaff(server, "olga", "books", "owner");
  const added = await server.installation.run([
    "key",
    "add",
    "sync",
    "--shop",
    "books",
    "--role",
    "operator",
  ]);
  const key = added.stdout.trim();
  await call(key, "PUT", "/shops/books/synonyms?note=private", {
    synonyms: [["private", "secret"]],
  });
  await call(key, "GET", "/shops/books/synonyms");
  await call(key, "DELETE", "/shops/books/identity-secrets/abc");
  await server.installation.succeed([
    "key",
    "revoke",
    /key (\w+)/.exec(added.stderr)[1],
    "--shop",
    "books",
  ]);
  expect((await call(key, "GET", "/shops/books/synonyms")).status).toBe(401);

  const read = async (query = "") =>
    (await (await call(owner, "GET", `/shops/books/audit${query}`)).json()).entries;
  const entries = await read();
  expect(entries).toMatchObject([
    { actor: { kind: "key", name: "sync" }, resource: { id: "abc" }, status: 403 },
    { route: "PUT /v1/staff/shops/:shop/synonyms", status: 200 },
    { actor: { kind: "user", name: "olga" }, route: "POST /v1/staff/login" },
  ]);
  expect(JSON.stringify(entries)).not.toContain("private");
  expect(await read(`?before=${entries[0].id}&limit=1`)).toEqual([entries[1]]);
  expect(await server.installation.succeed(["audit", "--shop", "books"])).toMatch(
    /olga {2}200 {2}POST/,
  );
});
