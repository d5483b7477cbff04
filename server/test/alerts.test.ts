import { readFileSync } from "node:fs";
import { addSigner, addStaff, Shopper, Staffer, startAskshelf } from "@askshelf/testkit";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startMailServer, startReceiver } from "./alert-receivers.ts";
import { codeOf, eventually } from "./desk.ts";

let server;
let second;
let receiver;
let mail;
let env;
let owner;

beforeAll(async () => {
  [receiver, mail] = await Promise.all([startReceiver(), startMailServer()]);
  env = {
    ...mail.env,
    ASKSHELF_RATE_LIMIT: "off",
    ASKSHELF_PUBLIC_URL: "https://ask.example",
    ASKSHELF_ALLOW_PRIVATE_ADDRESSES: "127.0.0.1",
  };
  server = await startAskshelf({ env });
  // Every count below therefore shows that two instances send each thing once.
  second = await startAskshelf({ env, installation: server.installation });
  await server.addShop("acme", { settings: { name: "Acme\r\nBcc: <!channel>" } });
  await server.addShop("other", { locale: "zh" });
  owner = new Staffer(server.url, await addStaff(server, "ann", "acme", "owner"));
});
afterAll(async () => {
  await Promise.all([receiver.close(), second.stop()]);
  await server.stop();
  await mail.close();
});

const query = (...args) => server.installation.query(...args);
const run = (args, more) => server.installation.run(args, { ...env, ...more });
const post = (shopper, route, body = {}) => shopper.request(`${shopper.path}/${route}`, { body });
const setService = (change) => owner.call("/shops/acme/service", change, { method: "PATCH" });
const addHook = (path) => owner.call("/shops/acme/webhooks", { url: receiver.url + path });
const listHooks = async () => (await owner.call("/shops/acme/webhooks")).webhooks;
const removeHook = (id) => owner.call(`/shops/acme/webhooks/${id}`, {}, { method: "DELETE" });
const allSent = () => eventually(async () => expect(await query("select from outbox")).toEqual([]));
const hurry = () => query("update outbox set due_at = now()");
const logs = () => server.output + second.output;

async function waiting(shop = "acme") {
  const shopper = await Shopper.arrive(server.url, shop);
  await post(shopper, "handoff");
  return shopper;
}

