import { logIn, Shopper, startAskshelf } from "@askshelf/testkit";
import { afterAll, beforeAll, expect, test } from "vitest";
import { exported, HEALTH } from "./catalogs.ts";

let server;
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

test("the owner's random password is printed", async () => {
  const [, password] = /demo-owner, with the password (\S+)/.exec(server.output);
  expect((await logIn(server, "demo-owner", password)).status).toBe(200);
});

test("a restart adds no version, and keeps a catalog that the user imported", async () => {
  const file = await server.installation.write("own.csv", HEALTH);
  await server.installation.succeed(["import", file, "--shop", "demo", "--yes"]);
  await server.restart();
  expect(server.output).toContain("askshelf user reset demo-owner");
  expect(await exported(server.installation, "demo")).toHaveLength(4);
  expect(await server.installation.query("select from catalog_versions")).toHaveLength(3);
});
