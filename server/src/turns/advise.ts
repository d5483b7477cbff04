import {
  type AgentEvent,
  type ChatMessage,
  rulesFor,
  runTurn,
  SHOP_TOOLS,
  type TurnOutcome,
  untilAborted,
} from "@askshelf/agent";
import type { Locale } from "@askshelf/protocol";
import { messageOf } from "../errors.ts";
import { openShelf } from "../search/shelf.ts";
import type { Services } from "../services.ts";
import { mainCategories } from "../shops/main-categories.ts";
import type { Shop } from "../shops/shops.ts";

const MAX_MODEL_CALLS = 8;

export interface Question {
  shop: Shop;
  text: string;
  locale: Locale;
  loadHistory(): Promise<ChatMessage[][]>;
  onEvent(event: AgentEvent): void;
}

/** Runs the agent on the shop's catalog, under one deadline. It stores nothing. */
export async function advise(services: Services, question: Question): Promise<TurnOutcome> {
  const { settings, channel, indexes, log } = services;
  const { shop, text, locale, onEvent } = question;
  const deadline = new AbortController();
  const { signal } = deadline;
  const timer = setTimeout(() => deadline.abort(), settings.turnSeconds * 1000);

  try {
    const loading = Promise.all([question.loadHistory(), indexes.products(shop)]);
    const [history, index] = await untilAborted(loading, signal);
    const name = shop.settings.name ?? shop.id;
    return await runTurn({
      channel,
      rules: rulesFor({ name, currency: shop.currency, categories: mainCategories(index) }),
      history,
      question: text,
      locale,
      tools: SHOP_TOOLS,
      toolContext: openShelf(services, shop),
      signal,
      maxModelCalls: MAX_MODEL_CALLS,
      limitTokens: settings.contextTokens,
      onEvent,
      onFault: (error) => log.error({ shop: shop.id }, `A turn's step failed: ${messageOf(error)}`),
    });
  } catch (error) {
    if (!signal.aborted) throw error;
    return { status: "failed", code: "turn_timeout", transcript: [], steps: [] };
  } finally {
    clearTimeout(timer);
  }
}
