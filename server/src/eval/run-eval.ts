import {
  type Channel,
  ChannelError,
  ChannelHealth,
  isLasting,
  languageOf,
  type Meter,
} from "@askshelf/agent";
import { describeFault } from "../channels/advice.ts";
import { settingsOf } from "../channels/channels.ts";
import { SetupError } from "../errors.ts";
import type { Services } from "../services.ts";
import { getShop } from "../shops/shops.ts";
import { costOf } from "../spend/meter.ts";
import { advise } from "../turns/advise.ts";
import { UnstoredConversation } from "../turns/unstored-conversation.ts";
import type { EvalSet } from "./eval-set.ts";
import { type Aspect, judgeTurn, type Verdict } from "./judge-turn.ts";

export interface TurnResult {
  conversation: string;
  say: string;
  reply: string | null;
  cards: string[];
  verdict: Verdict;
  /** The clauses that the fact check held back. */
  heldBack: string[];
  faults: string[];
  milliseconds: number;
}

export interface EvalReport {
  channel: string;
  scores: Record<Aspect, { passed: number; of: number }>;
  tokens: { inputTokens: number; cachedTokens: number; outputTokens: number };
  cost: number | null;
  /** The turns that were not judged, because the run was stopped. */
  notRun: number;
  /** Why: the token cap, or a failure that every later call would meet too. */
  stopped: string | null;
  turns: TurnResult[];
}

export interface EvalOptions {
  /** It answers alone: a stand-in would hide its failures. */
  channel: Channel;
  maxTokens: number;
  /** For conversations that name none. */
  shopId?: string;
  onTurn(result: TurnResult): void;
}

/** Stores no conversation, and counts against no shop's daily cap. */
export async function runEval(
  services: Services,
  set: EvalSet,
  options: EvalOptions,
): Promise<EvalReport> {
  const { channel, maxTokens } = options;
  const tokens = { inputTokens: 0, cachedTokens: 0, outputTokens: 0 };
  let stopped: string | null = null;
  const meter: Meter = {
    async reserve(_, wanted) {
      if (tokens.inputTokens + tokens.outputTokens + wanted > maxTokens) {
        stopped ??= "The token cap was reached; raise --max-tokens.";
      }
      if (stopped) return null;
      return async (spent) => {
        for (const key of Object.keys(tokens) as (keyof typeof tokens)[]) tokens[key] += spent[key];
      };
    },
  };

  const turns: TurnResult[] = [];
  for (const { name, shop: shopId = options.shopId, turns: expected } of set) {
    if (stopped) break;
    if (!shopId) throw new SetupError(`"${name}" names no shop; give one with --shop.`);
    const shop = await getShop(services.db, shopId);
    const conversation = new UnstoredConversation();

    for (const turn of expected) {
      const faults: string[] = [];
      const startedAt = performance.now();
      // A fresh health record each time, so that the channel is never resting.
      const outcome = await advise(
        { ...services, health: new ChannelHealth() },
        {
          shop,
          text: turn.say,
          locale: languageOf(turn.say, shop.locale),
          channels: [channel],
          meter,
          messageId: conversation.messageId,
          past: () => conversation.pastOf(turn.say),
          onEvent: () => {},
          onFault(error, source) {
            const fault = describeFault(error, source);
            faults.push(fault);
            if (error instanceof ChannelError && isLasting(error)) stopped ??= fault;
          },
        },
      );
      if (stopped) break;

      const exchange = conversation.add(turn.say, outcome);
      const result = {
        conversation: name,
        say: turn.say,
        reply: exchange.reply,
        cards: exchange.cards.map(({ id }) => id),
        verdict: judgeTurn(turn, outcome.status === "answered" ? outcome : undefined),
        heldBack: outcome.steps.flatMap((step) => (step.type === "finding" ? step.clause : [])),
        faults,
        milliseconds: Math.round(performance.now() - startedAt),
      };
      turns.push(result);
      options.onTurn(result);
    }
  }

  return {
    channel: channel.name,
    scores: {
      cards: scoreOf(turns, "cards"),
      wording: scoreOf(turns, "wording"),
      refusal: scoreOf(turns, "refusal"),
    },
    tokens,
    cost: costOf(tokens, settingsOf(services.settings, channel.name)?.prices),
    notRun: set.flatMap(({ turns }) => turns).length - turns.length,
    stopped,
    turns,
  };
}

function scoreOf(turns: TurnResult[], aspect: Aspect): { passed: number; of: number } {
  const misses = turns.flatMap(({ verdict }) => (verdict[aspect] ? [verdict[aspect]] : []));
  return { passed: misses.filter(({ length }) => length === 0).length, of: misses.length };
}
