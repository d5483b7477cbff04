import type { PeriodQuery, ShopperKind } from "@askshelf/protocol";
import { hasDemoCatalog } from "../catalog/demo-catalog.ts";
import type { Queryable } from "../database/database.ts";
import { getServiceSettings } from "../shops/get-service-settings.ts";
import { type Calendar, calendarOf } from "./periods.ts";

/** What a chart or a list of topics counts. */
export interface Scope extends Calendar {
  shopId: string;
  timeZone: string;
  shopTimeZone: string | null;
  kinds: ShopperKind[];
}

/** Tests never count. Samples count until the demo's shop gets a catalog of its own. */
export async function scopeOf(db: Queryable, shopId: string, query: PeriodQuery): Promise<Scope> {
  const shopTimeZone = (await getServiceSettings(db, shopId)).hours?.timeZone ?? null;
  const timeZone = query.timeZone ?? shopTimeZone ?? "UTC";
  const kinds: ShopperKind[] = (await hasDemoCatalog(db, shopId)) ? ["real", "sample"] : ["real"];
  return { shopId, timeZone, shopTimeZone, kinds, ...calendarOf(query.period, timeZone) };
}
