import { execFileSync, spawnSync } from "node:child_process";
import {
  addSigner,
  eventsOf,
  PASSWORD,
  readUntil,
  Shopper,
  signerFor,
  startAskshelf,
} from "@askshelf/testkit";
import { UnsecuredJWT } from "jose";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { samplesOf, writtenIn } from "../../sdk/test/samples.ts";
import { ownerOf, refusal } from "./catalogs.ts";

let server;
let secret;
let sign;
let signAsRival;
beforeAll(async () => {
  server = await startAskshelf();
  await Promise.all([server.addShop("acme"), server.addShop("rival")]);
  secret = (await server.installation.succeed(["secret", "add", "--shop", "acme"])).trim();
  sign = signerFor(secret, "acme");
  signAsRival = await addSigner(server, "rival");
});
afterAll(() => server.stop());

const inSeconds = (seconds) => Math.floor(Date.now() / 1000) + seconds;
const idOf = (shopper) => shopper.path.split("/").at(-1);
const statusOf = async (shopper) => (await shopper.request("/v1/token")).status;
const identityOf = async (shopper) => (await (await shopper.request("/v1/token")).json()).identity;
const titlesOf = async (shopper) =>
  (await (await shopper.request("/v1/conversations")).json()).conversations.map((c) => c.title);

const post = (route, body, from = new Shopper(server.url)) =>
  from.request(`/v1/shops/${route}`, { body });

async function arrive(route, body, from) {
  const response = await post(route, body, from);
  expect(response.status).toBe(200);
  return Object.assign(new Shopper(server.url), await response.json());
}
const identified = async (jwt, from, keep) =>
  arrive("acme/visitors", { identity: await jwt, keep }, from);

async function write(shopper, text) {
  const { id } = await (await shopper.request("/v1/conversations", { body: {} })).json();
  shopper.path = `/v1/conversations/${id}`;
  await shopper.ask(text);
  return id;
}

/** Resolves with a function that waits for the server to end the stream. */
async function follow(shopper) {
  const events = eventsOf(await shopper.request(`${shopper.path}/events`));
  await events.next();
  return () => readUntil(events);
}

describe("an identity", () => {
  test("is one person on every device, with the latest claims, and only in its shop", async () => {
    const phone = await identified(sign("7", { tier: "silver", email: "a@example.com" }));
    await write(phone, "From the phone");
    const laptop = await identified(
      sign(7, { tier: "gold", iat: inSeconds(20), nbf: inSeconds(20) }),
    );
    expect(await titlesOf(laptop)).toEqual(["From the phone"]);
    expect(await identityOf(phone)).toEqual({
      issuer: "shop",
      subject: "7",
      claims: { tier: "gold" },
    });

    const elsewhere = await arrive("rival/visitors", { identity: await signAsRival("7") }, phone);
    expect(await titlesOf(elsewhere)).toEqual([]);
    expect(await statusOf(phone)).toBe(200);
    expect(await identityOf(await Shopper.arrive(server.url, "acme"))).toBeNull();
  });

  const unsigned = () => new UnsecuredJWT({ sub: "1", aud: "acme", exp: inSeconds(60) }).encode();
  test.each([
    ["not a JWT", () => "customer-1", /JWT signed with HS256/],
    ["empty", () => "", /JWT signed with HS256/],
    ["alg: none", unsigned, /JWT signed with HS256/],
    ["without its signature", async () => (await sign("1")).replace(/[^.]+$/, ""), /not signed/],
    ["just expired", () => sign("1", { exp: inSeconds(-2) }), /expired/],
    ["long expired", () => sign("1", { exp: inSeconds(-9000) }), /expired/],
    ["without exp", () => sign("1", { exp: undefined }), /"exp"/],
    ["long-lived", () => sign("1", { exp: inSeconds(7200) }), /too long/],
    ["not valid yet", () => sign("1", { nbf: inSeconds(200) }), /clock/],
    ["another shop's", () => signAsRival("1", { aud: "acme" }), /secret of this shop/],
    ["meant for another shop", () => sign("1", { aud: "rival" }), /"aud"/],
    ["without sub", () => sign(undefined), /"sub"/],
    ["a guest's", () => sign("0"), /guest/],
    ["a rounded number's", () => sign(2 ** 60), /"sub"/],
    ["oversized", () => sign("1", { note: "长".repeat(700) }), /2000 bytes/],
    ["not text", () => sign("1", { name: "a\0" }), /valid text/],
  ])("that is %s is refused, with the reason", async (_, make, reason) => {
    const response = await post("acme/visitors", { identity: await make() });
    expect(response.status).toBe(401);
    expect((await response.json()).error.message).toMatch(reason);
  });

  test("gets a token for an hour, which use does not extend and a new identity does", async () => {
    const shopper = await identified(sign("hour"));
    const change = (set) =>
      server.installation.query(
        `update visitor_tokens set expires_at = ${set} where visitor_id = $1
        returning round(extract(epoch from expires_at - now()) / 60)::integer as minutes`,
        [shopper.person],
      );
    expect(await change("expires_at - interval '50 minutes'")).toEqual([{ minutes: 10 }]);
    await write(shopper, "Hello");
    expect(await change("expires_at")).toEqual([{ minutes: 10 }]);
    expect((await identified(sign("hour"), shopper)).token).toBe(shopper.token);
    expect(await change("expires_at")).toEqual([{ minutes: 60 }]);

    const ended = await follow(shopper);
    await change("now() + interval '0.3 seconds'");
    await ended();
    expect(await statusOf(shopper)).toBe(401);
  });

  for (const [language, program] of [
    ["js", process.execPath],
    ["php", "php"],
    ["python", "python3"],
  ]) {
    const isMissing = spawnSync(program, ["--version"]).error && !process.env.CI;
    test.skipIf(isMissing)(`signed by the manual's ${language} sample is accepted`, async () => {
      const [{ code }] = writtenIn(samplesOf("identity.md"), language);
      const file = await server.installation.write(language === "js" ? "sign.mjs" : "sign", code);
      const env = { PATH: process.env.PATH, ASKSHELF_SECRET: secret };
      const shopper = await identified(`${execFileSync(program, [file], { env })}`.trim());
      expect(await identityOf(shopper)).toMatchObject({
        subject: "1042",
        claims: { name: "李雷" },
      });
    });
  }
});

