import type { Meter, Spent } from "@askshelf/agent";
import type { ChannelName } from "@askshelf/protocol";
import { settingsOf } from "../channels/channels.ts";
import type { Services } from "../services.ts";
import type { ChatSettings } from "../settings/settings.ts";
import type { Shop } from "../shops/shops.ts";
import type { Ledger } from "./ledger.ts";

/** The spender whose counter the shop's daily cap is held against. */
export const WHOLE_SHOP = "shop";
/** How many visitors it takes to use up that cap. */
export const VISITOR_SHARES = 20;

export interface Spender {
  shop: Shop;
  visitorId?: string;
  address?: string;
  turnId?: string;
}

/**
 * A call's worst case is counted before it is made, and corrected afterwards. So the caps hold
 * however many turns run at once, on however many servers, and a crash errs on the safe side.
 */
export function createMeter(
  { ledger, settings }: Pick<Services, "ledger" | "settings">,
  spender: Spender,
): Meter {
  const { shop, visitorId, address, turnId } = spender;
  const caps = new Map([[WHOLE_SHOP, shop.dailyTokens]]);
  if (settings.rateLimit && visitorId)
    caps.set(`visitor ${visitorId}`, shop.dailyTokens / VISITOR_SHARES);
  if (settings.rateLimit && address) caps.set(`address ${address}`, shop.dailyTokens / 5);
  return meterWithin(ledger, { shopId: shop.id, turnId, caps }, (channel) => ({
    ...settingsOf(settings, channel),
    channel,
  }));
}

/** `caps` are by spender. `billOf` says under which name, model and prices a call is stored. */
export function meterWithin(
  ledger: Ledger,
  { shopId, turnId, caps }: { shopId: string; turnId?: string; caps: Map<string, number> },
  billOf: (channel: ChannelName) => Partial<ChatSettings> & { channel: string },
): Meter {
  return {
    async reserve(name, reserved) {
      const book = { shopId, day: utcDay(new Date()) };
      const spenders = [...caps.keys()];
      const totals = await ledger.add(book, { spenders, tokens: reserved });
      if ([...totals].some(([spender, total]) => total > (caps.get(spender) ?? 0))) {
        await ledger.add(book, { spenders, tokens: -reserved });
        return null;
      }

      const { channel, model, prices } = billOf(name);
      return async (spent) => {
        await ledger.add(book, {
          spenders,
          tokens: spent.inputTokens + spent.outputTokens - reserved,
          call: { ...spent, turnId, channel, model, cost: costOf(spent, prices) },
        });
      };
    },
  };
}

export function utcDay(moment: Date): string {
  return moment.toISOString().slice(0, 10);
}

export function costOf(
  { inputTokens, cachedTokens, outputTokens }: Omit<Spent, "estimated">,
  prices: ChatSettings["prices"],
): number | null {
  if (!prices) return null;
  const { input, cached, output } = prices;
  return (
    ((inputTokens - cachedTokens) * input + cachedTokens * cached + outputTokens * output) / 1e6
  );
}
