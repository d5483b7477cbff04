import {
  rulesFor,
  runTurn,
  SHOP_TOOLS,
  type ShopContext,
  STOPPED,
  suggestionsFor,
  type TurnOutcome,
  type TurnRequest,
  untilAborted,
} from "@askshelf/agent";
import type { Page, Product } from "@askshelf/protocol";
import { type Asker, openDesk } from "../cases/turn-desk.ts";
import { productOfPage } from "../search/page-product.ts";
import { openShelf } from "../search/shelf.ts";
import type { Services } from "../services.ts";
import { toolsForTurn } from "../shop-tools/turn-tools.ts";
import { mainCategories } from "../shops/main-categories.ts";
import type { Shop } from "../shops/shops.ts";
import { lessonsFor } from "../teaching/lessons-for-turn.ts";
import type { Teaching } from "../teaching/teaching-cache.ts";
import { NO_RECORD } from "./commit-turn.ts";
import { type Past, recall } from "./memory.ts";

const MAX_MODEL_CALLS = 8;

export interface Question
  extends Pick<
    TurnRequest<ShopContext>,
    "channels" | "meter" | "locale" | "messageId" | "onEvent" | "onFault" | "permissions"
  > {
  shop: Shop;
  text: string;
  page?: Page;
  /** Aborts when the shopper stops the answer. */
  stop?: AbortSignal;
  past(): Promise<Past>;
  /** A person will send the reply, so it must not offer one. */
  forStaff?: boolean;
  /** An operator's words to the model, for this answer alone. */
  instruction?: string;
  /** Default: the shop's published guide and its samples. */
  teaching?: Teaching;
  /** Without one the turn is not stored, so it opens no case and changes nothing. */
  asker?: Asker;
}

/** Runs the agent on the shop's catalog, under one deadline. It stores no message. */
export async function advise(
  services: Services,
  {
    shop,
    text,
    past,
    page,
    stop,
    forStaff,
    instruction,
    teaching: chosen,
    asker,
    ...given
  }: Question,
): Promise<TurnOutcome> {
  const { settings, health, indexes } = services;
  const { locale } = given;
  const milliseconds = settings.turnSeconds * 1000;
  const deadline = Date.now() + milliseconds;
  const timeUp = new AbortController();
  const { signal } = timeUp;
  const onStop = (): void => timeUp.abort(STOPPED);
  stop?.addEventListener("abort", onStop);
  const timer = setTimeout(() => timeUp.abort(), milliseconds);

  try {
    const shelf = openShelf(services, shop);
    const [earlier, index, teaching, ownTools, desk] = await untilAborted(
      Promise.all([
        past(),
        indexes.products(shop),
        chosen ?? services.teaching.of(shop),
        toolsForTurn(services, shop, asker && { ...asker, ...asker.turn, locale }),
        asker && openDesk(services, { ...asker, text, locale }),
      ]),
      signal,
    );
    const productId = productOfPage(index, page);
    const memory = await untilAborted(
      recall(earlier, shelf, productId ? { productId, url: page?.url } : undefined),
      signal,
    );
    const onPage = memory.products.find(({ id }) => id === productId);
    const name = shop.settings.name ?? shop.id;
    const ended = await runTurn({
      rules: rulesFor(
        { name, currency: shop.currency, categories: mainCategories(index) },
        teaching.guide,
      ),
      lessons: lessonsFor(teaching, shelf, text, memory),
      memory,
      question: text,
      note: [onPage && pageNote(onPage), instruction].filter(Boolean).join("\n") || undefined,
      tools: [
        ...SHOP_TOOLS.filter((tool) => !forStaff || tool.name !== "offer_person"),
        ...(desk ? desk.tools(ownTools) : ownTools),
      ],
      toolContext: { ...shelf, archive: earlier.archive },
      health,
      signal,
      deadline,
      maxModelCalls: MAX_MODEL_CALLS,
      limitTokens: settings.contextTokens,
      ...given,
    });
    const outcome = desk ? await desk.finish(ended) : ended;
    if (outcome.status === "failed") return outcome;
    const asked = [text, ...earlier.exchanges.slice(-2).map(({ question }) => question)];
    return { ...outcome, suggestions: suggestionsFor(outcome, asked, locale) };
  } catch (error) {
    if (!signal.aborted) throw error;
    return {
      ...NO_RECORD,
      status: "failed",
      code: signal.reason === STOPPED ? "turn_stopped" : "turn_timeout",
    };
  } finally {
    clearTimeout(timer);
    stop?.removeEventListener("abort", onStop);
  }
}

function pageNote({ id, title }: Product): string {
  return `The shopper is on the page of this product: ${JSON.stringify({ id, title })}`;
}
