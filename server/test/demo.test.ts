import { logIn, Shopper, Staffer, startAskshelf } from "@askshelf/testkit";
import { afterAll, beforeAll, expect, test } from "vitest";
import { exported, HEALTH } from "./catalogs.ts";
import { eventually } from "./desk.ts";

let server;
let owner;
beforeAll(async () => {
  server = await startAskshelf({ args: ["--demo"] });
});
afterAll(() => server.stop());

test("the server's address leads to a shop with the widget on it", async () => {
  expect(await (await fetch(server.url)).text()).toContain('src="/widget.js" data-shop="demo"');
  expect((await fetch(`${server.url}/widget.js`)).status).toBe(200);
});

test.each(["demo", "demo-zh"])(
  "each example and category of %s gets cards that lead somewhere",
  async (shop) => {
    const { examples, categories } = await (await fetch(`${server.url}/v1/shops/${shop}`)).json();
    expect(examples.length).toBeGreaterThan(2);
    // As the widget words a press on a category.
    const askAbout = (name) =>
      shop === "demo" ? `What do you have in ${name}?` : `有哪些${name}类的商品？`;
    for (const question of [...examples, ...categories.map(askAbout)]) {
      const shopper = await Shopper.arrive(server.url, shop);
      const [card] = (await shopper.ask(question)).at(-1).message.cards;
      expect(card, question).toBeDefined();
      for (const url of [card.url, card.image]) expect((await fetch(url)).status, url).toBe(200);
    }
  },
);

test("the printed password leads to sample conversations, which wait for nobody", async () => {
  const [, password] = /demo-owner, with the password (\S+)/.exec(server.output);
  owner = new Staffer(
    server.url,
    (await (await logIn(server, "demo-owner", password)).json()).token,
  );
  for (const shop of ["demo", "demo-zh"]) {
    const get = (path) => owner.call(`/shops/${shop}/${path}`);
    await eventually(async () => expect((await get("statistics")).samples).toBe(5));
    await eventually(async () =>
      expect((await get("reviews?view=queue")).items[0]).toMatchObject({ kind: "sample" }),
    );
    expect((await get("conversations?kind=sample&thumbsDown=true")).conversations).toHaveLength(1);
    await eventually(async () =>
      expect((await get("topics")).topics[0]).toMatchObject({ conversations: 2, samples: 2 }),
    );
    expect((await get("reviews?reason=thumbs_down")).items).toHaveLength(1);
    expect((await get("conversations?view=waiting")).conversations).toEqual([]);
  }
  const [{ shopperId }] = (await owner.call("/shops/demo-zh/conversations?kind=sample"))
    .conversations;
  await owner.call(`/shops/demo-zh/shoppers/${shopperId}`, {}, { method: "DELETE" });
});

test("a restart adds no version, and keeps a catalog that the user imported", async () => {
  const file = await server.installation.write("own.csv", HEALTH);
  await server.installation.succeed(["import", file, "--shop", "demo", "--yes"]);
  await server.restart();
  expect(server.output).toContain("askshelf user reset demo-owner");
  expect(await exported(server.installation, "demo")).toHaveLength(4);
  expect(await server.installation.query("select from catalog_versions")).toHaveLength(3);
  // The sample customers and their orders leave with the demo's catalog.
  const kept = "select shop_id from shop_tools union select shop_id from identity_secrets";
  expect(await server.installation.query(kept)).toEqual([{ shop_id: "demo-zh" }]);
});

test("an erased sample does not return, and samples stop counting in a shop with its own catalog", async () => {
  const { conversations } = await owner.call("/shops/demo-zh/conversations?kind=sample");
  expect(conversations).toHaveLength(4);
  expect((await owner.call("/shops/demo/statistics")).samples).toBe(0);
});
