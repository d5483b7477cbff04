import OpenAI from "openai";
import { baseURL, openEvents, rules, SEARCH, search, serve } from "./serve.js";

const client = new OpenAI({ baseURL, apiKey: "none" });
const parameters = { type: "object", properties: { query: { type: "string" } } };
const tools = [{ type: "function", function: { ...SEARCH, parameters } }];

/** Returns the tool calls that the model made. */
async function complete(messages, send) {
  const calls = [];
  const request = { model: "fake", messages, tools, stream: true };
  for await (const { choices } of await client.chat.completions.create(request)) {
    const { content, tool_calls: pieces = [] } = choices[0]?.delta ?? {};
    if (content) send(content);
    for (const { index, ...piece } of pieces) {
      if (calls[index]) calls[index].function.arguments += piece.function.arguments;
      else calls[index] = piece;
    }
  }
  return calls;
}

await serve(async (history, response) => {
  const messages = [{ role: "system", content: rules }, ...history];
  const send = openEvents(response);
  for (let step = 0; step < 8; step++) {
    const calls = await complete(messages, send);
    if (calls.length === 0) break;
    messages.push({ role: "assistant", tool_calls: calls });
    for (const call of calls) {
      const content = JSON.stringify(search(JSON.parse(call.function.arguments)));
      messages.push({ role: "tool", tool_call_id: call.id, content });
    }
  }
  response.end();
});
