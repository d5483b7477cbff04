// What the peers share. Their search is a lookup in memory, far cheaper than a real one.
import Fastify from "fastify";

export const [baseURL, rules] = process.argv.slice(2);
export const SEARCH = {
  name: "search_products",
  description: "Search the shop's catalog by keywords, a product name or a SKU.",
};

const wordsOf = (text) => text.toLowerCase().match(/\w+/g) ?? [];
const byWord = new Map();

process.once("message", (items) => {
  for (const item of items) {
    for (const word of wordsOf(`${item.title} ${item.need}`)) {
      byWord.set(word, [...(byWord.get(word) ?? []), item]);
    }
  }
});

export function search({ query }) {
  const hits = new Map();
  for (const item of wordsOf(query).flatMap((word) => byWord.get(word) ?? [])) {
    hits.set(item, (hits.get(item) ?? 0) + 1);
  }
  const best = [...hits].sort((a, b) => b[1] - a[1]).slice(0, 5);
  return { products: best.map(([item]) => item) };
}

/** Returns a function that sends a piece of text as a server-sent event. */
export function openEvents(response) {
  response.writeHead(200, { "content-type": "text/event-stream" });
  return (delta) => response.write(`data: ${JSON.stringify({ delta })}\n\n`);
}

export async function serve(chat) {
  const app = Fastify();
  app.post("/chat", (request, reply) => chat(request.body.messages, reply.hijack().raw));
  await app.listen({ host: "127.0.0.1", port: 0 });
  process.send(app.server.address().port);
  process.on("disconnect", () => process.exit());
}
