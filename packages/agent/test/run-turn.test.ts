import { FOREVER, startProvider } from "@askshelf/testkit";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { createOpenAiChannel, PRESETS, runTurn, SHOP_TOOLS } from "../src/index.ts";

let provider;
beforeAll(async () => {
  provider = await startProvider();
});
afterAll(() => provider.close());

const product = (id, title, more = {}) => ({
  id,
  title,
  categories: [],
  description: "",
  specs: [],
  cautions: [],
  variants: [{ sku: `${id}-10`, price: { amount: "5.00", currency: "USD" } }],
  ...more,
});
const PRODUCTS = [product("tea", "Green Tea | 20 bags"), product("mug", "Stone Mug")];
const found = (product) => ({ product, passages: [] });
const search = (query) => ({ name: "search_products", arguments: { query } });

async function run(script, { preset = {}, shelf: ownShelf, ...options } = {}) {
  provider.play(script);
  const shelf = {
    search: vi.fn(async () => PRODUCTS.map(found)),
    read: vi.fn(async (ids) => ids.flatMap((id) => PRODUCTS.filter((item) => item.id === id))),
    ...ownShelf,
  };
  const events = [];
  const outcome = await runTurn({
    channel: createOpenAiChannel({ url: provider.env.ASKSHELF_CHAT_URL, model: "m", preset }),
    rules: "Rules.",
    history: [],
    question: "Tea?",
    locale: "en",
    tools: SHOP_TOOLS,
    toolContext: shelf,
    signal: new AbortController().signal,
    maxModelCalls: 8,
    limitTokens: 32_000,
    onEvent: (event) => events.push(event),
    onFault: () => {},
    ...options,
  });
  const results = outcome.transcript
    .filter(({ role }) => role === "tool")
    .map(({ content }) => JSON.parse(content));
  return { ...outcome, shelf, events, results };
}

test("the model may answer with no tool at all", async () => {
  const { text, cards, shelf } = await run([{ text: "Hello." }]);
  expect([text, cards]).toEqual(["Hello.", []]);
  expect(shelf.search).not.toHaveBeenCalled();
});

test("the model picks its tools, their order and its cards", async () => {
  const { text, cards, events, results } = await run([
    {
      text: "Let me look.",
      calls: [{ name: "read_product", arguments: { id: "mug" } }, search("tea")],
    },
    { calls: [{ name: "show_products", arguments: { ids: ["mug", "tea", "mug"] } }] },
    { text: "\nBoth fit." },
  ]);
  expect(results.map(Object.keys)).toEqual([["product"], ["products"], ["shown"]]);
  expect(cards).toEqual([PRODUCTS[1], PRODUCTS[0]]);
  expect(text).toBe("Let me look.\n\nBoth fit.");
  expect(events.map((event) => event.text ?? "").join("")).toBe(text);
});

test.each([
  ["Try the green tea.", ["tea"]],
  ["Take MUG-10, or Green Tea.", ["mug", "tea"]],
  ["Neither fits.", []],
])("a model that forgets its cards gets those it names: %s", async (text, ids) => {
  const { cards } = await run([{ calls: [search("tea")] }, { text }]);
  expect(cards.map(({ id }) => id)).toEqual(ids);
});

test("invalid calls run nothing, and each gets one error that the model can mend", async () => {
  const calls = [
    { name: "search_products", arguments: '{"query": ' },
    { name: "search_products", arguments: { query: 5 } },
    { name: "search_products", arguments: "" },
    { name: "search_products", arguments: { query: "tea", limit: 1000 } },
    { name: "place_order", arguments: {} },
  ];
  const { status, results, shelf } = await run([
    { calls },
    { calls: [search("tea")] },
    { text: "Ok." },
  ]);
  expect(results.map(({ error }) => error?.code)).toEqual([
    ...Array(4).fill("TOOL_INVALID_PARAM"),
    "TOOL_UNKNOWN",
    undefined,
  ]);
  expect(results[1].error.message).toContain("query");
  expect(shelf.search).toHaveBeenCalledOnce();
  expect(status).toBe("answered");
});

test("a tool's crash reaches the log, and the model gets only a code", async () => {
  const onFault = vi.fn();
  const shelf = { search: () => Promise.reject(new Error("secret table")) };
  const { results } = await run([{ calls: [search("tea")] }, { text: "Sorry." }], {
    shelf,
    onFault,
  });
  expect(results).toEqual([{ error: { code: "TOOL_FAILED", message: "The lookup failed." } }]);
  expect(onFault).toHaveBeenCalledWith(new Error("secret table"));
});

