import { NUDGE } from "../conversations/conversations.ts";
import { sql } from "../database/database.ts";
import { STOPS_CHANNEL } from "../instance/instance.ts";
import type { Services } from "../services.ts";
import { dropSamplesOf } from "../teaching/samples.ts";

/**
 * Deletes a person and all that hangs on them. Whatever is stored about a shopper must reference
 * `visitors`, `conversations` or `messages` with `on delete cascade`, or be deleted here.
 */
export async function eraseShopper(
  { db, embedder }: Pick<Services, "db" | "embedder">,
  visitorId: string,
): Promise<void> {
  await db.transaction(async (tx) => {
    await tx.query(sql`
      select pg_notify(${STOPS_CHANNEL}, t.id::text)
      from conversations c
      join turns t on t.conversation_id = c.id and t.status = 'running'
      where c.visitor_id = ${visitorId}`);
    await tx.query(sql`select ${NUDGE} from conversations where visitor_id = ${visitorId}`);
    await dropSamplesOf(tx, visitorId);
    await tx.query(sql`delete from visitors where id = ${visitorId}`);
    await tx.query(sql`delete from spend_counters where spender = ${`visitor ${visitorId}`}`);
  });
  embedder?.forgetQueries();
}
