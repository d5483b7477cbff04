import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { stepCountIs, streamText, tool } from "ai";
import { z } from "zod";
import { baseURL, rules, SEARCH, search, serve } from "./serve.js";

const model = createOpenAICompatible({ name: "fake", baseURL, includeUsage: true })("fake");
const tools = {
  [SEARCH.name]: tool({
    description: SEARCH.description,
    inputSchema: z.object({ query: z.string() }),
    execute: search,
  }),
};

await serve((messages, response) => {
  const result = streamText({ model, system: rules, messages, tools, stopWhen: stepCountIs(8) });
  result.pipeUIMessageStreamToResponse(response);
});
