import {
  holdLongConversation,
  LONG_CONVERSATION_CSV,
  Shopper,
  startAskshelf,
  startProvider,
} from "@askshelf/testkit";
import { afterAll, beforeAll, expect, test } from "vitest";

const LIMIT = 4500;
/** Harsher than the server's own estimate: two tokens for a Chinese character. */
const countTokens = (text) =>
  Math.ceil(text.length / 4 + 1.75 * (text.match(/\p{sc=Han}/gu)?.length ?? 0));

let server, provider;
beforeAll(async () => {
  provider = await startProvider();
  const limits = { ASKSHELF_CHAT_CONTEXT_TOKENS: String(LIMIT), ASKSHELF_RATE_LIMIT: "off" };
  server = await startAskshelf({ env: { ...provider.env, ...limits } });
  await server.addShop("acme", { csv: LONG_CONVERSATION_CSV });
});
afterAll(() => Promise.all([server.stop(), provider.close()]));

test.each([
  ["en", "allergic to peanuts"],
  ["zh", "对花生过敏"],
])(
  "a long conversation in %s passes every layer and forgets nothing",
  async (language, allergy) => {
    const shopper = await Shopper.arrive(server.url, "acme");
    const plan = { language, turns: 90, details: 8, countTokens };
    const { figures, detailsReadBack } = await holdLongConversation(shopper, provider, plan);

    const tokens = figures.flatMap(({ requestTokens }) => requestTokens);
    expect(Math.max(...tokens)).toBeLessThanOrEqual(LIMIT);
    expect([...new Set(figures.map(({ layer }) => layer))]).toEqual([
      "full",
      "archive",
      "summary",
      "dossier",
    ]);
    expect(detailsReadBack).toBe(8);
    expect(
      figures.filter(({ lastRequest }) => !JSON.stringify(lastRequest).includes(allergy)),
    ).toEqual([]);

    const inputFor = async (someone) => {
      provider.play([{ text: "Hello." }]);
      await someone.ask("Hello");
      return JSON.stringify(provider.requests[0].body);
    };
    await shopper.startAnother();
    expect(await inputFor(shopper)).toContain(allergy);
    expect(await inputFor(await Shopper.arrive(server.url, "acme"))).not.toContain(allergy);
  },
);

test("the archive gives a turn's whole tool result, page by page, though the model saw it cut", async () => {
  const description = Array.from({ length: 450 }, (_, n) => `Leaf ${n}.`).join(" ");
  await server.addShop("wordy", {
    csv: `id,title,price,description\nlong,Long tea,5,${description} 终点`,
  });
  const shopper = await Shopper.arrive(server.url, "wordy");
  const resultOf = async (name, args) => {
    provider.play([{ calls: [{ name, arguments: args }] }, { text: "Done." }]);
    await shopper.ask(`${"字".repeat(name === "read_product" ? 1200 : 1)}?`);
    return JSON.parse(provider.requests[1].body.messages.at(-1).content);
  };
  const { id } = (await (await shopper.request("/v1/shops/wordy/search?q=tea")).json()).products[0];

  expect(await resultOf("read_product", { id })).toHaveProperty("cut");
  const [first] = (await resultOf("read_archive", { turn: 1 })).turns;
  let text = first.text;
  for (let page = 2; page <= first.pages; page++) {
    text += (await resultOf("read_archive", { turn: 1, page })).turns[0].text;
  }
  expect(text).toContain(`${description} 终点`);
  expect((await resultOf("read_archive", { query: "终点" })).turns).toMatchObject([
    { turn: 1, alsoInToolResults: true },
  ]);
  expect((await resultOf("read_archive", { turn: 99 })).error.code).toBe("TOOL_INVALID_PARAM");

  await shopper.startAnother();
  expect((await resultOf("read_archive", { query: "终点" })).turns).toEqual([]);
});

test("between watermarks the input only grows at its end, with a new fact and a new page too", async () => {
  const shopper = await Shopper.arrive(server.url, "acme");
  const { products } = await (await shopper.request("/v1/shops/acme/search?q=tea")).json();
  provider.play(() => ({ text: "Noted." }));
  for (const [place, text] of ["Hello", "I'm allergic to soy", "And this?", "Thanks"].entries()) {
    const body = { id: crypto.randomUUID(), text, page: { productId: products[place].id } };
    await (await shopper.request(`${shopper.path}/messages`, { body })).text();
  }
  const inputs = provider.requests.map(({ body }) => body.messages);
  expect(inputs[0].at(-1).content).toContain(products[0].title);
  for (const input of inputs) expect(inputs.at(-1).slice(0, input.length)).toEqual(input);
});

test.each([
  [
    "I'm allergic to soy",
    "The bike shed code is 4411.",
    "What did I say about the shed?",
    "What do you know about me?",
  ],
  ["我对大豆过敏", "车棚的密码是4411。", "我之前说的车棚密码是什么？", "我对什么过敏？"],
])(
  "offline, the shopper is quoted back from the archive and the profile: %s",
  async (allergy, detail, ...questions) => {
    const shop = `offline${allergy.length}`;
    await server.addShop(shop, { csv: LONG_CONVERSATION_CSV });
    await server.installation.query("update shops set channel = 'offline' where id = $1", [shop]);
    const shopper = await Shopper.arrive(server.url, shop);
    const replyTo = async (text) => (await shopper.ask(text)).at(-1).message.text;
    expect(await replyTo(allergy)).toMatch(/keep that in mind|记下了/);
    for (const text of [detail, "I take metformin every morning", "花草茶", "tea", "花草茶", "tea"])
      await shopper.ask(text);
    expect([await replyTo(questions[0]), await replyTo(questions[1])]).toEqual([
      expect.stringContaining(`> ${detail}`),
      expect.stringMatching(/> (Allergy: soy|过敏：大豆)/),
    ]);
    await shopper.ask("I'm pregnant, vegan and diabetic. 我在哺乳期。");
    for (const question of ["What do you know about me?", "你记得我什么？"]) {
      expect(await replyTo(question)).toMatch(/metformin.*pregnant.*vegan.*diabetic.*哺乳期/s);
    }
    expect(await replyTo("What am I allergic to?")).toMatch(/^You told me:\n\n> Allergy: \S+$/);
  },
);
