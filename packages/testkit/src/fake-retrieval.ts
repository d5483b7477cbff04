import { hash } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { json } from "node:stream/consumers";
import { type LocalServer, serveLocally } from "./local-server.ts";

export interface RetrievalRequest {
  path: string;
  headers: IncomingHttpHeaders;
  body: { model: string; input: string[]; dimensions?: number; query: string; documents: string[] };
}

export interface FakeRetrieval extends LocalServer {
  requests: RetrievalRequest[];
  /** Runs before each answer. It may wait, or return a status to fail with. */
  intercept: (request: RetrievalRequest) => number | undefined | Promise<number | undefined>;
  /** The reranker's opinion. */
  score: (query: string, text: string) => number;
}

/**
 * An embedding and a rerank service over real HTTP. Texts are near when they mention the same
 * one of `topics`, and otherwise point in unrelated directions.
 */
export async function startRetrieval(topics: RegExp[] = []): Promise<FakeRetrieval> {
  const server = await serveLocally(async (incoming, response) => {
    const body = (await json(incoming)) as RetrievalRequest["body"];
    const request = { path: incoming.url ?? "", headers: incoming.headers, body };
    fake.requests.push(request);
    const status = await fake.intercept(request);
    if (status) return void response.writeHead(status).end('{"error": {"message": "Refused."}}');

    const answer = request.path.endsWith("/rerank")
      ? {
          results: body.documents.map((text, index) => ({
            index,
            relevance_score: fake.score(body.query, text),
          })),
        }
      : {
          data: body.input.map((text, index) => ({
            index,
            embedding: vectorOf(text, topics, body.dimensions ?? 128),
          })),
        };
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(answer));
  });
  const fake: FakeRetrieval = {
    ...server,
    requests: [],
    intercept: () => undefined,
    score: () => 0,
  };
  return fake;
}

function vectorOf(text: string, topics: RegExp[], dimensions: number): number[] {
  const seed = topics.find((topic) => topic.test(text))?.source ?? text;
  const blocks = Array.from({ length: Math.ceil(dimensions / 64) }, (_, block) =>
    hash("sha512", `${block} ${seed}`, "buffer"),
  );
  return [...Buffer.concat(blocks).subarray(0, dimensions)].map((byte) => (byte - 127.5) / 128);
}