/** The manual's sample, with its import made absolute so that it runs from anywhere. */
async function manualsSample() {
  const manual = readFileSync(new URL("../../docs/handoff.md", import.meta.url), "utf8");
  const library = new URL("../../node_modules/standardwebhooks/dist/index.js", import.meta.url);
  const code = /```js\n(.*?)```/s.exec(manual)[1].replace('"standardwebhooks"', `"${library}"`);
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

test("each event reaches the webhook, signed, and the alert address, without the shopper's words", async () => {
  const { id, secret } = await addHook("/events");
  await setService({ alertEmails: ["desk@acme.example"] });
  const [ann] = (await owner.call("/shops/acme/colleagues")).colleagues;
  const shopper = await waiting();
  const { conversationId } = shopper;
  await post(shopper, "handoff");
  await shopper.ask("I take warfarin");
  await owner.call(`/conversations/${conversationId}/transfer`, { userId: ann.id });
  await query("update conversations set waiting_until = now() where id = $1", [conversationId]);
  await eventually(async () => expect((await shopper.conversation()).state).toBe("ai"));
  for (const contact of ["wechat lily", "wechat lily8"])
    await post(shopper, "contact", { contact });
  await setService({ hours: "never", timeZone: "UTC" });
  await waiting();
  await allSent();

  const { readAlert } = await manualsSample();
  const requests = receiver.at("/events");
  const alerts = requests
    .map(({ body, headers }) => readAlert(secret, body, headers))
    .sort((a, b) => a.timestamp.localeCompare(b.timestamp));
  const url = `https://ask.example/inbox?shop=acme&conversation=${conversationId}`;
  const data = { shopId: "acme", conversationId };
  expect(alerts).toMatchObject([
    { type: "handoff.requested", url, data },
    { type: "handoff.transferred", data: { userId: ann.id } },
    { type: "handoff.missed", data: { reason: "timeout" } },
    { type: "handoff.contact_left", data },
    { type: "handoff.missed", data: { reason: "closed" } },
  ]);
  expect(alerts[1].text).toBe(`[Acme Bcc: !channel] A conversation was passed to ann. ${url}`);
  expect(() => readAlert(secret, `${requests[0].body} `, requests[0].headers)).toThrow();

  const mails = mail.to("desk@acme.example");
  expect(mails.map(({ subject }) => subject).sort()).toEqual(
    alerts.map(({ text }) => text.split(" https:")[0]).sort(),
  );
  expect(mails.filter(({ text }) => text.includes(url))).toHaveLength(4);
  expect(JSON.stringify([requests, mails])).not.toMatch(/warfarin|lily/);
  await setService({ hours: "always", alertEmails: [] });
  await removeHook(id);
});

test("a failed delivery is retried under its id after a crash, and given up after a day", async () => {
  const { id } = await addHook("/hook?token=hush");
  receiver.answers["/hook?token=hush"] = (response) => response.writeHead(503).end();
  const attempts = () => receiver.at("/hook?token=hush");
  await waiting();
  await eventually(() => expect(logs()).toContain("It answered 503. It will be tried again."));
  expect(await listHooks()).toMatchObject([{ pending: 1, lastDelivery: { ok: false } }]);

  await Promise.all([server.kill(), second.kill()]);
  await server.restart();
  await second.restart();
  await hurry();
  await eventually(() => expect(logs()).toMatch(/"attempts":[2-9]/));
  await query("update outbox set attempts = 10, due_at = now()");
  await allSent();
  await eventually(() => expect(logs()).toContain("It is given up."));

  const sent = attempts().map(({ headers, body }) => headers["webhook-id"] + body);
  expect([sent.length >= 3, new Set(sent).size]).toEqual([true, 1]);
  expect(logs() + JSON.stringify(await listHooks())).not.toMatch(/hush|whsec/);
  await removeHook(id);
});

test("a receiver that hangs delays neither timers nor other shops, and erasure empties its queue", async () => {
  const hanging = [];
  receiver.answers["/slow"] = (response) => hanging.push(response);
  const { id } = await addHook("/slow");
  await run(["webhook", "add", `${receiver.url}/other`, "--shop", "other"]);
  const [shopper] = await Promise.all([waiting(), waiting(), waiting()]);
  await eventually(() => expect(hanging).toHaveLength(2));

  await query("update conversations set waiting_until = now() where id = $1", [
    shopper.conversationId,
  ]);
  await waiting("other");
  await eventually(async () => {
    expect((await shopper.conversation()).state).toBe("ai");
    expect(receiver.at("/other")[0].body).toContain("有顾客正在等待人工客服");
  });
  expect(hanging.map(({ closed }) => closed)).toEqual([false, false]);

  await query("delete from conversations where shop_id = 'acme'");
  expect(await listHooks()).toMatchObject([{ pending: 0 }]);
  for (const response of hanging) response.end();
  await removeHook(id);
});

test("a test follows no redirect and waits for no body", async () => {
  const { id } = await addHook("/test");
  const tryIt = () => owner.call(`/shops/acme/webhooks/${id}/test`, {});
  receiver.answers["/test"] = (response) => response.writeHead(307, { location: "/moved" }).end();
  expect(await tryIt()).toMatchObject({ ok: false, result: expect.stringContaining("redirect") });
  expect(receiver.at("/moved")).toEqual([]);
  receiver.answers["/test"] = (response) => response.writeHead(200).write("and so on");
  expect(await tryIt()).toMatchObject({ ok: true });
  expect((await run(["webhook", "list", "--shop", "acme"])).stdout).toContain("It answered 200.");
  await removeHook(id);
});

test("a private address is refused when added and when sent to, as is another shop's webhook", async () => {
  const { id } = await addHook("/private");
  const strict = { ASKSHELF_ALLOW_PRIVATE_ADDRESSES: "" };
  const byName = `http://localhost:${receiver.port}/private`;
  for (const args of [
    ["add", byName],
    ["test", id],
  ]) {
    const { code, stderr } = await run(["webhook", ...args, "--shop", "acme"], strict);
    expect([code, stderr]).toEqual([1, expect.stringContaining("private address")]);
  }
  expect(receiver.at("/private")).toEqual([]);

  const [theirs] = await query("select id from webhooks where shop_id = 'other'");
  const path = `/shops/acme/webhooks/${theirs.id}`;
  expect(await codeOf(await owner.request(`${path}/test`, {}))).toBe("not_found");
  expect(await codeOf(await owner.request(path, {}, { method: "DELETE" }))).toBe("not_found");
  expect(await codeOf(await owner.request("/shops/acme/webhooks", { url: "x" }))).toBe(
    "invalid_request",
  );
  await removeHook(id);
});

test("a shopper who has left is emailed after a minute, once until they have come back", async () => {
  const shopper = await waiting();
  await post(shopper, "contact", { contact: "lily@mail.example" });
  const reply = () => owner.reply(shopper.conversationId, "About your warfarin");
  const mailsAfterAMinute = async () => {
    await hurry();
    await allSent();
    return mail.to("lily@mail.example").length;
  };

  await reply();
  const [{ left }] = await query(
    "select extract(epoch from due_at - created_at)::int as left from outbox",
  );
  await shopper.conversation();
  expect([left, await mailsAfterAMinute()]).toEqual([60, 0]);

  await Promise.all([reply(), reply()]);
  expect(await mailsAfterAMinute()).toBe(1);
  await reply();
  expect(await mailsAfterAMinute()).toBe(1);

  await shopper.conversation();
  mail.refusals["lily@mail.example"] = [451];
  await reply();
  await hurry();
  await eventually(() => expect(logs()).toContain("The mail server failed (451)"));
  expect(await mailsAfterAMinute()).toBe(2);

  const [{ text, from }] = mail.to("lily@mail.example");
  expect(from).toEqual({ name: "Acme", address: "help@acme.example" });
  expect(text).toMatch(/same browser.*\nhttps:\/\/shop.example/);
  expect(text + logs()).not.toMatch(/warfarin|lily|p%40ss/);
});

test("a contact that is not one address yields to the signed one, in the shopper's language", async () => {
  const identity = await (await addSigner(server, "acme"))("7", { email: "wei@mail.example" });
  const shopper = new Shopper(server.url);
  const signedIn = await shopper.request("/v1/shops/acme/visitors", { body: { identity } });
  shopper.token = (await signedIn.json()).token;
  await shopper.startAnother();
  await shopper.ask("转人工");
  await post(shopper, "handoff");
  await post(shopper, "contact", { contact: "a@mail.example, b@mail.example" });
  await owner.reply(shopper.conversationId, "您好");
  await hurry();
  await allSent();
  expect(mail.to("wei@mail.example")).toMatchObject([
    { text: expect.stringContaining("请登录店铺") },
  ]);
});

test("doctor signs in to the mail server", async () => {
  const wrong = { ASKSHELF_SMTP_URL: env.ASKSHELF_SMTP_URL.replace("p%40ss", "nope") };
  const [good, bad] = await Promise.all([run(["doctor"]), run(["doctor"], wrong)]);
  expect(good.stdout).toMatch(/ok +email/);
  expect(bad.stdout).toMatch(/FAIL +email.*Check ASKSHELF_SMTP_URL/);
});

test("the service command changes what is given, and nothing after a mistake", async () => {
  const set = (...args) => run(["service", "set", "--shop", "other", ...args]);
  expect((await set("--hours", "9:00-18:00")).stderr).toContain("time zone");
  const dayIn = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
  await set("--hours", "9:00-18:00", "--time-zone", "UTC", "--first-reply", "90s");
  expect((await set("--next-reply", "1m", "--holidays", "soon")).code).toBe(1);
  const { stdout } = await set(
    "--holidays",
    `${dayIn(-1)}..${dayIn(2)}`,
    "--alert-email",
    "a@b.example",
  );
  for (const shown of [`closed until ${dayIn(3)} 09:00`, "90 s", "10 min", "a@b.example"]) {
    expect(stdout).toContain(shown);
  }
  expect(await owner.call("/shops/acme/service")).toMatchObject({ openNow: true, hours: "always" });
});
