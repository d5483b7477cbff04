import { Shopper, startAskshelf, startProvider } from "@askshelf/testkit";
import { afterAll, beforeAll, expect, test } from "vitest";
import { bodyOf, HEALTH, ownerOf, refusal, search, titlesOf } from "./catalogs.ts";

let provider, server, owner;
beforeAll(async () => {
  provider = await startProvider();
  server = await startAskshelf({ env: provider.env });
  await server.addShop("acme", { csv: HEALTH });
  await server.addShop("rival");
  owner = await ownerOf(server, "acme");
});
afterAll(async () => {
  await server.stop();
  await provider.close();
});

async function lookUp(query, shop = "acme") {
  provider.play([
    { calls: [{ name: "search_documents", arguments: { query } }] },
    { text: "See." },
  ]);
  const shopper = await Shopper.arrive(server.url, shop);
  await shopper.ask(query);
  const { passages } = JSON.parse(provider.requests[1].body.messages.at(-1).content);
  return { passages, sources: (await shopper.conversation()).messages[1].sources };
}

test("the model searches the shop's documents, and the answer links its source", async () => {
  const markdown =
    "# Shipping\n\n## Countries\n\nWe ship to Canada.\n\n## Fees\n\nPostage is $5.\n";
  const file = await server.installation.write("shipping.md", markdown);
  await server.installation.succeed([
    "document",
    "add",
    file,
    "--shop",
    "acme",
    "--link",
    "/pages/shipping",
  ]);

  const source = { title: "Shipping", url: "https://shop.example/pages/shipping" };
  const { passages, sources } = await lookUp("Do you ship to Canada?");
  expect(passages[0]).toEqual({ ...source, heading: "Countries", text: "We ship to Canada." });
  expect(sources).toEqual([source]);
  expect(await lookUp("gift wrapping")).toEqual({ passages: [], sources: [] });
  expect((await lookUp("Canada", "rival")).passages).toEqual([]);
});

test("a document with no page of its own is linked as text, and can be replaced and removed", async () => {
  const html = (days) =>
    `<html><body><h1>退货</h1><p>签收后${days}天内可以退货。&lt;b&gt;</p></body></html>`;
  await owner("PUT", "/documents/returns", html(7));
  await owner("PUT", "/documents/returns", html(30));
  const { passages, sources } = await lookUp("可以退货吗");
  expect(passages).toMatchObject([{ text: "签收后30天内可以退货。<b>" }]);

  const page = await fetch(sources[0].url);
  expect(page.headers.get("content-type")).toContain("text/plain");
  expect(await page.text()).toContain("30天");

  await owner("DELETE", "/documents/returns");
  expect((await lookUp("退货")).passages).toEqual([]);
  expect((await bodyOf(owner("GET", "/documents"))).documents).toMatchObject([{ id: "shipping" }]);
});

test("a link that is no web address, and an empty document, are refused", async () => {
  expect(await refusal(owner("PUT", "/documents/a?link=javascript:alert(1)", "Text"))).toEqual([
    400,
    "invalid_request",
  ]);
  expect(await refusal(owner("PUT", "/documents/a", " "))).toEqual([422, "bad_file"]);
});

test("the owner's synonyms apply at once, in both directions", async () => {
  const found = async (query) => titlesOf(await search(server, "acme", query));
  expect(await found("fish protein")).toEqual([]);
  await server.installation.succeed([
    "synonyms",
    "add",
    "fish protein",
    "胶原蛋白",
    "--shop",
    "acme",
  ]);
  expect(await found("any fish proteins?")).toEqual(["海洋胶原蛋白肽"]);

  await owner("PUT", "/synonyms", { synonyms: [["zinc", "锌"]] });
  expect([await found("有锌吗"), await found("fish protein")]).toEqual([["Zinc Picolinate"], []]);
});