describe("signing in", () => {
  test("keeps the one conversation named, and ends the anonymous token", async () => {
    const guest = await Shopper.arrive(server.url, "acme");
    await guest.ask("Earlier");
    const active = await write(guest, "Active");
    const person = await identified(sign("keeper"), guest, active);
    expect([person.kept, await titlesOf(person)]).toEqual([active, ["Active"]]);
    expect(await statusOf(guest)).toBe(401);
  });

  test("brings that conversation's facts to the person, and no other's", async () => {
    const guest = await Shopper.arrive(server.url, "acme");
    await guest.ask("I'm allergic to fish");
    const active = await write(guest, "I'm allergic to soy");
    const person = await identified(sign("mover"), guest, active);
    const { facts } = await (await person.request("/v1/me/profile")).json();
    expect(facts).toMatchObject([{ subject: "soy" }]);
  });

  test("keeps none that is a stranger's, stale, another shop's or another customer's", async () => {
    const [stranger, guest, stale, foreign] = await Promise.all(
      ["acme", "acme", "acme", "rival"].map((shop) => Shopper.arrive(server.url, shop)),
    );
    const customer = await identified(sign("first"));
    for (const shopper of [stranger, stale, foreign, customer]) await write(shopper, "Mine");
    await server.installation.query(
      "update conversations set updated_at = now() - interval '31 minutes' where id = $1",
      [idOf(stale)],
    );
    const ended = await follow(customer);

    for (const [from, owner] of [
      [undefined, stranger],
      [guest, stranger],
      [stale, stale],
      [foreign, foreign],
      [customer, customer],
    ]) {
      const person = await identified(sign("second"), from, idOf(owner));
      expect([person.kept, await titlesOf(person)]).toEqual([undefined, []]);
    }
    await ended();
    expect(await titlesOf(await identified(sign("first")))).toEqual(["Mine"]);
  });

  test("and out ends that token and its stream, and no other", async () => {
    const [here, there] = [await identified(sign("out")), await identified(sign("out"))];
    await write(here, "Hello");
    const ended = await follow(here);
    await here.request("/v1/token", { method: "DELETE", body: {} });
    await ended();
    expect([await statusOf(here), await statusOf(there)]).toEqual([401, 200]);
  });
});

test("secrets overlap until one is retired, which ends its tokens, and are shown once", async () => {
  const owner = await ownerOf(server, "acme");
  const added = await (await owner("POST", "/identity-secrets")).json();
  const signAnew = signerFor(added.secret, "acme");
  const [byOld, byNew] = [await identified(sign("r")), await identified(signAnew("r"))];

  const listed = await (await owner("GET", "/identity-secrets")).json();
  const printed = await server.installation.succeed(["secret", "list", "--shop", "acme"]);
  expect(listed.secrets[1]).toMatchObject({ id: added.id, lastUsedAt: expect.any(String) });
  expect(printed).toContain(added.id);
  expect(JSON.stringify(listed) + printed).not.toContain(added.secret);

  const retire = ["secret", "retire", added.id, "--shop", "rival"];
  expect((await server.installation.run(retire)).stderr).toContain("no secret");
  expect((await owner("DELETE", `/identity-secrets/${added.id}`)).status).toBe(200);
  expect([await statusOf(byOld), await statusOf(byNew)]).toEqual([200, 401]);
  expect((await post("acme/visitors", { identity: await signAnew("r") })).status).toBe(401);
});

describe("a shopper account", () => {
  const command = (...args) =>
    server.installation.run(["shopper", ...args, "--shop", "acme"], {}, PASSWORD);
  const logIn = (username, password, shop = "acme") =>
    post(`${shop}/login`, { username, password });

  test("is its own person, in its own shop, until it is reset or disabled", async () => {
    const password = (await command("add", "Mei", "--display-name", "小梅")).stdout.trim();
    expect((await command("add", "mei")).code).toBe(1);
    const mei = await arrive("acme/login", { username: " MEI ", password });
    await write(mei, "Hello");
    expect(await identityOf(mei)).toEqual({
      issuer: "account",
      subject: "mei",
      claims: { name: "小梅" },
    });
    expect(await titlesOf(await identified(sign("mei")))).toEqual([]);
    expect((await logIn("mei", password, "rival")).status).toBe(401);

    const ended = await follow(mei);
    await command("reset", "mei", "--password-stdin");
    await ended();
    expect((await logIn("mei", password)).status).toBe(401);
    const again = await arrive("acme/login", { username: "mei", password: PASSWORD });
    expect(await titlesOf(again)).toEqual(["Hello"]);

    await command("disable", "mei");
    expect(await statusOf(again)).toBe(401);
    expect(await (await logIn("mei", PASSWORD)).text()).toBe(
      await (await logIn("nobody", "x")).text(),
    );
    expect((await command("list")).stdout).toBe('mei  "小梅"  (disabled)\n');
  });

  test("is throttled, whether or not it exists", async () => {
    await Promise.all(Array.from({ length: 10 }, () => logIn("ghost", "guess")));
    expect(await refusal(logIn("Ghost", "guess"))).toEqual([429, "rate_limited"]);
  });
});
