import {
  createEmbeddingChannel,
  type EmbeddingChannel,
  type EmbeddingPreset,
  type Service,
} from "@askshelf/agent";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { optionalService } from "../search/optional-service.ts";
import type { Space } from "./spaces.ts";

export interface EmbeddingSettings extends Service<EmbeddingPreset> {
  /** The size to ask for. Unset: the model's own. */
  dimensions?: number;
  minSimilarity: number;
}

const BACKGROUND_TIMEOUT_MS = 120_000;

/** The embedding service, as search and the background filling use it. */
export class Embedder {
  private readonly channel: EmbeddingChannel;
  private readonly attempt: ReturnType<typeof optionalService>;
  /** They lapse soon, since a query is a shopper's words and other instances hear of no erasure. */
  private readonly queries = new LRUCache<string, number[]>({
    max: 500,
    ttl: 10 * 60_000,
    ttlAutopurge: true,
  });

  constructor(
    readonly settings: EmbeddingSettings,
    log: Logger,
  ) {
    this.channel = createEmbeddingChannel(settings);
    this.attempt = optionalService("embedding", log);
  }

  /** The size that the configured model really returns. */
  async measure(signal: AbortSignal): Promise<number> {
    const { model, dimensions } = this.settings;
    const request = { model, dimensions, purpose: "passage", signal: bounded(signal) } as const;
    const [vector = []] = await this.channel(["size"], request);
    return vector.length;
  }

  passages(space: Space, texts: string[], signal: AbortSignal): Promise<number[][]> {
    return this.embed(space, texts, "passage", bounded(signal));
  }

  /** Undefined while the service is down. */
  async query(space: Space, text: string): Promise<number[] | undefined> {
    const key = `${space.model} ${space.dimensions} ${text}`;
    const vector =
      this.queries.get(key) ??
      (await this.attempt((signal) => this.embed(space, [text], "query", signal)))?.[0];
    if (vector) this.queries.set(key, vector);
    return vector;
  }

  forgetQueries(): void {
    this.queries.clear();
  }

  private async embed(
    space: Space,
    texts: string[],
    purpose: "query" | "passage",
    signal: AbortSignal,
  ): Promise<number[][]> {
    const dimensions = space.dimensionsRequested ? space.dimensions : undefined;
    const vectors = await this.channel(texts, { model: space.model, dimensions, purpose, signal });
    if (vectors.some(({ length }) => length !== space.dimensions)) {
      throw new Error(`${space.model} did not return vectors of ${space.dimensions} numbers.`);
    }
    return vectors;
  }
}

function bounded(signal: AbortSignal): AbortSignal {
  return AbortSignal.any([signal, AbortSignal.timeout(BACKGROUND_TIMEOUT_MS)]);
}
