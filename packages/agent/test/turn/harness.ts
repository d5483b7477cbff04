import { startProvider } from "@askshelf/testkit";
import { afterAll, beforeAll, vi } from "vitest";
import {
  createOpenAiChannel,
  offlineChannel,
  runTurn,
  SHOP_TOOLS,
  warmUpFactCheck,
} from "../../src/index.ts";

export const product = (id, title, more = {}) => ({
  id,
  title,
  url: null,
  brand: null,
  categories: [],
  description: "",
  specs: [],
  cautions: [],
  variants: [
    {
      sku: `${id}-10`,
      title: null,
      price: { amount: "5.00", currency: "USD" },
      regularPrice: null,
    },
  ],
  ...more,
});
export const found = (item) => ({ product: item, passages: [] });
export const PRODUCTS = [product("tea", "Green Tea | 20 bags"), product("mug", "Stone Mug")];
export const search = (query) => ({ name: "search_products", arguments: { query } });

/** Returns a function that runs one turn against the fake provider playing a script. */
export function turnRunner() {
  let provider;
  beforeAll(async () => {
    warmUpFactCheck();
    provider = await startProvider();
  });
  afterAll(() => provider.close());

  return async (script, { shelf: ownShelf, offline, asides, seconds = 45, ...options } = {}) => {
    provider.play(script, asides);
    const shelf = {
      search: vi.fn(async () => PRODUCTS.map(found)),
      read: async (ids) => ids.flatMap((id) => PRODUCTS.filter((item) => item.id === id)),
      searchDocuments: async () => [],
      ...ownShelf,
    };
    const model = createOpenAiChannel({
      url: provider.env.ASKSHELF_CHAT_URL,
      model: "m",
      preset: {},
    });
    const events = [];
    // Not `AbortSignal.timeout`, which a test's own clock does not move.
    const timeUp = new AbortController();
    const timer = setTimeout(() => timeUp.abort(), seconds * 1000);
    const outcome = await runTurn({
      channels: offline ? [model, offlineChannel] : [model],
      rules: "Rules.",
      question: "Do you have green tea?",
      locale: "en",
      tools: SHOP_TOOLS,
      toolContext: shelf,
      signal: timeUp.signal,
      deadline: Date.now() + seconds * 1000,
      maxModelCalls: 8,
      limitTokens: 32_000,
      onEvent: (event) => events.push(event),
      onFault: () => {},
      ...options,
    }).finally(() => clearTimeout(timer));
    const results = outcome.transcript
      .filter(({ role }) => role === "tool")
      .map(({ content }) => JSON.parse(content));
    return {
      ...outcome,
      shelf,
      events,
      results,
      requests: provider.requests.map(({ body }) => body),
    };
  };
}
