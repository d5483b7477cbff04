import { FOREVER, Shopper, startAskshelf, startProvider, startRetrieval } from "@askshelf/testkit";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { HEALTH, ownerOf, search, titlesOf } from "./catalogs.ts";

const TOPICS = [/kidney|renal/i, /magnesium|insomnia/i, /postage|freight/i];
const patience = { timeout: 60_000, interval: 200 };

let service, provider, server, owner;
const envOf = (model, more) => ({
  ...provider.env,
  ASKSHELF_EMBED_URL: `${service.url}/v1`,
  ASKSHELF_EMBED_MODEL: model,
  ...more,
});
beforeAll(async () => {
  service = await startRetrieval(TOPICS);
  provider = await startProvider();
  server = await startAskshelf({ env: envOf("first") });
  await server.addShop("acme", { csv: HEALTH });
  await server.addShop("rival", { csv: "SKU,Name,Price\nR1,Rival Magnesium,1.00\n" });
  owner = await ownerOf(server, "acme");
  await settled();
});
afterAll(async () => {
  await service.close();
  await server.stop();
  await provider.close();
});

const found = async (query, shop = "acme") => titlesOf(await search(server, shop, query));
const embedded = () =>
  service.requests.flatMap(({ body }) => body.input ?? []).filter((text) => text.includes("\n"));

/** Waits until every shop's vectors from that model are complete, then forgets the requests. */
async function settled(model = "first") {
  const behind = () =>
    server.installation.query(
      `select id from shops s where not exists (
        select from embedding_spaces e
        where e.shop_id = s.id and e.model = $1
          and (e.catalog_version, e.documents_version) = (s.catalog_version, s.documents_version))`,
      [model],
    );
  await vi.waitFor(async () => expect(await behind()).toEqual([]), patience);
  const texts = embedded();
  service.requests.length = 0;
  return texts;
}

async function toolResult(name, args) {
  provider.play([{ calls: [{ name, arguments: args }] }, { text: "Ok." }]);
  await (await Shopper.arrive(server.url, "acme")).ask("Hello");
  return JSON.parse(provider.requests[1].body.messages.at(-1).content);
}

test("meaning finds what words miss, in this shop's published products only", async () => {
  expect(await found("insomnia")).toEqual(["Magnesium Glycinate"]);
  expect(await found("bicycle")).toEqual([]);
});

test("passages and documents are found by meaning too", async () => {
  const { products } = await toolResult("search_products", {
    query: "renal",
    ids: ["mag", "draft"],
  });
  expect(products).toMatchObject([
    { id: "mag", passages: ["Cautions: Ask a doctor if you have kidney disease."] },
  ]);

  await owner("PUT", "/documents/fees", "# Fees\n\nPostage is $5.");
  await settled();
  expect((await toolResult("search_documents", { query: "freight" })).passages).toMatchObject([
    { text: "Postage is $5." },
  ]);
});

test("only new text is embedded: not a new price, a restored version or a new chat model", async () => {
  await owner(
    "POST",
    "/catalog/imports",
    HEALTH.replace("18.50", "19.50").replace("normal immunity", "healthy skin"),
  );
  expect(await settled()).toEqual([
    expect.stringContaining("healthy skin"),
    expect.stringContaining("healthy skin"),
  ]);

  await owner("POST", "/catalog/imports", HEALTH.replace(/^mag.*\n/m, ""));
  expect(await found("insomnia")).toEqual([]);
  await owner("POST", "/catalog/versions/1/restore");
  await server.restart(envOf("first", { ASKSHELF_CHAT_MODEL: "another" }));
  expect(await settled()).toEqual([]);
  expect(await found("insomnia")).toEqual(["Magnesium Glycinate"]);
});

test("a new model takes over only when its vectors are complete, and resumes after kill -9", async () => {
  const teas = Array.from(
    { length: 60 },
    (_, n) => `tea${n},Tea ${n},,Blend number ${n}.,,1.00,,yes,,\n`,
  );
  await owner("POST", "/catalog/imports", HEALTH + teas.join(""));
  await settled();
  const queryModel = async (query) => {
    expect(await found(query)).toEqual(["Magnesium Glycinate"]);
    return service.requests.find(({ body }) => body.input[0] === query).body.model;
  };

  const isLastProduct = ({ body }) => body.input.some((text) => text.startsWith("Zinc"));
  service.intercept = (request) => (isLastProduct(request) ? FOREVER : undefined);
  const env = envOf("second", { ASKSHELF_EMBED_DIMENSIONS: "256" });
  await server.restart(env);
  await expect.poll(() => service.requests.some(isLastProduct), patience).toBe(true);
  expect(await queryModel("insomnia")).toBe("first");

  await server.kill("SIGKILL");
  service.intercept = () => undefined;
  service.requests.length = 0;
  await server.restart(env);
  const resumed = (await settled("second")).join();
  expect(resumed).toContain("Zinc");
  expect(resumed).not.toContain("Magnesium Glycinate");
  expect(await queryModel("insomnia")).toBe("second");
});

test("a text that the service refuses holds up nothing else, and drafts are never sent", async () => {
  service.intercept = ({ body }) =>
    body.input.some((text) => text.includes("Zinc")) ? 400 : undefined;
  await server.restart(envOf("picky"));
  expect((await settled("picky")).join()).not.toContain("Nightfall");
  expect(await found("insomnia")).toEqual(["Magnesium Glycinate"]);
  service.intercept = () => undefined;
});

test("a large catalog is recalled through an index", async () => {
  const rows = Array.from(
    { length: 1000 },
    (_, n) => `S${n},${n === 700 ? "Magnesium" : `Item ${n}`},1.00\n`,
  );
  await server.addShop("large", { csv: `SKU,Name,Price\n${rows.join("")}` });
  await settled("picky");
  expect(await found("insomnia", "large")).toEqual(["Magnesium"]);
  expect(
    await server.installation.query("select from pg_indexes where indexdef like '%hnsw%'"),
  ).toHaveLength(1);
});

test("the reranker orders the pooled passages, and search goes on without either service", async () => {
  await server.restart(
    envOf("picky", { ASKSHELF_RERANK_URL: service.url, ASKSHELF_RERANK_MODEL: "judge" }),
  );
  for (const favourite of ["Zinc Picolinate", "Magnesium Glycinate"]) {
    service.score = (_, text) => (text.includes(favourite) ? -1 : -9);
    expect((await found("minerals"))[0]).toBe(favourite);
  }
  const explained = await (await owner("GET", "/search?q=minerals")).json();
  expect(explained.results.slice(0, 2).map(({ rerankScore }) => rerankScore)).toEqual([-1, -9]);
  const { results } = await (await owner("GET", "/search?q=insomnia")).json();
  expect(results[0]).toMatchObject({ keyword: null, vectorPlace: 1 });

  service.intercept = ({ path }) => (path.endsWith("/rerank") ? 500 : FOREVER);
  expect(await found("zinc minerals")).toContain("Zinc Picolinate");
  service.requests.length = 0;
  expect(await found("magnesium minerals")).toContain("Magnesium Glycinate");
  expect(service.requests).toEqual([]);
});
