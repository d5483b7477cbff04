import { createRerankChannel, type RerankPreset, type Service } from "@askshelf/agent";
import type { Logger } from "pino";
import { optionalService } from "./optional-service.ts";
import type { SearchPassage } from "./passages.ts";

/** Each passage's score under its hash, or undefined while the service is down. */
export type Rerank = (
  query: string,
  passages: SearchPassage[],
) => Promise<Map<string, number> | undefined>;

export function createRerank(service: Service<RerankPreset>, log: Logger): Rerank {
  const channel = createRerankChannel(service);
  const attempt = optionalService("rerank", log);
  return async (query, passages) => {
    const texts = new Map(passages.map(({ hash, fullText }) => [hash, fullText]));
    if (texts.size < 2) return undefined;
    const scores = await attempt((signal) => channel(query, [...texts.values()], signal));
    return scores && new Map([...texts.keys()].map((hash, place) => [hash, scores[place] ?? 0]));
  };
}
