import { sql } from "../database/database.ts";
import type { Services } from "../services.ts";
import { changeCase } from "./change-case.ts";

const BATCH = 50;

/**
 * The key is that of the stay in the state, so each timeout fires once however many instances look.
 */
export async function fireCaseTimeouts(services: Services, stopping: AbortSignal): Promise<void> {
  const { db, log } = services;
  let hasFailed = false;
  while (!stopping.aborted && !hasFailed) {
    const due = await db.query<{ id: string; shopId: string; entered: number }>(sql`
      select id, shop_id as "shopId", entered from cases
      where due_at <= now()
      order by due_at
      limit ${BATCH}`);
    for (const { entered, ...one } of due) {
      await changeCase(services, one, {
        key: `timeout ${entered}`,
        apply(machine, { stored }) {
          if (stored.isDue && stored.entered === entered) machine.timeOut();
        },
      }).catch((err) => {
        hasFailed = true;
        log.error({ err, case: one.id }, "A case's timeout could not be fired.");
      });
    }
    if (due.length < BATCH) return;
  }
}
