import {
  describeBrowser,
  launchBrowser,
  logIn,
  Shopper,
  Staffer,
  startAskshelf,
} from "@askshelf/testkit";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";

let server;
beforeAll(async () => {
  server = await startAskshelf({ args: ["--demo"] });
});
afterAll(() => server.stop());

const identityOf = (shop, customer, browser = "one-browser-0123456789") =>
  new Shopper(server.url).request(`/demo/api/${shop}/identity`, { body: { customer, browser } });

async function signIn(shop, customer, browser) {
  const shopper = new Shopper(server.url);
  const body = { identity: await (await identityOf(shop, customer, browser)).text() };
  shopper.token = (
    await (await shopper.request(`/v1/shops/${shop}/visitors`, { body })).json()
  ).token;
  await shopper.startAnother();
  return shopper;
}

const reply = async (shopper, question) => (await shopper.ask(question)).at(-1).message;

describeBrowser("a newcomer", () => {
  test("who asks for an order is one press from the answer", async () => {
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 375, height: 740 } });
    await page.goto(`${server.url}/demo/`);
    await page.evaluate('askshelf.push(["send", "Where is my order?"])');
    await page.getByRole("button", { name: "Sample member" }).click();
    await page.getByText("SP77001043").first().waitFor();
  });
});

test.each([
  [
    "demo",
    "Where is order A1058?",
    "Cancel order A1058",
    "Cancel order A1043",
    "Being prepared",
    "Cancelled",
  ],
  ["demo-zh", "订单 A1058 到哪了", "取消订单 A1058", "取消订单 A1043", "备货中", "已取消"],
])(
  "%s cancels one browser's own order, unless it has left",
  async (shop, where, cancel, tooLate, before, after) => {
    const member = await signIn(shop, "member");
    const confirm = async (question) => {
      const path = `/v1/proposals/${(await reply(member, question)).proposalId}`;
      return (await (await member.request(path, { body: { confirm: true } })).json()).status;
    };
    expect([await confirm(cancel), await confirm(tooLate)]).toEqual(["done", "failed"]);
    expect((await reply(member, where)).text).toContain(after);

    const { text } = await reply(await signIn(shop, "member", "another-browser-0123456789"), where);
    expect(text).toContain(before);
    expect((await reply(await signIn(shop, "vip"), where)).text).not.toContain(before);
  },
);

test("the demo's signing and its private address serve nothing else", async () => {
  const unsigned = await new Shopper(server.url).request("/demo/api/demo/tools/order_status", {
    body: {},
  });
  expect(unsigned.status).toBe(401);

  await server.addShop("acme");
  expect((await identityOf("acme", "vip")).status).toBe(404);
  expect((await identityOf("demo", "42")).status).toBe(404);
  const body = { identity: await (await identityOf("demo", "vip")).text() };
  expect(
    (await new Shopper(server.url).request("/v1/shops/demo-zh/visitors", { body })).status,
  ).toBe(401);

  const [, password] = /demo-owner, with the password (\S+)/.exec(server.output);
  const owner = new Staffer(
    server.url,
    (await (await logIn(server, "demo-owner", password)).json()).token,
  );
  const [{ name, purpose, ...contract }] = (await owner.call("/shops/demo/tools")).tools;
  const save = async (as, url) =>
    (
      await (
        await owner.request(`/shops/demo/tools/${as}`, { ...contract, url }, { method: "PUT" })
      ).json()
    ).error?.code;
  expect(await save("another", contract.url)).toBe("url_not_allowed");
  expect(await save(name, `${server.url}/healthz`)).toBe("url_not_allowed");
  expect(await save(name, contract.url)).toBeUndefined();
});
