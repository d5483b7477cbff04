import { FOREVER } from "@askshelf/testkit";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { defineTool } from "../../src/tools/tool.ts";
import { PRODUCTS, search, turnRunner } from "./harness.ts";

const run = turnRunner();
const codesOf = ({ results }) => results.map(({ error }) => error?.code);

function runTool(contract, options, text = "Ok.") {
  const tool = defineTool({
    name: "probe",
    description: "",
    input: z.object({}),
    output: z.object({ ok: z.boolean() }),
    ...contract,
  });
  return run([{ calls: [{ name: "probe", arguments: {} }] }, { text }, { text: "Unknown." }], {
    tools: [tool],
    ...options,
  });
}

test("invalid calls run nothing, and each gets one error that the model can mend", async () => {
  const invalid = ['{"query": ', { query: 5 }, "", { query: "tea", limit: 1000 }];
  const calls = [
    ...invalid.map((args) => ({ name: "search_products", arguments: args })),
    { name: "place_order", arguments: {} },
  ];
  const outcome = await run([{ calls }, { calls: [search("tea")] }, { text: "Ok." }]);
  expect(codesOf(outcome)).toEqual([
    ...Array(4).fill("TOOL_INVALID_PARAM"),
    "TOOL_UNKNOWN",
    undefined,
  ]);
  expect(outcome.results[1].error.message).toContain("query");
  expect(outcome.shelf.search).toHaveBeenCalledOnce();
});

test("a failing tool is retried as declared, and the model gets a code and the fallback, no cause", async () => {
  const onFault = vi.fn();
  const crash = vi.fn(() => Promise.reject(new Error("secret table")));
  const { results, requests } = await runTool(
    { run: crash, fallback: "Offer a person." },
    { onFault },
  );
  expect(crash).toHaveBeenCalledTimes(3);
  expect(results[0].error).toEqual({
    code: "TOOL_FAILED",
    message: expect.stringMatching(/lookup failed.*Offer a person/),
  });
  expect(JSON.stringify(requests)).not.toContain("secret");
  expect(onFault).toHaveBeenCalledWith(new Error("secret table"), "probe tool");
});

test("a slow attempt times out, and is repeated only if that is safe", async () => {
  const slowOnce = () =>
    vi
      .fn()
      .mockReturnValueOnce(FOREVER)
      .mockResolvedValue({ result: { ok: true } });
  expect((await runTool({ run: slowOnce(), timeoutMs: 20 })).results).toEqual([{ ok: true }]);
  expect(codesOf(await runTool({ run: slowOnce(), timeoutMs: 20, retries: 0 }))).toEqual([
    "TOOL_TIMEOUT",
  ]);
});

test("a tool runs only with its permission", async () => {
  const contract = { permission: "signed_in", run: vi.fn(async () => ({ result: { ok: true } })) };
  expect(codesOf(await runTool(contract))).toEqual(["TOOL_PERMISSION_DENIED"]);
  expect(contract.run).not.toHaveBeenCalled();
  expect(codesOf(await runTool(contract, { permissions: ["signed_in"] }))).toEqual([undefined]);
});

test("only a valid, executed result backs a statement", async () => {
  const claim = "Stone Mug costs $5.00.";
  const returning = (result) => ({ run: async () => ({ result, products: PRODUCTS }) });
  expect((await runTool(returning({ ok: true }), {}, claim)).text).toBe(claim);

  const invalid = await runTool(returning({ ok: "yes" }), {}, claim);
  expect([codesOf(invalid), invalid.text]).toEqual([["TOOL_INVALID_RESULT"], "Unknown."]);
});

test("an empty result stays empty", async () => {
  const script = [
    { calls: [search("tea")] },
    { text: "Green Tea is $5.00." },
    { text: "We have none." },
  ];
  const { results, text, cards } = await run(script, { shelf: { search: async () => [] } });
  expect([results, text, cards]).toEqual([[{ products: [] }], "We have none.", []]);
});

test("a repeated call runs once, and the model is then made to answer", async () => {
  const outcome = await run(({ body }) =>
    body.tool_choice === "none" ? { text: "Ok." } : { calls: [search("tea")] },
  );
  expect(codesOf(outcome)).toEqual([undefined, "TOOL_REPEATED", "TOOL_REPEATED"]);
  expect([outcome.text, outcome.shelf.search.mock.calls.length]).toEqual(["Ok.", 1]);
});
