import { randomUUID } from "node:crypto";
import { addSigner, Shopper, Staffer, startAskshelf, startProvider } from "@askshelf/testkit";
import { parse } from "csv-parse/sync";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { mergeTallies } from "../src/statistics/tallies.ts";
import { eventually } from "./desk.ts";

const CSV = "id,title,price\nbean,Bean bar,3\noat,Oat bar,4";
const USAGE = {
  prompt_tokens: 1000,
  completion_tokens: 100,
  prompt_tokens_details: { cached_tokens: 250 },
};

let provider;
let server;
let owner;
let operator;
/** Happy rates up and clicks, and unhappy rates down and asks for a person. */
let happy;
let unhappy;
let chinese;
let tester;

const query = (...args) => server.installation.query(...args);
const get = (path, staffer = owner) => staffer.call(`/shops/acme/${path}`);
const post = (shopper, route, body = {}, method = "POST") =>
  shopper.request(`${shopper.path}/${route}`, { body, method });
const listed = async (filters) =>
  (await get(`conversations?${filters}`)).conversations.map(({ id }) => id);
const idsOf = (...shoppers) => shoppers.map(({ conversationId }) => conversationId);

async function shopperWho(says, ratings = [], { kind = "real", shop = "acme" } = {}) {
  const shopper = await Shopper.arrive(server.url, shop);
  await query("update conversations set kind = $1 where id = $2", [kind, shopper.conversationId]);
  const { message } = (await shopper.ask(says)).at(-1);
  for (const rating of ratings) {
    await post(shopper, `messages/${message.id}/rating`, { rating }, "PUT");
  }
  return shopper;
}

function leaveUnanswered(shopper, question, lacking = "product") {
  return query(
    `insert into unanswered (turn_id, shop_id, conversation_id, question, queries, lacking, created_at)
    select id, shop_id, conversation_id, $2, '{}', $3, now() from turns where conversation_id = $1`,
    [shopper.conversationId, question, lacking],
  );
}

beforeAll(async () => {
  provider = await startProvider();
  provider.play(({ body }) =>
    body.messages.at(-1).role === "tool"
      ? { text: "Try the Bean bar.", usage: USAGE }
      : { calls: [{ name: "search_products", arguments: { query: "bean" } }], usage: USAGE },
  );
  server = await startAskshelf({
    env: { ...provider.env, ASKSHELF_CHAT_PRICES: "2,1,10", ASKSHELF_RATE_LIMIT: "off" },
  });
  for (const shop of ["acme", "rival"]) await server.addShop(shop, { csv: CSV });
  const keyOf = async (role) => {
    const key = await server.installation.succeed(["key", "add", "--shop", "acme", "--role", role]);
    return new Staffer(server.url, key.trim());
  };
  [owner, operator] = await Promise.all([keyOf("owner"), keyOf("operator")]);

  await Shopper.arrive(server.url, "acme");
  await shopperWho("A snack?", ["up"], { shop: "rival" });
  happy = await shopperWho("A snack for hiking?", ["down", "up"]);
  for (const _ of [1, 2]) await post(happy, "clicks", { productId: "bean" });

  unhappy = await shopperWho("A snack?", ["down"]);
  await post(unhappy, "handoff");
  await query("update handoffs set requested_at = requested_at - interval '40 seconds'");
  for (const text of ["Hello", "Still there?"]) await owner.reply(unhappy.conversationId, text);
  await owner.call(`/conversations/${unhappy.conversationId}/release`, {});
  await post(unhappy, "service-rating", { score: 4 });
  await post(unhappy, "handoff");
  await query("update conversations set waiting_until = now() where waiting_until is not null");
  await eventually(async () => expect((await unhappy.conversation()).state).toBe("ai"));

  chinese = await shopperWho("有什么零食？", ["up", null]);
  tester = await shopperWho("A snack?", ["down"], { kind: "test" });
  await post(tester, "clicks", { productId: "bean" });
  await post(tester, "handoff");
});
afterAll(() => Promise.all([provider.close(), server.stop()]));

