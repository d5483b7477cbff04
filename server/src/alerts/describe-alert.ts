import type { Alert, Locale } from "@askshelf/protocol";
import { type Queryable, sql } from "../database/database.ts";
import type { Parcel } from "../outbox/outbox.ts";
import type { Services } from "../services.ts";
import { serverUrl } from "../settings/settings.ts";
import { getShop } from "../shops/shops.ts";
import { plainName, TEXTS } from "./texts.ts";

/** One line in the shop's language, and a link. Nothing in them is the shopper's. */
export async function describeAlert(
  { db, settings }: Services,
  { shopId, conversationId }: Pick<Parcel, "shopId" | "conversationId">,
  alert: Alert,
): Promise<{ line: string; url: string; locale: Locale }> {
  const { locale, settings: look } = await getShop(db, shopId);
  const query = new URLSearchParams({ shop: shopId });
  if (conversationId) query.set("conversation", conversationId);
  return {
    line: `[${plainName(look.name ?? shopId)}] ${await sentenceFor(db, alert, locale)}`,
    url: serverUrl(settings) + (consolePathOf(shopId, alert) ?? `/inbox?${query}`),
    locale,
  };
}

export function consolePathOf(shopId: string, alert: Alert): string | undefined {
  if (alert.type === "review.alert") return `/console/${shopId}/turns/${alert.turnId}`;
  return alert.type === "review.more_alerts" ? `/console/${shopId}/review/alerts` : undefined;
}

async function sentenceFor(db: Queryable, alert: Alert, locale: Locale): Promise<string> {
  const texts = TEXTS[locale];
  if (alert.type === "handoff.missed") return texts.missed[alert.reason];
  if (alert.type === "review.more_alerts") return texts.moreAlerts(alert.count);
  if (alert.type === "case.alert") return texts.caseAlert(alert.number, alert.state, alert.team);
  if (alert.type !== "handoff.transferred") return texts.alerts[alert.type];
  const [colleague] = await db.query<{ name: string }>(
    sql`select display_name as name from users where id = ${alert.userId}`,
  );
  return texts.transferred(colleague && plainName(colleague.name));
}
