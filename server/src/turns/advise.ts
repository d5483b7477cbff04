import {
  rulesFor,
  runTurn,
  SHOP_TOOLS,
  type Shelf,
  type TurnOutcome,
  type TurnRequest,
  untilAborted,
} from "@askshelf/agent";
import { describeFault } from "../channels/advice.ts";
import { openShelf } from "../search/shelf.ts";
import type { Services } from "../services.ts";
import { mainCategories } from "../shops/main-categories.ts";
import type { Shop } from "../shops/shops.ts";
import { type Exchange, recall } from "./memory.ts";
import { NO_RECORD } from "./turn-rows.ts";

const MAX_MODEL_CALLS = 8;

export interface Question
  extends Pick<TurnRequest<Shelf>, "channels" | "meter" | "locale" | "onEvent"> {
  shop: Shop;
  text: string;
  exchanges(): Promise<Exchange[]>;
  /** Default: the server's log. */
  onFault?: TurnRequest<Shelf>["onFault"];
}

/** Runs the agent on the shop's catalog, under one deadline. It stores no message. */
export async function advise(
  services: Services,
  { shop, text, exchanges, ...given }: Question,
): Promise<TurnOutcome> {
  const { settings, health, indexes, log } = services;
  const milliseconds = settings.turnSeconds * 1000;
  const deadline = Date.now() + milliseconds;
  const timeUp = new AbortController();
  const { signal } = timeUp;
  const timer = setTimeout(() => timeUp.abort(), milliseconds);

  try {
    const shelf = openShelf(services, shop);
    const loading = Promise.all([
      exchanges().then((earlier) => recall(earlier, shelf)),
      indexes.products(shop),
    ]);
    const [memory, index] = await untilAborted(loading, signal);
    const name = shop.settings.name ?? shop.id;
    return await runTurn({
      rules: rulesFor({ name, currency: shop.currency, categories: mainCategories(index) }),
      memory,
      question: text,
      tools: SHOP_TOOLS,
      toolContext: shelf,
      health,
      signal,
      deadline,
      maxModelCalls: MAX_MODEL_CALLS,
      limitTokens: settings.contextTokens,
      onFault: (error, source) => log.warn({ shop: shop.id }, describeFault(error, source)),
      ...given,
    });
  } catch (error) {
    if (!signal.aborted) throw error;
    return { ...NO_RECORD, status: "failed", code: "turn_timeout" };
  } finally {
    clearTimeout(timer);
  }
}
