import { askJudge, createOpenAiChannel, type EndedTurn } from "@askshelf/agent";
import type { ChatSettings } from "../settings/settings.ts";

const GREETING: EndedTurn = {
  question: "Hello",
  reply: { text: "Hello! What are you looking for?", cards: [] },
  errorCode: null,
  isStopped: false,
  steps: [],
  lookups: [],
};

/**
 * For `askshelf doctor`. A judge that answers, but with no score, would leave every turn unscored.
 */
export async function tryJudge(service: ChatSettings, signal: AbortSignal): Promise<string> {
  const onFault = (error: unknown): never => {
    throw error;
  };
  const channels = [createOpenAiChannel(service)];
  const { status } = await askJudge({ channels, locale: "en", signal, onFault }, GREETING, String);
  if (status === "scored") return `${service.model} gives a score and a reason.`;
  throw new Error(
    `${service.model} answers, but with no usable score. Set another ASKSHELF_JUDGE_MODEL.`,
  );
}