test("the step limit ends a model that never stops, after a last chance to answer", async () => {
  const { code, results } = await run(() => ({ calls: [search("tea")] }), { maxModelCalls: 3 });
  expect(code).toBe("turn_step_limit");
  expect(provider.requests.map(({ body }) => body.tool_choice)).toEqual(["auto", "auto", "none"]);
  expect(results).toHaveLength(2);
});

test("the deadline ends a hanging tool, which still gets its result", async () => {
  const deadline = new AbortController();
  const shelf = { search: () => deadline.abort() ?? FOREVER };
  const { code, results } = await run([{ calls: [search("tea")] }], {
    shelf,
    signal: deadline.signal,
  });
  expect([code, results[0].error.code]).toEqual(["turn_timeout", "TOOL_TIMEOUT"]);
});

test.each([
  ["stops with no finish reason", { text: "Half an ans", finishReason: null }],
  ["runs out of length", { text: "Half an ans", finishReason: "length" }],
  ["is empty", { text: " " }],
  ["is an error", { error: { status: 500 } }],
])("a reply that %s is no answer", async (_, reply) => {
  expect(await run([reply])).toMatchObject({ status: "failed", code: "model_failed" });
  expect(provider.requests).toHaveLength(1);
});

test("the input keeps the newest exchanges that fit, and says that others are left out", async () => {
  const history = Array.from({ length: 30 }, (_, n) => [
    { role: "user", content: `${n}:${"字".repeat(500)}` },
  ]);
  const { events } = await run([{ text: "Ok." }], { history, limitTokens: 4000 });
  const contents = provider.requests[0].body.messages.map(({ content }) => content);
  expect(contents[1]).toContain("left out");
  expect(contents.at(-2)).toMatch(/^29:/);
  expect(events[0].usedTokens).toBeLessThanOrEqual(4000);
});

test("a result too long for the input is refused, not cut", async () => {
  const shelf = {
    search: async () => [found(product("big", "Big", { cautions: ["字".repeat(9000)] }))],
  };
  const { results } = await run([{ calls: [search("big")] }, { text: "Ok." }], {
    shelf,
    limitTokens: 4000,
  });
  expect(results[0].error.message).toContain("too long");
});

describe("streamed calls are joined", () => {
  const piece = (fields, args, name) => ({
    tool_calls: [{ ...fields, function: { name, arguments: args } }],
  });
  const [A, B, NAME] = ['{"query":"a"}', '{"query":"b"}', "search_products"];

  test.each([
    [
      "with empty ids on later pieces",
      [
        piece({ index: 0, id: "1" }, "", NAME),
        piece({ index: 0, id: "" }, A, ""),
        piece({ index: 1, id: "2" }, B, NAME),
      ],
    ],
    [
      "with no index",
      [piece({ id: "1" }, '{"query"', NAME), piece({}, ':"a"}'), piece({ id: "2" }, B, NAME)],
    ],
    [
      "with a reused index",
      [piece({ index: 0, id: "1" }, A, NAME), piece({ index: 0, id: "2" }, B, NAME)],
    ],
    [
      "with a repeated id",
      [piece({ index: 3, id: "1" }, A, NAME), piece({ index: 7, id: "1" }, B, NAME)],
    ],
    [
      "with no id and a late name",
      [piece({ index: 0 }, A), piece({ index: 1 }, B, NAME), piece({ index: 0 }, "", NAME)],
    ],
  ])("%s", async (_, deltas) => {
    const { status, shelf } = await run([{ deltas }, { text: "Ok." }]);
    expect(shelf.search.mock.calls.map(([{ query }]) => query)).toEqual(["a", "b"]);
    expect(status).toBe("answered");
  });
});

test("a preset's switches are sent, and reasoning goes back unseen", async () => {
  const first = {
    deltas: [{ reasoning_content: "Hmm" }, { reasoning_content: "." }],
    calls: [search("a")],
  };
  const { text } = await run([first, { text: "Ok." }], { preset: PRESETS.deepseek });
  const { thinking, messages } = provider.requests[1].body;
  expect([text, thinking, messages[2].reasoning_content]).toEqual([
    "Ok.",
    { type: "disabled" },
    "Hmm.",
  ]);
});
