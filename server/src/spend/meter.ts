import type { Meter, Spent } from "@askshelf/agent";
import type { ChannelName } from "@askshelf/protocol";
import type { Sql } from "sql-template-tag";
import { settingsOf } from "../channels/channels.ts";
import { type Database, type Queryable, sql } from "../database/database.ts";
import type { Services } from "../services.ts";
import type { ChatSettings } from "../settings/settings.ts";
import type { Shop } from "../shops/shops.ts";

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
  { db, settings }: Pick<Services, "db" | "settings">,
  spender: Spender,
): Meter {
  const { shop, visitorId, address, turnId } = spender;
  const caps = new Map([["shop", shop.dailyTokens]]);
  if (settings.rateLimit && visitorId) caps.set(`visitor ${visitorId}`, shop.dailyTokens / 20);
  if (settings.rateLimit && address) caps.set(`address ${address}`, shop.dailyTokens / 5);
  return meterWithin(db, { shopId: shop.id, turnId, caps }, (channel) => ({
    ...settingsOf(settings, channel),
    channel,
  }));
}

/** `caps` are by spender. `billOf` says under which name, model and prices a call is stored. */
export function meterWithin(
  db: Database,
  { shopId, turnId, caps }: { shopId: string; turnId?: string; caps: Map<string, number> },
  billOf: (channel: ChannelName) => Partial<ChatSettings> & { channel: string },
): Meter {
  return {
    async reserve(name, reserved) {
      const day = new Date().toISOString().slice(0, 10);
      const count = (tokens: number): Sql => addTokens(day, shopId, [...caps.keys()], tokens);
      const counters = await db.query<{ spender: string; tokens: number }>(count(reserved));
      if (counters.some(({ spender, tokens }) => tokens > (caps.get(spender) ?? 0))) {
        await db.query(count(-reserved));
        return null;
      }

      const { channel, model, prices } = billOf(name);
      return async (spent) => {
        const { inputTokens, cachedTokens, outputTokens, estimated } = spent;
        await db.query(sql`
          with corrected as (${count(inputTokens + outputTokens - reserved)})
          insert into model_calls (
            shop_id, turn_id, channel, model,
            input_tokens, cached_tokens, output_tokens, estimated, cost
          )
          values (
            ${shopId}, ${turnId}, ${channel}, ${model},
            ${inputTokens}, ${cachedTokens}, ${outputTokens}, ${estimated}, ${costOf(spent, prices)}
          )`);
      };
    },
  };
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

/**
 * The shop's row always comes first, so concurrent statements lock in one order. All of a shop's
 * calls queue for that row, so none holds it while the disk syncs: the turn's own commit does that.
 */
function addTokens(day: string, shopId: string, spenders: string[], tokens: number): Sql {
  return sql`
    insert into spend_counters as old (day, shop_id, spender, tokens)
    select ${day}, ${shopId}, spender, ${tokens} from unnest(${spenders}::text[]) as spender
    on conflict (day, shop_id, spender) do update set tokens = old.tokens + excluded.tokens
    returning spender, tokens::float8, set_config('synchronous_commit', 'off', true)`;
}

export async function dropOldSpendCounters(db: Queryable): Promise<void> {
  await db.query("delete from spend_counters where day < current_date - 2");
}
