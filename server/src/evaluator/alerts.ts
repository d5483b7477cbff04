import type { RuleFailure } from "@askshelf/protocol";
import { raiseAlert } from "../alerts/raise-alert.ts";
import { type Database, type Queryable, queryOne, sql } from "../database/database.ts";

/** An outage fails every turn. Past these, a shop's alerts are only counted until the hour ends. */
const MOST_IN_AN_HOUR = 5;

interface FailedTurn {
  id: string;
  shopId: string;
  conversationId: string;
  failures: RuleFailure[];
}

export async function alertStaffOf(tx: Queryable, turns: FailedTurn[]): Promise<void> {
  // Sorted, so that instances lock the shops' rows in one order.
  for (const shopId of [...new Set(turns.map((turn) => turn.shopId))].sort()) {
    const own = turns.filter((turn) => turn.shopId === shopId);
    const statement = sql`
      insert into alert_hours as old (shop_id, ends_at, alerts)
      values (${shopId}, now() + interval '1 hour', ${own.length})
      on conflict (shop_id) do update set alerts = old.alerts + excluded.alerts
      returning alerts`;
    const { alerts } = await queryOne<{ alerts: number }>(tx, statement);
    const room = Math.max(MOST_IN_AN_HOUR - (alerts - own.length), 0);

    for (const { id: turnId, conversationId, failures } of own.slice(0, room)) {
      const rules = failures.map(({ rule }) => rule);
      await raiseAlert(tx, { shopId, id: conversationId }, { type: "review.alert", turnId, rules });
    }
  }
}

/** Tells each shop whose hour has ended how many alerts were not sent. */
export async function endAlertHours(db: Database): Promise<void> {
  const ended = await db.query<{ shopId: string }>(
    `select shop_id as "shopId" from alert_hours where ends_at <= now()`,
  );
  for (const { shopId } of ended) {
    await db.transaction(async (tx) => {
      const [hour] = await tx.query<{ alerts: number }>(sql`
        delete from alert_hours where shop_id = ${shopId} and ends_at <= now() returning alerts`);
      const count = (hour?.alerts ?? 0) - MOST_IN_AN_HOUR;
      if (count > 0) await raiseAlert(tx, { shopId }, { type: "review.more_alerts", count });
    });
  }
}
