import { freePort, Installation, startAskshelf } from "@askshelf/testkit";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { COST, exported, HEALTH, search, titlesOf } from "./catalogs.ts";

let server, installation;
beforeAll(async () => {
  server = await startAskshelf();
  installation = server.installation;
});
afterAll(() => server.stop());

test("commands work with no server running, and read .env", async () => {
  const alone = await Installation.create();
  await alone.write(".env", "ASKSHELF_PUBLIC_URL=https://ask.example/\n");
  const origin = ["--origin", "https://Acme.example/shop", "--currency", "usd"];
  expect(await alone.succeed(["shop", "add", "acme", ...origin])).toContain(
    '<script src="https://ask.example/widget.js" data-shop="acme" async></script>',
  );
  expect(await alone.succeed(["shop", "list"])).toContain("Origins:  https://acme.example\n");
  await alone.importCsv("acme", HEALTH);
  const lines = (await alone.succeed(["export", "--shop", "acme"])).trimEnd().split("\n");
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { id: "col" },
    { id: "draft", published: false },
    { id: "mag", published: true, purchasable: false },
    { id: "zinc" },
  ]);
  await alone.remove();
});

test("each import is a version, and the running server searches it at once", async () => {
  await server.addShop("acme");
  expect(await installation.importCsv("acme", HEALTH)).toMatchObject({
    version: 1,
    products: 4,
    unpublished: 1,
    added: 4,
  });
  expect(titlesOf(await search(server, "acme", "magnesium"))).toEqual(["Magnesium Glycinate"]);
  expect(await search(server, "acme", "MG-999")).not.toContainEqual(
    expect.objectContaining({ id: "draft" }),
  );

  const next = `${HEALTH.replace("18.50", "19.00").replace(/^zinc.*\n/m, "")}tea,Green Tea,,,,4.00,,yes,,\n`;
  expect(await installation.importCsv("acme", next)).toMatchObject({
    version: 2,
    added: 1,
    changed: 1,
    removed: 1,
    unchanged: 2,
  });
  expect(await search(server, "acme", "zinc")).toEqual([]);
  expect(titlesOf(await search(server, "acme", "tea"))).toEqual(["Green Tea"]);

  const stored = await installation.query(
    "select product from product_revisions where shop_id = 'acme'",
  );
  expect(stored).toHaveLength(6);
  expect(JSON.stringify(stored)).not.toContain(COST);
});

test("a dry run changes nothing", async () => {
  await server.addShop("dry");
  const file = await installation.write("dry.csv", HEALTH);
  expect(await installation.succeed(["import", file, "--shop", "dry", "--dry-run"])).toContain(
    "4 added",
  );
  expect(await exported(installation, "dry")).toEqual([]);
});

test("imports at the same moment end with one of them, whole", async () => {
  await server.addShop("race");
  const names = ["Red", "Green", "Blue"];
  const files = await Promise.all(
    names.map((name) =>
      installation.write(`${name}.csv`, `SKU,Name,Price\nA1,${name} A,1\nB1,${name} B,2\n`),
    ),
  );
  await Promise.all(files.map((file) => installation.succeed(["import", file, "--shop", "race"])));
  const titles = titlesOf(await exported(installation, "race"));
  expect(names.map((name) => [`${name} A`, `${name} B`])).toContainEqual(titles);
  expect(
    await installation.query("select from catalog_versions where shop_id = 'race'"),
  ).toHaveLength(3);
});

test("a lost search index is rebuilt from the products", async () => {
  await server.addShop("lost", { csv: HEALTH });
  await installation.query("delete from search_shards");
  expect(titlesOf(await search(server, "lost", "zinc"))).toEqual(["Zinc Picolinate"]);
});

describe("a mistake gets one clear sentence and leaves the catalog as it was", () => {
  let before;
  beforeAll(async () => {
    await server.addShop("safe", { csv: HEALTH });
    before = await exported(installation, "safe");
  });

  async function expectRefusal(args, cause, env) {
    const { code, stdout, stderr } = await installation.run(args, env);
    expect([code, stdout]).toEqual([1, ""]);
    expect(stderr).toMatch(/^[^\n]+\.\n$/);
    expect(stderr).toMatch(cause);
    expect(await exported(installation, "safe")).toEqual(before);
  }

  const PNG = Buffer.from(
    "89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c489",
    "hex",
  );
  test.each([
    ["empty.csv", "", /empty/],
    ["picture.csv", PNG, /PNG|picture|image/],
  ])("%s", async (name, content, cause) => {
    await expectRefusal(
      ["import", await installation.write(name, content), "--shop", "safe"],
      cause,
    );
  });

  test.each([
    ["import missing.csv --shop safe", /no file missing.csv/],
    ["export --shop nobody", /no shop "nobody"/],
    ["shop add safe --origin https://a.example", /exists already/],
    ["shop add Bad!Name --origin https://a.example", /lower-case/],
    ["shop add new --origin a.example", /--origin must be/],
    ["shop set safe --currency dollars", /--currency must be/],
    ["serve --port eighty", /--port must be/],
  ])("%s", (command, cause) => expectRefusal(command.split(" "), cause));

  test("a bad setting", () =>
    expectRefusal(["serve"], /ASKSHELF_TURN_SECONDS must be/, { ASKSHELF_TURN_SECONDS: "soon" }));

  test("a busy port", () =>
    expectRefusal(["serve", "--port", String(server.port)], /already in use/));

  test("a database that does not answer, without its password", async () => {
    const DATABASE_URL = `postgres://me:hunter2@127.0.0.1:${await freePort()}/shop`;
    await expectRefusal(["serve"], /^Could not open the database in DATABASE_URL(?!.*hunter2)/, {
      DATABASE_URL,
    });
  });
});

test("a shop is removed only when the owner says so", async () => {
  await server.addShop("mistake", { csv: HEALTH });
  expect((await installation.run(["shop", "remove", "mistake"])).stderr).toContain("--yes");
  await installation.succeed(["shop", "remove", "mistake", "--yes"]);
  expect(
    await installation.query("select from product_revisions where shop_id = 'mistake'"),
  ).toEqual([]);
});
