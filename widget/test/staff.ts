import type { RunningServer } from "@askshelf/testkit";
import type { Page } from "playwright-core";
import { CHANGES_CHANNEL } from "../../server/src/instance/instance.ts";

/** Writes straight to the tables what a staff reply stores. */
export async function writeAsStaff(
  server: RunningServer,
  page: Page,
  text: string,
  state: string,
): Promise<void> {
  const id = await page.evaluate("JSON.parse(Object.values(localStorage)[0]).conversationId");
  await server.installation.query(
    `with next as (
      update conversations set last_event = last_event + 1, state = $3, waiting_until = null
      where id = $1
      returning id, shop_id, last_event, pg_notify($4, id::text)
    )
    insert into messages (conversation_id, id, shop_id, position, event, role, text)
    select id, gen_random_uuid(), shop_id, last_event, last_event, 'staff', $2 from next`,
    [id, text, state, CHANGES_CHANNEL],
  );
}
