import {
  type Channel,
  type ChannelHealth,
  createOpenAiChannel,
  offlineChannel,
} from "@askshelf/agent";
import { type ChannelChoice, ChannelName, type ChannelStatus } from "@askshelf/protocol";
import { type Queryable, queryOne, sql } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import type { ChatSettings, Settings } from "../settings/settings.ts";
import type { Shop } from "../shops/shops.ts";

export type Models = Partial<Record<ChannelName, Channel>>;

export const SETTINGS_PREFIX = { production: "ASKSHELF_CHAT", fallback: "ASKSHELF_FALLBACK" };

export function settingsOf(settings: Settings, name: ChannelName): ChatSettings | undefined {
  return { production: settings.chat, fallback: settings.fallback, offline: undefined }[name];
}

export function createModels({ chat, fallback }: Settings): Models {
  return {
    production: chat && { ...createOpenAiChannel(chat), name: "production" },
    fallback: fallback && { ...createOpenAiChannel(fallback), name: "fallback" },
    offline: offlineChannel,
  };
}

/** The shop's chosen channel and those that stand in for it. The last is always offline. */
export function channelsOf({ models }: { models: Models }, shop: Shop): Channel[] {
  const names = ChannelName.options;
  return names.slice(names.indexOf(shop.channel)).flatMap((name) => models[name] ?? []);
}

/** No model answers for this shop: the offline channel is its only one. */
export function isOffline(services: { models: Models }, shop: Shop): boolean {
  return channelsOf(services, shop).length === 1;
}

export function statusOfChannels(services: {
  settings: Settings;
  models: Models;
  health: ChannelHealth;
}): ChannelStatus[] {
  return ChannelName.options.map((name) => {
    const model = settingsOf(services.settings, name)?.model ?? null;
    if (!services.models[name]) return { name, model, status: "unset" };
    return { name, model, status: services.health.isTroubled(name) ? "failing" : "ready" };
  });
}

const CHOICE = sql`channel, previous_channel as previous, daily_tokens as "dailyTokens"`;

export function getChoice(db: Queryable, shopId: string): Promise<ChannelChoice> {
  return queryOne(db, sql`select ${CHOICE} from shops where id = ${shopId}`);
}

/** It applies from the next turn, on every server. */
export function setChoice(
  db: Queryable,
  shopId: string,
  { channel, dailyTokens }: Partial<Omit<ChannelChoice, "previous">>,
): Promise<ChannelChoice> {
  const statement = sql`
    update shops set
      previous_channel = case when channel <> ${channel} then channel else previous_channel end,
      channel = coalesce(${channel}, channel),
      daily_tokens = coalesce(${dailyTokens}, daily_tokens)
    where id = ${shopId}
    returning ${CHOICE}`;
  return queryOne(db, statement);
}

/** Only one earlier channel is kept, so a second rollback undoes the first. */
export async function rollBackChoice(
  { db, models }: { db: Queryable; models: Models },
  shopId: string,
): Promise<ChannelChoice> {
  const { previous } = await getChoice(db, shopId);
  if (!previous) throw new Refusal("invalid_request", "The shop's channel has never been changed.");
  requireConfigured({ models }, previous);
  return setChoice(db, shopId, { channel: previous });
}

/** Choosing a spare that is not there would turn the shop's model off unnoticed. */
export function requireConfigured(
  { models }: { models: Models },
  name: ChannelName | undefined,
): void {
  if (name !== "fallback" || models.fallback) return;
  throw new Refusal(
    "invalid_request",
    "There is no fallback model; set ASKSHELF_FALLBACK_* first.",
  );
}
