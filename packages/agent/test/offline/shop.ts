import { KeywordIndex, rank, Shard, ShardBuilder, tokenize } from "@askshelf/search";
import { languageOf, offlineChannel, runTurn, SHOP_TOOLS } from "../../src/index.ts";

export function product(id, title, price, { specs = {}, options, ...more } = {}) {
  const variant = (title, amount) => ({
    sku: `${id.toUpperCase()}-${title ?? 1}`,
    title,
    price: { amount: amount.toFixed(2), currency: "USD" },
    regularPrice: null,
    soldOut: false,
  });
  return {
    id,
    title,
    url: null,
    brand: null,
    categories: [],
    description: "",
    cautions: [],
    soldOut: false,
    specs: Object.entries(specs).map(([name, value]) => ({ name, value })),
    variants: options
      ? Object.entries(options).map((entry) => variant(...entry))
      : [variant(null, price)],
    ...more,
  };
}

export const PRODUCTS = [
  product("mag", "Magnesium Glycinate | For Sleep & Muscles | 60 tablets", 18, {
    description: "A gentle magnesium for sleep. It cures insomnia. The jar is *recycled* glass.",
    specs: { Directions: "Take 2 tablets before bed.", "Suitable for": "Adults. Vegan." },
  }),
  product("mel", "Melatonin", 11, {
    description: "Small tablets for jet lag and for nights when sleep is slow to come.",
    cautions: ["Causes drowsiness. Not for use during pregnancy."],
  }),
  product("whey", "Whey Protein", 40, { specs: { Allergens: "Contains milk. Made without soy." } }),
  product("pea", "Pea Protein", 35, {
    specs: { Allergens: "Contains soy. Made without milk, egg or fish.", Diet: "Vegan" },
  }),
  product("bar", "Protein Bar", 3),
  product("kids", "Vitamin Gummies", 14, { specs: { "Suitable for": "Children aged 4 to 12." } }),
  product("coat", "Trail Jacket", 0, {
    description: "A waterproof shell with two pockets.\nMade of recycled nylon.",
    options: { S: 90, XL: 95 },
  }),
];

export const CHINESE_PRODUCTS = [
  product("fish", "海洋胶原蛋白", 199, {
    specs: { 过敏原: "不含：牛奶、大豆；含有：鱼、蛋", 用法用量: "每日 1 勺。" },
  }),
  product("cow", "牛胶原蛋白", 260, {
    specs: { 过敏原: "含大豆。生产时未添加牛奶、鱼类或花生。" },
  }),
  product("plain", "胶原蛋白片", 88),
  product("c", "维生素 C", 59, { cautions: ["孕妇请先咨询医生。"] }),
  product("d", "维生素 D", 120),
];

export const page = (title, label, text) => ({
  label,
  text,
  source: { title, url: `https://shop.example/${title.toLowerCase().replaceAll(" ", "-")}` },
});
const DOCUMENTS = [
  page("Shipping", "Countries", "We ship to Canada and Mexico."),
  page("Shipping", "Costs", "Standard delivery is $5.00."),
  page("Returns", "Refunds", "Refunds reach your original payment method within 5 days."),
];

function searcher(items, fieldsOf) {
  const builder = new ShardBuilder();
  for (const item of items) builder.add({ item }, fieldsOf(item));
  const index = new KeywordIndex([new Shard(builder.finish())]);
  return (query) =>
    rank(index, tokenize(query), { limit: 50 })
      .filter(({ fits }) => fits)
      .map(({ document }) => document.item);
}

export function shelfOf(products, documents = DOCUMENTS) {
  const findProducts = searcher(products, ({ title, description }) => ({
    title,
    labels: [],
    body: [description],
  }));
  const findPages = searcher(documents, ({ label, text, source }) => ({
    title: label ?? "",
    labels: [source.title],
    body: [text],
  }));
  return {
    search: async ({ query, limit, category, minPrice = 0, maxPrice = Number.POSITIVE_INFINITY }) =>
      (query ? findProducts(query) : products)
        .filter(({ categories }) => !category || categories.join().toLowerCase().includes(category))
        .filter(({ variants }) =>
          variants.some(({ price }) => +price.amount >= minPrice && +price.amount <= maxPrice),
        )
        .slice(0, limit)
        .map((product) => ({ product, passages: [], partial: false })),
    read: async (ids) => ids.flatMap((id) => products.filter((one) => one.id === id)),
    searchDocuments: async (query, limit) => findPages(query).slice(0, limit),
  };
}

/** Sends the messages in one conversation, and returns the last reply. */
export async function chat(
  messages,
  { products = PRODUCTS, documents, focus = [], ...options } = {},
) {
  const memory = { exchanges: [], products, focus };
  let outcome;
  for (const question of [messages].flat()) {
    outcome = await runTurn({
      channels: [offlineChannel],
      rules: "Rules.",
      memory,
      question,
      locale: languageOf(question, "en"),
      tools: SHOP_TOOLS,
      toolContext: shelfOf(products, documents),
      signal: AbortSignal.timeout(20_000),
      deadline: Date.now() + 20_000,
      maxModelCalls: 8,
      limitTokens: 32_000,
      onEvent: () => {},
      onFault: () => {},
      ...options,
    });
    memory.exchanges.push({
      ...outcome,
      turn: memory.exchanges.length + 1,
      question,
      reply: outcome.text,
    });
    if (outcome.cards.length > 0) memory.focus = outcome.cards;
  }
  return { ...outcome, ids: outcome.cards.map(({ id }) => id) };
}

export const chatInChinese = (messages) => chat(messages, { products: CHINESE_PRODUCTS });
