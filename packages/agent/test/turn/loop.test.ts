import { FOREVER, streamedText } from "@askshelf/testkit";
import { expect, test } from "vitest";
import { found, PRODUCTS, product, search, turnRunner } from "./harness.ts";

const run = turnRunner();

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
  expect([text, streamedText(events)]).toEqual(Array(2).fill("Let me look.\n\nBoth fit."));
});

test.each([
  ["Try the green tea.", ["tea"]],
  ["Take MUG-10, or Green Tea.", ["mug", "tea"]],
  ["Neither fits.", []],
])("a model that forgets its cards gets those it names: %s", async (text, ids) => {
  const { cards } = await run([{ calls: [search("tea")] }, { text }]);
  expect(cards.map(({ id }) => id)).toEqual(ids);
});

test("a model that only announces a lookup is nudged, once", async () => {
  const announcing = { text: "Let me check that for you." };
  expect((await run([announcing, { calls: [search("tea")] }, { text: "Yes." }])).text).toBe("Yes.");
  expect((await run(() => announcing)).requests).toHaveLength(2);
});

test("the step limit ends a model that never stops, after a last chance to answer", async () => {
  const { code, results, requests } = await run(
    ({ body }) => ({ calls: [search(`tea ${body.messages.length}`)] }),
    { maxModelCalls: 3 },
  );
  expect(code).toBe("turn_step_limit");
  expect(requests.map(({ tool_choice }) => tool_choice === "none")).toEqual([false, false, true]);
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

test("a result whose cautions alone are too long is refused, not cut", async () => {
  const shelf = {
    search: async () => [found(product("big", "Big", { cautions: ["字".repeat(9000)] }))],
  };
  const { results } = await run([{ calls: [search("big")] }, { text: "Ok." }], {
    shelf,
    limitTokens: 4000,
  });
  expect(results[0].error.code).toBe("TOOL_RESULT_TOO_LONG");
});
