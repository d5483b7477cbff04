import { z } from "zod";
import type { Service, ServicePreset } from "../service.ts";
import { endpoint, type JsonRequest, postJson, withKey } from "./post-json.ts";
import { signForVolcengine } from "./volcengine-signature.ts";

export interface RerankPreset extends ServicePreset {
  shape?: keyof typeof SHAPES;
}

export const RERANK_PRESETS: Record<string, RerankPreset> = {
  cohere: { url: "https://api.cohere.com/v2", needsKey: true },
  jina: { url: "https://api.jina.ai/v1", needsKey: true },
  siliconflow: { url: "https://api.siliconflow.cn/v1", needsKey: true },
  dashscope: {
    url: "https://dashscope.aliyuncs.com/compatible-api/v1",
    needsKey: true,
    shape: "dashscope",
  },
  "dashscope-native": {
    url: "https://dashscope.aliyuncs.com/api/v1",
    needsKey: true,
    shape: "dashscopeNative",
  },
  volcengine: {
    url: "https://api-knowledgebase.mlp.cn-beijing.volces.com",
    needsKey: true,
    shape: "knowledgeBase",
  },
  vikingdb: {
    url: "https://api-vikingdb.vikingdb.cn-beijing.volces.com",
    needsKey: true,
    shape: "vikingDb",
  },
};

/** Returns a score for each text, in order. Only their order means anything. */
export type RerankChannel = (
  query: string,
  texts: string[],
  signal: AbortSignal,
) => Promise<number[]>;

interface Shape {
  request(service: Service<ServicePreset>, query: string, documents: string[]): JsonRequest;
  /** Reads an answer as pairs of a document's place and its score. */
  scores: z.ZodType<[number, number][]>;
}

const Results = z
  .object({ results: z.array(z.object({ index: z.number(), relevance_score: z.number() })) })
  .transform(({ results }) =>
    results.map((item): [number, number] => [item.index, item.relevance_score]),
  );

function flatShape(path: string): Shape {
  return {
    request: (service, query, documents) =>
      withKey(service, path, { model: service.model, query, documents, top_n: documents.length }),
    scores: Results,
  };
}

const SHAPES = {
  common: flatShape("/rerank"),
  dashscope: flatShape("/reranks"),
  dashscopeNative: {
    request: (service, query, documents) =>
      withKey(service, "/services/rerank/text-rerank/text-rerank", {
        model: service.model,
        input: { query, documents },
        parameters: { top_n: documents.length },
      }),
    scores: z.object({ output: Results }).transform(({ output }) => output),
  },
  knowledgeBase: {
    request: (service, query, documents) =>
      signed(service, "air", "/api/knowledge/service/rerank", {
        rerank_model: service.model,
        datas: documents.map((content) => ({ query, content })),
      }),
    scores: z
      .object({ code: z.literal(0), data: z.object({ scores: z.array(z.number()) }) })
      .transform(({ data }) => [...data.scores.entries()]),
  },
  vikingDb: {
    request: (service, query, documents) =>
      signed(service, "vikingdb", "/api/vikingdb/rerank", {
        model_name: service.model.replace(/-\d{6}$/, ""),
        model_version: /-(\d{6})$/.exec(service.model)?.[1] ?? "251028",
        query: [{ text: query }],
        data: documents.map((text) => [{ text }]),
        instruction: "Whether the passage answers the shopper's question",
      }),
    scores: z
      .object({
        result: z.object({ data: z.array(z.object({ id: z.number(), score: z.number() })) }),
      })
      .transform(({ result }) => result.data.map(({ id, score }): [number, number] => [id, score])),
  },
} satisfies Record<string, Shape>;

/** Volcengine may refuse more. Each pair is scored alone, so batches can be merged. */
const BATCH_SIZE = 50;

export function createRerankChannel(service: Service<RerankPreset>): RerankChannel {
  const shape: Shape = SHAPES[service.preset.shape ?? "common"];
  return async (query, texts, signal) => {
    const scoreBatch = async (_: unknown, index: number): Promise<number[]> => {
      const batch = texts.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE);
      const scores = new Map(
        await postJson(shape.request(service, query, batch), shape.scores, signal),
      );
      return batch.map((_, place) => scores.get(place) ?? Number.MIN_SAFE_INTEGER);
    };
    const batches = Array.from({ length: Math.ceil(texts.length / BATCH_SIZE) }, scoreBatch);
    return (await Promise.all(batches)).flat();
  };
}

function signed(
  service: Service<ServicePreset>,
  name: string,
  path: string,
  body: object,
): JsonRequest {
  const { url, key = "" } = service;
  if (!key.includes(":")) return withKey(service, path, body);
  const request = { url: endpoint(url, path), body: JSON.stringify(body) };
  return signForVolcengine(request, { key, service: name, now: new Date() });
}
