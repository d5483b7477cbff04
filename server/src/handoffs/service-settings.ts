import type {
  OpeningHours,
  ServiceChange,
  ServiceSettings,
  ServiceStatus,
} from "@askshelf/protocol";
import { type Database, sql } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import type { Services } from "../services.ts";
import { getServiceSettings } from "../shops/get-service-settings.ts";
import { lockShop } from "../shops/lock-shop.ts";
import { openingAt } from "./opening-hours.ts";
import { readHolidays, writeHolidays } from "./typed-holidays.ts";
import { ALWAYS, readWeek, writeWeek } from "./typed-hours.ts";

/** What the change leaves out stays as it is. */
export function changeServiceSettings(
  db: Database,
  shopId: string,
  change: ServiceChange,
): Promise<void> {
  return db.transaction(async (tx) => {
    await lockShop(tx, shopId);
    const old = await getServiceSettings(tx, shopId);
    const service: ServiceSettings = {
      hours: changedHours(old.hours, change),
      firstReplySeconds: change.firstReplySeconds ?? old.firstReplySeconds,
      nextReplySeconds: change.nextReplySeconds ?? old.nextReplySeconds,
      alertEmails: [...new Set(change.alertEmails ?? old.alertEmails)],
    };
    await tx.query(sql`update shops set service = ${JSON.stringify(service)} where id = ${shopId}`);
  });
}

export async function readServiceStatus(
  { db, settings }: Services,
  shopId: string,
): Promise<ServiceStatus> {
  const { hours, ...rest } = await getServiceSettings(db, shopId);
  const opening = openingAt(hours, new Date());
  return {
    ...rest,
    hours: writeWeek(hours?.week ?? ALWAYS),
    holidays: writeHolidays(hours?.holidays ?? []),
    timeZone: hours?.timeZone ?? null,
    openNow: opening === "open",
    opensAt: opening instanceof Date ? opening.toISOString().slice(0, 16).replace("T", " ") : null,
    sendsEmail: settings.mail !== undefined,
  };
}

function changedHours(old: OpeningHours | null, change: ServiceChange): OpeningHours | null {
  const week = change.hours === undefined ? (old?.week ?? ALWAYS) : readWeek(change.hours);
  const holidays =
    change.holidays === undefined ? (old?.holidays ?? []) : readHolidays(change.holidays);
  const timeZone = change.timeZone ?? old?.timeZone;
  if (timeZone) return { timeZone, week, holidays };
  if (writeWeek(week) === "always" && holidays.length === 0) return null;
  throw new Refusal(
    "invalid_request",
    "Hours and holidays need the shop's time zone too, such as Europe/London or Asia/Shanghai.",
  );
}
