import { addStaff, Shopper, Staffer, startAskshelf, startProvider } from "@askshelf/testkit";
import { afterAll, beforeAll, expect, test } from "vitest";

const CATALOG = `SKU,Name,Brand,Price,Description
MG-100,Magnesium Glycinate,Fernhill,18.50,Gentle capsules for the evening.
FO-200,Fish Oil,Harbour,12.00,With a little magnesium.
CH-300,菊花茶,同心堂,6.00,清热明目
`;

let server, provider, owner;
beforeAll(async () => {
  provider = await startProvider();
  server = await startAskshelf({ env: provider.env });
  await server.addShop("acme", { origin: "https://acme.example", csv: CATALOG });
  owner = new Staffer(server.url, await addStaff(server, "owner", "acme", "owner"));
});
afterAll(() => Promise.all([server.stop(), provider.close()]));

const patch = (body) => owner.request("/shops/acme", body, { method: "PATCH" });
const openChat = (origin) =>
  fetch(`${server.url}/v1/shops/acme`, { headers: origin && { origin } });
const explain = async (q) =>
  (await owner.call(`/shops/acme/search?${new URLSearchParams({ q })}`)).results;

test("an origin that is added may show the chat, and is then seen as installed", async () => {
  await openChat();
  expect((await openChat("https://www.acme.example")).status).toBe(403);
  expect(await owner.call("/shops/acme")).toMatchObject({ products: 3, installs: [] });

  const origins = ["https://WWW.acme.example/shop?a", "https://www.acme.example"];
  expect(await (await patch({ origins, settings: { name: "Acme" } })).json()).toMatchObject({
    origins: ["https://www.acme.example"],
    site: "https://acme.example",
  });
  expect(await (await openChat("https://www.acme.example")).json()).toMatchObject({ name: "Acme" });
  const { installs } = await owner.call("/shops/acme");
  expect(installs).toEqual([{ origin: "https://www.acme.example", seenAt: expect.any(String) }]);
});

test.each([{ origins: ["acme.example"] }, { origins: ["https://*.a.example"] }, { currency: "$" }])(
  "refuses %j",
  async (change) => expect((await patch(change)).status).toBe(400),
);

test("a search says which words matched where, and how", async () => {
  const [first, second] = await explain("magnesum capsule");
  expect(first).toMatchObject({ product: { title: "Magnesium Glycinate" }, keyword: { place: 1 } });
  expect(first.words).toEqual([
    { word: "magnesum", matches: [{ field: "title", text: "magnesium", how: "spelling" }] },
    { word: "capsule", matches: [{ field: "body", text: "capsules", how: "same" }] },
  ]);
  expect(second?.words[1].matches ?? []).toEqual([]);
  expect(await explain("FO-200")).toMatchObject([{ named: true, keyword: null }]);
  expect((await explain("菊花"))[0].words).toEqual([
    { word: "菊花", matches: [{ field: "title", text: "菊花", how: "same" }] },
  ]);

  await owner.call(
    "/shops/acme/synonyms",
    { synonyms: [["omega", "fish oil"]] },
    { method: "PUT" },
  );
  expect(await explain("omega")).toMatchObject([{ synonym: "fish oil" }]);
});

test("a preview shows the columns under trial roles, and keeps neither", async () => {
  const body = "Name,Price,Cost,Herkunft,Notiz\nGreen Tea,4.00,1.10,Yunnan,call Bob\n";
  const upload = (columns) =>
    owner.request(
      `/shops/acme/catalog/imports?${new URLSearchParams({ dryRun: true, preview: true, columns })}`,
      {},
      { body },
    );
  const { preview } = await (await upload('{"Herkunft":"spec"}')).json();
  expect(preview.columns).toEqual([
    { column: "Name", role: "title", sample: "Green Tea" },
    { column: "Price", role: "price", sample: "4.00" },
    { column: "Cost", role: "private", sample: "" },
    { column: "Herkunft", role: "spec", sample: "Yunnan" },
    { column: "Notiz", role: "private", sample: "call Bob" },
  ]);
  expect(preview.products).toMatchObject([{ specs: [{ name: "Herkunft", value: "Yunnan" }] }]);
  expect(await owner.call("/shops/acme/catalog/columns")).toEqual({ columns: {} });
  expect((await upload("{broken")).status).toBe(400);
});

test("a key's token is shown once, makes no other key, and ends when revoked", async () => {
  const { id, token } = await owner.call("/shops/acme/keys", { name: "ERP", role: "owner" });
  const key = new Staffer(server.url, token);
  expect(await key.call("/shops/acme/keys")).toEqual({
    keys: [{ id, name: "ERP", role: "owner", createdAt: expect.any(String) }],
  });
  expect((await key.request("/shops/acme/keys", { name: "", role: "owner" })).status).toBe(403);
  await owner.call(`/shops/acme/keys/${id}`, {}, { method: "DELETE" });
  expect((await key.request("/shops/acme/keys")).status).toBe(401);
});

test("a channel is failing once a call to it has failed", async () => {
  const statuses = async () =>
    (await owner.call("/shops/acme/channels")).channels.map(({ status }) => status);
  expect(await statuses()).toEqual(["ready", "unset", "ready"]);
  provider.play(() => ({ error: { status: 401 } }));
  await (await Shopper.arrive(server.url, "acme")).ask("Magnesium?");
  expect(await statuses()).toEqual(["failing", "unset", "ready"]);
});

test("only a user who owns every shop may add one", async () => {
  const add = (id) =>
    owner.request("/shops", { id, origins: ["https://b.example"], currency: "eur" });
  expect(await (await add("second")).json()).toMatchObject({
    currency: "EUR",
    site: "https://b.example",
  });
  expect((await add("second")).status).toBe(409);
  expect(await owner.call("/me")).toMatchObject({
    mayAddShops: true,
    shops: [{ id: "acme" }, { id: "second", role: "owner" }],
  });

  await server.addShop("rival");
  expect((await owner.call("/me")).mayAddShops).toBe(false);
  expect((await add("third")).status).toBe(403);
});