describe("the figures", () => {
  const EXPECTED = {
    conversations: 3,
    withoutPerson: 2,
    handoffs: 2,
    missed: 1,
    thumbsUp: 1,
    thumbsDown: 1,
    serviceRatings: 1,
    serviceScore: 4,
    cardClicks: 1,
    inputTokens: 6000,
    cachedTokens: 1500,
    outputTokens: 600,
    cacheHitShare: 0.25,
    cost: 0.0165,
  };

  test("count what real shoppers did, and no test, empty conversation or other shop", async () => {
    const { totals, previous, series } = await get("statistics");
    expect(totals).toMatchObject(EXPECTED);
    expect(Math.abs(totals.waitMedianSeconds / 40 - 1)).toBeLessThan(0.15);
    expect(totals.replyMedianSeconds).toBeGreaterThan(0);
    expect(previous).toMatchObject({ conversations: 0, withoutPersonShare: null, cost: null });
    expect(series).toHaveLength(7);
    expect(series.reduce((sum, day) => sum + day.conversations, 0)).toBe(3);
  });

  test("stay the same when rows are merged", async () => {
    await eventually(async () =>
      expect(await query("select from tallies where not is_merged")).toEqual([]),
    );
    expect((await get("statistics?period=90d")).totals).toMatchObject(EXPECTED);
  });

  test("lose and double nothing while several instances merge and count at once", async () => {
    const db = { query: ({ text, values }) => query(text, values) };
    const count =
      "insert into tallies (shop_id, kind, slot, card_clicks) values ('rival', 'real', 'epoch', 1)";
    const instance = async () => {
      for (let round = 0; round < 8; round++) await Promise.all([query(count), mergeTallies(db)]);
    };
    await Promise.all([instance(), instance(), instance()]);
    await mergeTallies(db);
    const rows = await query("select card_clicks as clicks from tallies where slot = 'epoch'");
    expect(rows.reduce((sum, { clicks }) => sum + clicks, 0)).toBe(24);
    expect(rows.length).toBeLessThan(8);
  });

  test("fall on the day of the time zone asked for, or else the shop's", async () => {
    await query(`
      insert into model_calls (shop_id, channel, model, input_tokens, cached_tokens, output_tokens, estimated, created_at)
      values ('acme', 'production', 'm', 7, 0, 0, false, date_trunc('day', now(), 'UTC') - interval '20 days 5:20')`);
    const dayOf = async (zone) => {
      const { series } = await get(`statistics?period=30d${zone}`);
      return Date.parse(series.find(({ inputTokens }) => inputTokens === 7).start);
    };
    const utc = await dayOf("");
    // 18:40 in UTC is ten past midnight in India.
    expect((await dayOf("&timeZone=Asia/Calcutta")) - utc).toBe(18.5 * 3_600_000);
    const service = { hours: { timeZone: "Asia/Tokyo", week: {} } };
    await query("update shops set service = $1", [service]);
    expect((await dayOf("")) - utc).toBe(15 * 3_600_000);
    await query("update shops set service = '{}'");
    expect((await owner.request("/shops/acme/statistics?timeZone=Mars")).status).toBe(400);
  });

  test("show the cost only to the owner", async () => {
    expect((await get("statistics", operator)).totals).toMatchObject({ ...EXPECTED, cost: null });
  });

  test("take no click on a card that was not shown", async () => {
    expect((await post(happy, "clicks", { productId: "oat" })).status).toBe(404);
  });
});

test("conversations are filtered, alone and together, and say what kind they are", async () => {
  const hourAgo = new Date(Date.now() - 3_600_000).toISOString();
  expect(await listed("kind=real")).toEqual(idsOf(chinese, unhappy, happy));
  expect(await listed("locale=zh")).toEqual(idsOf(chinese));
  expect(await listed("thumbsDown=true")).toEqual(idsOf(tester, unhappy));
  expect(await listed("handedOff=true&state=ai")).toEqual(idsOf(unhappy));
  expect(await listed("handedOff=false&q=snack")).toEqual(idsOf(happy));
  expect(await listed(`from=${hourAgo}`)).toHaveLength(4);
  expect(await listed(`to=${hourAgo}`)).toEqual([]);
  expect((await get("conversations?view=waiting")).conversations).toMatchObject([
    { kind: "test", handedOff: true, thumbsDown: true },
  ]);
  expect((await owner.request("/shops/acme/conversations?from=yesterday")).status).toBe(400);
});

test("a word that is in thousands of messages is found as a rare one is", async () => {
  await query(
    `insert into messages (conversation_id, id, shop_id, position, event, role, text, terms)
    select $1, gen_random_uuid(), 'acme', -n, 0, 'staff', 'kiwi', 'kiwi' from generate_series(1, 2000) n`,
    idsOf(happy),
  );
  expect(await listed("q=kiwi")).toEqual(idsOf(happy));
});

