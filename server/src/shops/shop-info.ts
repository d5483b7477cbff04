import { type Locale, MAX_MESSAGE_LENGTH, type ShopInfo } from "@askshelf/protocol";
import { isOffline } from "../channels/channels.ts";
import type { Services } from "../services.ts";
import { mainCategories } from "./main-categories.ts";
import type { Shop } from "./shops.ts";

const ASK_ABOUT: Record<Locale, (title: string) => string> = {
  en: (title) => `Tell me about ${title}`,
  zh: (title) => `介绍一下 ${title}`,
};

/** What the owner has not set comes from the catalog, so a new shop's chat is not empty. */
export async function shopInfo(services: Services, shop: Shop, locale: Locale): Promise<ShopInfo> {
  const { settings } = shop;
  const categories =
    settings.categories?.[locale] ??
    mainCategories(await services.indexes.products(shop)).slice(0, 6);
  return {
    id: shop.id,
    name: settings.name ?? shop.id,
    locale,
    color: settings.color ?? null,
    avatar: settings.avatar ?? null,
    strings: settings.strings?.[locale] ?? {},
    welcome: settings.welcome?.[locale] ?? null,
    categories,
    examples:
      settings.examples?.[locale] ?? (await titlesOf(services, shop)).map(ASK_ABOUT[locale]),
    offline: isOffline(services, shop),
    maxMessageLength: MAX_MESSAGE_LENGTH,
  };
}

/** Two products with names short enough for a button. */
async function titlesOf(services: Services, shop: Shop): Promise<string[]> {
  const { documents } = await services.indexes.products(shop);
  const shortest = documents
    .slice(0, 200)
    .filter(({ soldOut, titleLength }) => !soldOut && titleLength > 1)
    .sort((a, b) => a.titleLength - b.titleLength)
    .slice(0, 2);
  return [...new Set(shortest.map(({ title }) => title))].filter((title) => title.length <= 80);
}
