import { eventsOf, readUntil, startAskshelf } from "@askshelf/testkit";
import { afterAll, beforeAll, expect, test } from "vitest";
import { bodyOf, exported, HEALTH, ownerOf, refusal, search, titlesOf } from "./catalogs.ts";

let server, owner;
beforeAll(async () => {
  server = await startAskshelf();
  await server.addShop("acme");
  owner = await ownerOf(server, "acme");
});
afterAll(() => server.stop());

const upload = (file, query = "", headers) =>
  owner("POST", `/catalog/imports${query}`, file, headers);
const found = async (query) => titlesOf(await search(server, "acme", query));
const TEA = "SKU,Name,Price\nT1,Green Tea,4.00\n";

test("an upload is reported, with progress on request, and a dry run stores nothing", async () => {
  expect(await bodyOf(upload(HEALTH, "?dryRun=true"))).toMatchObject({
    version: null,
    added: 4,
    privateColumns: ["Cost"],
  });
  expect(await found("zinc")).toEqual([]);

  const events = await readUntil(
    eventsOf(await upload(HEALTH, "", { accept: "text/event-stream" })),
  );
  const fractions = events.slice(0, -1).map(({ fraction }) => fraction);
  expect(fractions.length).toBeGreaterThan(1);
  expect(fractions).toEqual(fractions.toSorted());
  expect(events.at(-1)).toMatchObject({ type: "done", report: { version: 1, added: 4 } });
  expect(await found("zinc")).toEqual(["Zinc Picolinate"]);
});

test("a bad file, or one that would remove most products, changes nothing", async () => {
  expect(await refusal(upload(""))).toEqual([422, "bad_file"]);
  expect(await refusal(upload(TEA))).toEqual([409, "needs_confirmation"]);
  expect(await refusal(upload(HEALTH.replaceAll(",yes,", ",no,")))).toEqual([
    409,
    "needs_confirmation",
  ]);

  const file = await server.installation.write("tea.csv", TEA);
  const { code, stderr } = await server.installation.run(["import", file, "--shop", "acme"]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/remove 3 of the shop's 3.*--yes/s)]);
  expect(await found("zinc")).toEqual(["Zinc Picolinate"]);
});

test("an earlier version can be made current again, copying no product", async () => {
  const before = await exported(server.installation, "acme");
  await upload(TEA, "?confirmed=true");
  await upload(TEA.replace("4.00", "5.00"));
  const stored = () => server.installation.query("select hash from product_revisions order by 1");
  const revisions = await stored();

  expect(await bodyOf(owner("POST", "/catalog/versions/1/restore"))).toMatchObject({
    version: 4,
    added: 4,
    removed: 1,
  });
  expect(await exported(server.installation, "acme")).toEqual(before);
  expect(await found("zinc")).toEqual(["Zinc Picolinate"]);
  expect(await stored()).toEqual(revisions);
  expect((await bodyOf(owner("GET", "/catalog/versions"))).versions[0].source).toBe("version 1");
  expect(await refusal(owner("POST", "/catalog/versions/9/restore"))).toEqual([404, "not_found"]);
});

test("a batch adds, replaces and deletes as one version, or not at all", async () => {
  const priced = (amount) => [{ sku: "S", price: { amount, currency: "USD" } }];
  const upsert = [
    { id: "zinc", title: "Zinc Citrate", variants: priced("7.50") },
    { id: "iron", title: "Gentle Iron" },
  ];
  const report = await bodyOf(owner("POST", "/catalog/batch", { upsert, delete: ["col"] }));
  expect(report).toMatchObject({ added: 1, changed: 1, removed: 1, unchanged: 2 });
  expect(await search(server, "acme", "zinc")).toMatchObject([
    { title: "Zinc Citrate", variants: priced("7.50") },
  ]);

  const broken = { upsert: [{ id: "new", title: "New" }, { id: "nameless" }], delete: ["iron"] };
  expect(await refusal(owner("POST", "/catalog/batch", broken))).toEqual([400, "invalid_request"]);
  expect(await bodyOf(owner("POST", "/catalog/batch", { delete: ["iron"] }))).toMatchObject({
    removed: 1,
    unchanged: 3,
  });
});

test("a sale's dates are applied when answering", async () => {
  const money = (amount) => ({ amount, currency: "USD" });
  const endsAt = Date.now() + 3_600_000;
  const onSale = (id, until) => ({
    id,
    title: `Honey ${id}`,
    variants: [
      {
        price: money("10.00"),
        sale: { price: money("6.00"), from: null, until: new Date(until).toISOString() },
      },
    ],
  });
  await owner("POST", "/catalog/batch", { upsert: [onSale("now", endsAt), onSale("over", 1e12)] });
  const prices = (await search(server, "acme", "honey")).map(({ id, variants }) => [
    id,
    variants[0].price.amount,
  ]);
  expect(Object.fromEntries(prices)).toEqual({ now: "6.00", over: "10.00" });

  const lines = await server.installation.succeed(["export", "--shop", "acme"]);
  expect(await bodyOf(upload(lines))).toMatchObject({ added: 0, changed: 0, removed: 0 });
});

test("unknown headers get a proposal, which the owner confirms once", async () => {
  await server.addShop("mapped");
  const { installation } = server;
  const csv =
    "Bezeichnung,Verkaufspreis,Lagerort\nGrüner Tee aus Japan,4.50,Regal 7\nSchwarzer Tee aus Assam,3.20,Regal 9\n";
  const args = ["import", await installation.write("tee.csv", csv), "--shop", "mapped"];

  const { error } = await bodyOf(
    (await ownerOf(server, "mapped"))("POST", "/catalog/imports", csv),
  );
  expect(error.proposal).toContainEqual(
    expect.objectContaining({ column: "Bezeichnung", role: "title" }),
  );
  expect(await installation.run(args)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Verkaufspreis=price"),
  });

  await installation.succeed([...args, "--accept-mapping"]);
  expect(await installation.succeed(args)).toContain("2 unchanged");
  expect(JSON.stringify(await exported(installation, "mapped"))).not.toContain("Regal");

  await installation.succeed([...args, "--map", "Lagerort=spec"]);
  expect((await search(server, "mapped", "assam"))[0].specs).toEqual([
    { name: "Lagerort", value: "Regal 9" },
  ]);
});

test("a file without a header is asked about again when its columns move", async () => {
  await server.addShop("bare");
  const { installation } = server;
  const run = async (prices, ...flags) => {
    const csv = ["Green tea box", "Black tea tin", "White tea bag"].map(
      (name, n) => `${n + 1},${name},${prices}\n`,
    );
    return installation.run([
      "import",
      await installation.write("bare.csv", csv.join("")),
      "--shop",
      "bare",
      ...flags,
    ]);
  };
  const first = await run("9.90", "--map", "#2=title", "--map", "#3=price", "--map", "Prise=price");
  expect(first.stdout).toContain('no column "Prise"');
  expect((await run("9.50")).code).toBe(0);

  expect((await run("3.10,9.90")).stderr).toContain("needs a column mapping");
  expect((await search(server, "bare", "green"))[0].variants[0].price.amount).toBe("9.50");
  await run("3.10,9.90", "--map", "#2=title", "--map", "#4=price");
  expect((await run("3.20,9.80")).code).toBe(0);
  expect((await search(server, "bare", "green"))[0].variants[0].price.amount).toBe("9.80");
});