describe("topics", () => {
  test("gather wordings, leave tests out, and lead to their conversations", async () => {
    await leaveUnanswered(happy, "Do you sell yoga mats?");
    await leaveUnanswered(unhappy, "=HYPERLINK(yoga mat);@x");
    await leaveUnanswered(chinese, "有沒有瑜伽墊");
    await leaveUnanswered(tester, "yoga mats");
    const other = await shopperWho("A snack?");
    await leaveUnanswered(other, "Any Yoga Mat, please");

    const { topics, total } = await get("topics?limit=2");
    expect(total).toBe(3);
    expect(topics).toMatchObject([
      { conversations: 2, questions: ["Any Yoga Mat, please", "Do you sell yoga mats?"] },
      { conversations: 1, name: "瑜伽垫" },
    ]);
    const topic = encodeURIComponent(topics[0].id);
    expect(await listed(`topic=${topic}&kind=real`)).toEqual(idsOf(other, happy));
  });

  test("and the series export for Excel, with shoppers' words as text", async () => {
    const read = async (path) => {
      const bytes = Buffer.from(await (await owner.request(`/shops/acme/${path}`)).arrayBuffer());
      expect(bytes.toString("hex", 0, 3)).toBe("efbbbf");
      return parse(bytes, { bom: true, columns: true });
    };
    const topics = await read("topics.csv?locale=zh");
    expect(topics.map((row) => row.顾客原话)).toContain("'=HYPERLINK(yoga mat);'@x");
    expect(topics.map((row) => row.主题)).toContain("瑜伽垫");
    const days = await read("statistics.csv?period=30d");
    expect(days).toHaveLength(30);
    expect(days.reduce((sum, day) => sum + Number(day.Conversations), 0)).toBe(4);
  });
});

describe("shoppers", () => {
  const customer = { id: "", shopper: undefined };
  const at = (route = "") => `/shops/acme/shoppers/${customer.id}${route}`;

  beforeAll(async () => {
    const identity = await (await addSigner(server, "acme"))("c-17", { name: "Mei 100%" });
    const shopper = new Shopper(server.url);
    const signedIn = await shopper.request("/v1/shops/acme/visitors", { body: { identity } });
    ({ token: shopper.token, person: customer.id } = await signedIn.json());
    await shopper.startAnother();
    await shopper.ask("I'm allergic to peanuts.");
    await post(shopper, "clicks", { productId: "bean" });
    customer.shopper = shopper;
  });

  test("are listed a page at a time, and found by name, id or contact", async () => {
    const first = await get("shoppers?limit=4");
    const second = await get(`shoppers?limit=4&after=${first.next}`);
    expect([first.shoppers.length, second.shoppers.length, second.next]).toEqual([4, 2, null]);

    await post(unhappy, "contact", { contact: "Bo@example.com" });
    expect((await get("shoppers?q=bo@")).shoppers).toMatchObject([{ contact: "Bo@example.com" }]);
    for (const filter of ["q=MEI", "q=c-17", "q=%25", `q=${customer.id}`, "signedIn=true"]) {
      const { shoppers } = await get(`shoppers?${filter}`);
      expect(shoppers, filter).toMatchObject([{ id: customer.id, conversations: 1 }]);
    }
    expect(await listed(`shopper=${customer.id}`)).toEqual(idsOf(customer.shopper));
  });

  test("of another shop cannot be read or erased", async () => {
    const [{ id }] = await query("select id from visitors where shop_id = 'rival'");
    for (const path of [id, `${id}/export`, randomUUID(), "nonsense"]) {
      expect((await owner.request(`/shops/acme/shoppers/${path}`)).status).toBe(404);
    }
    const erasure = await owner.request(`/shops/acme/shoppers/${id}`, {}, { method: "DELETE" });
    expect(erasure.status).toBe(404);
  });

  test("have their facts quoted, and a damaged profile is not taken for an empty one", async () => {
    expect((await operator.call(at())).profile.facts).toMatchObject([
      { kind: "allergy", quote: expect.stringContaining("allergic to peanuts") },
    ]);
    await eventually(async () => expect(await query("select from profiles")).toHaveLength(1));
    await query("delete from profiles");
    expect((await operator.call(at())).profile).toBeNull();
  });

  test("are exported and erased by the owner alone, and still count", async () => {
    expect((await operator.request(at("/export"))).status).toBe(403);
    expect((await operator.request(at(), {}, { method: "DELETE" })).status).toBe(403);
    expect((await owner.call(at("/export"))).conversations).toMatchObject([{ clicks: ["bean"] }]);

    await owner.call(at(), {}, { method: "DELETE" });
    expect((await owner.request(at())).status).toBe(404);
    expect((await customer.shopper.request(customer.shopper.path)).status).toBe(401);
    expect((await get("statistics")).totals.conversations).toBe(5);
  });
});
