import pLimit from "p-limit";
import { z } from "zod";
import type { Service, ServicePreset } from "../service.ts";
import { postJson, withKey } from "./post-json.ts";

export interface EmbeddingPreset extends ServicePreset {
  /** Ark's multimodal endpoint, which returns one vector a request. */
  shape?: "ark";
  /** Texts a request. The default suits the strictest service known. */
  batchSize?: number;
  dimensions?: number;
  /** Below it, two texts count as unrelated. Each family of models has its own range. */
  minSimilarity?: number;
}

export const EMBEDDING_PRESETS: Record<string, EmbeddingPreset> = {
  openai: { url: "https://api.openai.com/v1", needsKey: true, batchSize: 128, minSimilarity: 0.3 },
  ark: {
    url: "https://ark.cn-beijing.volces.com/api/v3",
    needsKey: true,
    shape: "ark",
    batchSize: 1,
    dimensions: 1024,
  },
  dashscope: { url: "https://dashscope.aliyuncs.com/compatible-mode/v1", needsKey: true },
  siliconflow: { url: "https://api.siliconflow.cn/v1", needsKey: true, batchSize: 32 },
  ollama: { url: "http://127.0.0.1:11434/v1" },
};

export interface EmbeddingRequest {
  model: string;
  dimensions?: number;
  purpose: "query" | "passage";
  signal: AbortSignal;
}

export type EmbeddingChannel = (texts: string[], request: EmbeddingRequest) => Promise<number[][]>;

const TASK = "Given a shopper's question, retrieve the product or shop information that answers it";
const REQUESTS_AT_ONCE = 4;

// A vector of zeros has no direction, and would be equally near to everything.
const Vector = z.array(z.number()).refine((values) => values.some((value) => value !== 0));

/** Returns a vector for each text, in order. */
export function createEmbeddingChannel(service: Service<EmbeddingPreset>): EmbeddingChannel {
  const { batchSize = 10, shape } = service.preset;
  const embedBatch = shape === "ark" ? embedWithArk : embedWithOpenAi;
  return async (texts, request) => {
    const batches = Array.from({ length: Math.ceil(texts.length / batchSize) }, (_, index) =>
      texts.slice(index * batchSize, (index + 1) * batchSize),
    );
    const limit = pLimit(REQUESTS_AT_ONCE);
    try {
      return (
        await Promise.all(batches.map((batch) => limit(embedBatch, service, batch, request)))
      ).flat();
    } finally {
      limit.clearQueue();
    }
  };
}

async function embedWithOpenAi(
  service: Service<EmbeddingPreset>,
  texts: string[],
  request: EmbeddingRequest,
): Promise<number[][]> {
  const { model, dimensions, purpose, signal } = request;
  const wantsTask = purpose === "query" && /qwen3-embedding/i.test(model);
  const input = texts.map((text) => (wantsTask ? `Instruct: ${TASK}\nQuery:${text}` : text));
  const { data } = await postJson(
    withKey(service, "/embeddings", { model, input, dimensions, encoding_format: "float" }),
    z.object({
      data: z
        .array(z.object({ index: z.number().default(0), embedding: Vector }))
        .length(texts.length),
    }),
    signal,
  );
  return data.sort((a, b) => a.index - b.index).map(({ embedding }) => embedding);
}

async function embedWithArk(
  service: Service<EmbeddingPreset>,
  [text]: string[],
  request: EmbeddingRequest,
): Promise<number[][]> {
  const { model, dimensions, purpose, signal } = request;
  const instructions =
    purpose === "query"
      ? `Target_modality: text.\nInstruction:${TASK}\nQuery:`
      : "Instruction:Compress the text into one word.\nQuery:";
  const body = {
    model,
    input: [{ type: "text", text }],
    dimensions,
    encoding_format: "float",
    // Models from before December 2025 take none.
    instructions: /-25(?:0\d|1[01])\d\d$/.test(model) ? undefined : instructions,
  };
  const { data } = await postJson(
    withKey(service, "/embeddings/multimodal", body),
    z.object({ data: z.object({ embedding: Vector }) }),
    signal,
  );
  return [data.embedding];
}
