import type { KnownCase } from "@askshelf/agent";
import { type CaseActor, inLanguage, type Locale, type ShopperCase } from "@askshelf/protocol";
import { sql } from "../database/database.ts";
import { isoTime } from "../iso-time.ts";
import type { Services } from "../services.ts";
import { buttonOf } from "../workflows/definition.ts";
import { machineOf, type StoredCase, statusOf } from "./stored-case.ts";

type Reader = Pick<Services, "db" | "registry">;

/** Labels alone: no state's name, team, note or tool result. */
export async function presentTo(
  services: Reader,
  by: CaseActor,
  stored: StoredCase,
  locale: Locale,
): Promise<KnownCase> {
  const machine = await machineOf(services, stored);
  return {
    id: stored.id,
    number: stored.number,
    title: inLanguage(stored.workflow.title, locale),
    status: statusOf(stored, locale),
    closed: machine.isClosed,
    choices: machine
      .choicesFor(by)
      .map((one) => ({ trigger: one.trigger, label: inLanguage(buttonOf(one), locale) })),
  };
}

export async function presentToShopper(
  services: Reader,
  stored: StoredCase,
  locale = stored.locale,
): Promise<ShopperCase> {
  const entered = await services.db.query<{ state: string; at: string }>(sql`
    select data ->> 'to' as state, ${isoTime(sql`created_at`)} as at
    from case_events
    where case_id = ${stored.id} and type in ('opened', 'moved') and seq <= ${stored.lastEvent}
    order by seq`);
  const steps = entered.map(({ state, at }) => ({
    status: statusOf({ ...stored, state }, locale),
    at,
  }));
  return {
    ...(await presentTo(services, "shopper", stored, locale)),
    conversationId: stored.conversationId,
    steps: steps.filter(({ status }, place) => status !== steps[place - 1]?.status),
  };
}
