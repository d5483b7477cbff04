import { createHash, createHmac } from "node:crypto";
import { text } from "node:stream/consumers";
import { serveLocally } from "@askshelf/testkit";
import { afterAll, beforeAll, expect, test } from "vitest";
import {
  createEmbeddingChannel,
  createRerankChannel,
  EMBEDDING_PRESETS,
  RERANK_PRESETS,
} from "../src/index.ts";

let server, answer, requests;
beforeAll(async () => {
  server = await serveLocally(async (request, response) => {
    const raw = await text(request);
    const body = JSON.parse(raw);
    requests.push({ path: request.url, headers: request.headers, body, raw });
    response.end(JSON.stringify(answer(body)));
  });
});
afterAll(() => server.close());

const { signal } = new AbortController();
function service(preset, reply, more) {
  [answer, requests] = [reply, []];
  return { url: server.url, key: "key", model: "model", preset, ...more };
}
const embed = (settings, texts, more) =>
  createEmbeddingChannel(settings)(texts, { model: "model", purpose: "passage", signal, ...more });

test("OpenAI-shaped embeddings go in batches, as floats, and come back in order", async () => {
  const reversed = ({ input }) => ({
    data: input.map((item, index) => ({ index, embedding: [1, Number(item)] })).reverse(),
  });
  const numbers = Array.from({ length: 25 }, (_, n) => n);
  const vectors = await embed(service(EMBEDDING_PRESETS.dashscope, reversed), numbers.map(String));
  expect(vectors.map(([, n]) => n)).toEqual(numbers);
  expect(requests.map(({ body }) => body.input.length).sort()).toEqual([10, 10, 5]);
  expect(requests[0]).toMatchObject({
    path: "/embeddings",
    headers: { authorization: "Bearer key" },
    body: { encoding_format: "float" },
  });
});

test("Ark gets one text a request, with an instruction for its purpose", async () => {
  const ark = service(EMBEDDING_PRESETS.ark, ({ input }) => ({
    data: { embedding: [input[0].text.length] },
  }));
  expect(await embed(ark, ["a", "bb"], { purpose: "query", dimensions: 1024 })).toEqual([[1], [2]]);
  expect(requests[0]).toMatchObject({
    path: "/embeddings/multimodal",
    body: { dimensions: 1024, instructions: expect.stringMatching(/^Target_modality/) },
  });
});

test.each([
  [{ error: "busy" }],
  [{ data: [] }],
  [{ data: [{ embedding: "AAAA" }] }],
  [{ data: [{ embedding: [0, 0] }] }],
])("%j is no embedding", (reply) =>
  expect(
    embed(
      service({}, () => reply),
      ["a"],
    ),
  ).rejects.toThrow("answered 200"),
);

const results = (documents) =>
  documents.map((item, index) => ({ index, relevance_score: -Number(item) })).reverse();
test.each([
  ["cohere", "/rerank", ({ documents }) => ({ results: results(documents) })],
  ["dashscope", "/reranks", ({ documents }) => ({ results: results(documents) })],
  [
    "dashscope-native",
    "/services/rerank/text-rerank/text-rerank",
    ({ input }) => ({ output: { results: results(input.documents) } }),
  ],
  [
    "volcengine",
    "/api/knowledge/service/rerank",
    ({ datas }) => ({ code: 0, data: { scores: datas.map(({ content }) => -Number(content)) } }),
  ],
  [
    "vikingdb",
    "/api/vikingdb/rerank",
    ({ data }) => ({
      result: { data: data.map(([item], id) => ({ id, score: -Number(item.text) })).reverse() },
    }),
  ],
])("%s reranks in batches of 50, in the order given", async (name, path, reply) => {
  const numbers = Array.from({ length: 70 }, (_, n) => n + 1);
  const scores = await createRerankChannel(service(RERANK_PRESETS[name], reply))(
    "q",
    numbers.map(String),
    signal,
  );
  expect(scores).toEqual(numbers.map((n) => -n));
  expect(requests.map((request) => request.path)).toEqual([path, path]);
});

test("a Volcengine request is signed over what arrives, and an error code is a failure", async () => {
  const settings = service(RERANK_PRESETS.volcengine, () => ({ code: 1000001 }), { key: "AK:SK" });
  await expect(createRerankChannel(settings)("问", ["答"], signal)).rejects.toThrow("1000001");

  const [{ path, headers, raw }] = requests;
  const sha = (value) => createHash("sha256").update(value).digest("hex");
  const mac = (key, value) => createHmac("sha256", key).update(value).digest();
  const [date, names] = [headers["x-date"], "content-type;host;x-content-sha256;x-date"];
  const lines = names
    .split(";")
    .map((name) => `${name}:${headers[name]}\n`)
    .join("");
  const scope = `${date.slice(0, 8)}/cn-beijing/air/request`;
  const key = mac(mac(mac(mac("SK", date.slice(0, 8)), "cn-beijing"), "air"), "request");
  const signature = mac(
    key,
    `HMAC-SHA256\n${date}\n${scope}\n${sha(`POST\n${path}\n\n${lines}\n${names}\n${sha(raw)}`)}`,
  );

  expect(date).toMatch(/^\d{8}T\d{6}Z$/);
  expect(headers.authorization).toBe(
    `HMAC-SHA256 Credential=AK/${scope}, SignedHeaders=${names}, Signature=${signature.toString("hex")}`,
  );
});
