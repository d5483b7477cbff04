import { afterEach, describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { PRESETS } from "../../src/channels/presets.ts";
import { ask, channelOf, chunk, KEY, OK, provider, refusal, TOOL, useProvider } from "./harness.ts";

useProvider();

const MAX = { max_tokens: 2048 };
const OWN_FIELDS = {
  deepseek: { ...MAX, thinking: { type: "disabled" } },
  openai: { max_completion_tokens: 2048, reasoning_effort: "none" },
  ark: { ...MAX, thinking: { type: "disabled" } },
  dashscope: { ...MAX, enable_thinking: false },
  siliconflow: { ...MAX, enable_thinking: false },
  openrouter: { ...MAX, reasoning: { effort: "none" } },
  gemini: { ...MAX, reasoning_effort: "low" },
  ollama: { ...MAX, reasoning_effort: "none" },
  "llama.cpp": MAX,
  vllm: { ...MAX, chat_template_kwargs: { enable_thinking: false } },
};

test.each(Object.keys(PRESETS))("%s gets its own fields and no others", async (preset) => {
  const messages = [
    { role: "system", content: "Rules." },
    { role: "user", content: "Tea?" },
  ];
  await ask([OK], { channel: channelOf(preset), messages });
  expect(provider.requests[0].body).toEqual({
    model: "m",
    messages,
    tools: [{ type: "function", function: TOOL }],
    tool_choice: "auto",
    stream: true,
    stream_options: { include_usage: true },
    ...OWN_FIELDS[preset],
  });
});

test.each([
  ["forbids calls by tool_choice", "deepseek", { mayCallTools: false }, [1, "none"]],
  [
    "gives Ollama no tools when it must answer",
    "ollama",
    { mayCallTools: false },
    [undefined, undefined],
  ],
  ["leaves out an empty list of tools", "openai", { tools: [] }, [undefined, undefined]],
])("a request %s", async (_, preset, options, expected) => {
  await ask([OK], { channel: channelOf(preset), ...options });
  const { tools, tool_choice } = provider.requests[0].body;
  expect([tools?.length, tool_choice]).toEqual(expected);
});

test.each(["/v1/", "/v1/chat/completions"])("the URL may end in %s", async (path) => {
  const { shown } = await ask([OK], { channel: channelOf("", { url: provider.url + path }) });
  expect(shown).toBe("Ok.");
});

test("a tool's schema is sent plain", async () => {
  const input = z.strictObject({
    pattern: z
      .string()
      .regex(/^(?!x)/)
      .max(9)
      .describe("Words"),
    ids: z.array(z.string().min(1)).max(20).nullish().describe("Ids"),
    price: z.number().positive().max(5).nullish(),
    sort: z.union([z.literal("price"), z.boolean()]).nullish(),
    specs: z.record(z.string(), z.string()).optional(),
  });
  await ask([OK], { tools: [{ ...TOOL, parameters: z.toJSONSchema(input) }] });
  expect(provider.requests[0].body.tools[0].function.parameters).toEqual({
    type: "object",
    required: ["pattern"],
    properties: {
      pattern: { type: "string", description: "Words" },
      ids: { type: "array", items: { type: "string" }, maxItems: 20, description: "Ids" },
      price: { type: "number", maximum: 5 },
      sort: { anyOf: [{ type: "string", enum: ["price"] }, { type: "boolean" }] },
      specs: { type: "object" },
    },
  });
});

describe("the thinking switch", () => {
  const NO_NONE = "Unsupported value: 'reasoning_effort' does not support 'none' with this model.";

  test.each([
    ["openai", "reasoning_effort", "Unrecognized request argument supplied: reasoning_effort"],
    ["openai", "reasoning_effort", NO_NONE],
    ["siliconflow", "enable_thinking", "This model does not support enable_thinking."],
    ["openrouter", "reasoning", "Reasoning is mandatory for this endpoint."],
  ])("is dropped for good when %s refuses %s: %s", async (preset, field, message) => {
    const channel = channelOf(preset);
    const script = ({ body }) => (field in body ? refusal(400, { message }) : OK);
    for (const requests of [2, 1]) {
      expect((await ask(script, { channel })).shown).toBe("Ok.");
      expect(provider.requests).toHaveLength(requests);
    }
  });

  test("is no help to a model that must think and then refuses tools, and the owner is told", async () => {
    const noTools = "Function tools with reasoning_effort are not supported. Use /v1/responses.";
    const script = [NO_NONE, noTools].map((message) => refusal(400, { message }));
    const { error } = await ask(script, { channel: channelOf("openai") });
    expect(error.kind).toBe("model");
    expect(error.message).toMatch(/^Choose another model.*\/v1\/responses/);
  });

  test.each([
    ["about something else", refusal(400, { message: "Bad tools" })],
    ["about the history", refusal(400, { message: "reasoning_content must be passed back" })],
    [
      "after text",
      { chunks: [chunk({ content: "Hi" }), { error: { code: 400, message: NO_NONE } }] },
    ],
  ])("is not blamed for an error %s", async (_, reply) => {
    const { error } = await ask([reply, OK], { channel: channelOf("deepseek") });
    expect([error.kind, provider.requests.length]).toEqual(["request", 1]);
  });
});

describe("OPENAI_* variables", () => {
  afterEach(() => vi.unstubAllEnvs());

  test.each([
    [KEY, `Bearer ${KEY}`],
    [undefined, undefined],
    ["", undefined],
  ])("add nothing to a request with the key %j", async (key, authorization) => {
    for (const name of ["API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID", "WEBHOOK_SECRET"]) {
      vi.stubEnv(`OPENAI_${name}`, "ambient");
    }
    vi.stubEnv("OPENAI_BASE_URL", `${provider.url}/ambient`);
    vi.stubEnv("OPENAI_CUSTOM_HEADERS", "X-Team: ambient\nAuthorization: ambient");
    await ask([OK], { channel: channelOf("", { key }) });
    const { headers } = provider.requests[0];
    expect(headers.authorization).toBe(authorization);
    expect(JSON.stringify(headers)).not.toContain("ambient");
  });

  test("do not stand in for an empty URL", async () => {
    vi.stubEnv("OPENAI_BASE_URL", `${provider.url}/v1`);
    const { error } = await ask([OK], { channel: channelOf("", { url: "" }) });
    expect([error.kind, provider.requests]).toEqual(["network", []]);
  });
});
