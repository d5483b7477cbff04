import { expect, test } from "vitest";
import { ask, channelOf, chunk, KEY, provider, refusal, useProvider } from "./harness.ts";

useProvider();

test.each([
  ["DeepSeek", 400, "request", "Invalid request body"],
  ["DeepSeek", 400, "model", "Model Not Exist"],
  ["DeepSeek", 400, "overflow", "This model's maximum context length is 1048576 tokens"],
  ["DeepSeek", 401, "key", "Authentication Fails"],
  ["DeepSeek", 402, "money", "Insufficient Balance"],
  ["DeepSeek", 422, "request", "Invalid parameters"],
  ["DeepSeek", 429, "rate", "Too many requests"],
  ["DeepSeek", 500, "server", "Internal error"],
  ["DeepSeek", 503, "server", "Overloaded"],
  ["Ark", 403, "money", "Your account is overdue", "AccountOverdueError"],
  ["Ark", 404, "model", "Not activated", "ModelNotOpen"],
  ["Ark", 404, "model", "No such endpoint", "InvalidEndpointOrModel.NotFound"],
  ["Ark", 429, "rate", "Slow down", "RateLimitExceeded.EndpointRPMExceeded"],
  ["Ark", 400, "overflow", "Total tokens exceed max message tokens"],
  ["DashScope", 400, "money", "Access denied", "Arrearage"],
  ["DashScope", 400, "moderation", "Inappropriate content", "DataInspectionFailed"],
  ["DashScope", 429, "rate", "Slow down", "Throttling.RateQuota"],
  ["DashScope", 400, "overflow", "Range of input length should be [1, 30720]"],
  ["OpenRouter", 402, "money", "Add credits", 402],
  [
    "OpenRouter",
    403,
    "moderation",
    "This model requires moderation and your input was flagged",
    403,
  ],
  ["OpenRouter", 408, "server", "Timed out", 408],
  ["OpenRouter", 429, "rate", "Slow down", 429],
  ["OpenRouter", 502, "server", "The model is down", 502],
  ["OpenRouter", 503, "server", "No host is available", 503],
  ["OpenRouter", 400, "overflow", "This endpoint's maximum context length is 8192 tokens", 400],
  ["OpenAI", 429, "money", "You exceeded your current quota", "insufficient_quota"],
  ["OpenAI", 400, "overflow", "Your input exceeds the context window of this model"],
  ["OpenAI", 400, "overflow", "Too long", "context_length_exceeded"],
  ["llama.cpp", 400, "overflow", "the request exceeds the available context size"],
  ["Ollama", 400, "model", "gemma does not support tools"],
  ["vLLM", 400, "request", '"auto" tool choice requires --enable-auto-tool-choice'],
])("%s's %i is a failure of kind %s, sent once: %s", async (_, status, kind, message, code) => {
  const { error } = await ask([refusal(status, { message, code })]);
  expect(error).toMatchObject({ kind, message: expect.stringContaining(message) });
  expect(provider.requests).toHaveLength(1);
});

const gemini = (message) => [{ error: { code: 400, message, status: "INVALID_ARGUMENT" } }];

test.each([
  ["Gemini's array", gemini("The input token count (9) exceeds the maximum"), "overflow", "(9)"],
  ["Gemini's wrong key", gemini("API key not valid."), "key", "not valid"],
  [
    "SiliconFlow's bare object",
    { code: 20012, message: "Model does not exist." },
    "model",
    "exist",
  ],
  ["an error that is a string", { error: "Bad tools" }, "request", "Bad tools"],
  ["a detail", { detail: "Bad tools" }, "request", "Bad tools"],
  ["plain text", "Bad\ntools", "request", "Bad tools"],
  [
    "a gateway's inner error",
    { error: { message: "Failed", metadata: { raw: "Bad tools" } } },
    "request",
    "Bad tools",
  ],
  [
    "an error that quotes the shopper",
    { error: { message: "Needs moderation", metadata: { flagged_input: "Arrearage" } } },
    "moderation",
    "Needs",
  ],
])("the provider's words are read from %s", async (_, body, kind, words) => {
  const { error } = await ask([{ error: { status: 400, body } }]);
  expect(error).toMatchObject({ kind, message: expect.stringContaining(words) });
});

const afterText = (event) => ({ chunks: [chunk({ content: "Half" }), event] });
const inBody = (body) => ({ error: { status: 200, body } });

test.each([
  ["an event", "money", afterText({ error: { code: "insufficient_quota", message: "Sorry" } })],
  [
    "an event",
    "rate",
    afterText({ ...chunk({}, "error"), error: { code: 429, message: "Sorry" } }),
  ],
  ["an event", "server", afterText({ error: { message: "Sorry" } })],
  ["a choice", "server", afterText({ choices: [{ error: { code: 502, message: "Sorry" } }] })],
  ["a bare event", "moderation", afterText({ code: "DataInspectionFailed", message: "Sorry" })],
  ["the body", "money", inBody({ error: { code: 402, message: "Sorry" } })],
  ["a bare body", "server", inBody({ code: 50505, message: "Sorry" })],
  ["a body after blank lines", "request", inBody(`\n\n${JSON.stringify(gemini("Sorry"))}`)],
])("an error in %s of a 200 response fails as %s", async (_, kind, reply) => {
  const { error } = await ask([reply]);
  expect(error).toMatchObject({ kind, message: "The model service reported an error: Sorry." });
});

test.each([
  [429, "3600", 3600],
  [402, "20", 20],
  [429, "Wed, 21 Oct 2015 07:28:00 GMT", 0],
  [429, "soon", undefined],
])(
  "a %i with Retry-After %s is a rate limit, and is not waited for",
  async (status, header, seconds) => {
    const { error } = await ask([refusal(status, {}, { "retry-after": header })]);
    expect([error.kind, error.retryAfterSeconds]).toEqual(["rate", seconds]);
  },
);

test.each([
  ["the key", `Wrong key ${KEY}.`, "The model service answered 401: Wrong key [key]."],
  ["part of the key", "Wrong key sk-ab***yz", "The model service answered 401: Wrong key [key]."],
  ["a web page", "<!DOCTYPE html>\n<h1>No</h1>", "The model service answered 401."],
  ["a long text", "x".repeat(9000), `The model service answered 401: ${"x".repeat(240)}….`],
])("the message does not repeat %s", async (_, body, message) => {
  expect((await ask([{ error: { status: 401, body } }])).error.message).toBe(message);
});

test("a key that is no valid header stays out of the message", async () => {
  const { error } = await ask([], { channel: channelOf("", { key: "top\nsecret" }) });
  expect(error.message).toMatch(/the URL or the key is malformed\.$/);
});

test("a 404 points to the base URL and the model's name", async () => {
  const { error } = await ask([], { channel: channelOf("", { url: provider.url }) });
  expect(error).toMatchObject({ kind: "model", message: expect.stringMatching(/base URL.*name/) });
});
