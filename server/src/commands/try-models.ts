import {
  createEmbeddingChannel,
  createOpenAiChannel,
  createRerankChannel,
  ServiceError,
} from "@askshelf/agent";
import { messageOf } from "../errors.ts";
import type { ChatSettings, Settings } from "../settings/settings.ts";

/** A model that answers but calls no tool would never find a product. */
export async function tryChat(
  service: ChatSettings,
  prefix: string,
  signal: AbortSignal,
): Promise<string> {
  const parameters = {
    type: "object",
    properties: { query: { type: "string" } },
    required: ["query"],
  };
  const { message } = await createOpenAiChannel(service).complete({
    messages: [{ role: "user", content: "Call search_products with the query: tea" }],
    tools: [{ name: "search_products", description: "Search the shop's catalog.", parameters }],
    mayCallTools: true,
    locale: "en",
    focus: [],
    signal,
    onText: () => {},
  });
  const advised = (verdict: string): string =>
    [verdict, service.preset.advice].filter(Boolean).join(" ");
  if (message.toolCalls.length > 0) return advised(`${service.model} answers and calls tools.`);
  throw new Error(
    advised(
      `${service.model} answers, but called no tool when asked to, so it would find no product. ` +
        `Set ${prefix}_MODEL to a model that calls tools.`,
    ),
  );
}

export async function tryEmbedding(
  service: NonNullable<Settings["embedding"]>,
  signal: AbortSignal,
): Promise<string> {
  const embed = createEmbeddingChannel(service);
  const request = { ...service, purpose: "query", signal } as const;
  const [vector] = await embed(["tea"], request).catch(blame("ASKSHELF_EMBED"));
  return `${service.model} returns ${vector?.length} dimensions.`;
}

export async function tryRerank(
  service: NonNullable<Settings["rerank"]>,
  signal: AbortSignal,
): Promise<string> {
  const rerank = createRerankChannel(service);
  await rerank("tea", ["Green tea", "A bicycle"], signal).catch(blame("ASKSHELF_RERANK"));
  return `${service.model} answers.`;
}

function blame(prefix: string): (error: unknown) => never {
  return (error) => {
    const isAboutKey = error instanceof ServiceError && [401, 402, 403].includes(error.status);
    const suspects = isAboutKey ? `${prefix}_KEY` : `${prefix}_URL and ${prefix}_MODEL`;
    throw new Error(`${messageOf(error)}. Check ${suspects}.`);
  };
}
