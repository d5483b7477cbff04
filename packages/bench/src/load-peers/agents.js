import {
  Agent,
  assistant,
  OpenAIProvider,
  Runner,
  setTracingDisabled,
  tool,
  user,
} from "@openai/agents";
import { z } from "zod";
import { baseURL, openEvents, rules, SEARCH, search, serve } from "./serve.js";

const modelProvider = new OpenAIProvider({ baseURL, apiKey: "none", useResponses: false });
// Tracing would send each run to OpenAI.
setTracingDisabled(true);
const runner = new Runner({ modelProvider });
const agent = new Agent({
  name: "Adviser",
  model: "fake",
  instructions: rules,
  tools: [tool({ ...SEARCH, parameters: z.object({ query: z.string() }), execute: search })],
});

await serve(async (messages, response) => {
  const input = messages.map(({ role, content }) => (role === "user" ? user : assistant)(content));
  const result = await runner.run(agent, input, { stream: true });
  const send = openEvents(response);
  for await (const text of result.toTextStream()) send(text);
  await result.completed;
  response.end();
});
