import type { Alert } from "@askshelf/protocol";
import { type Queryable, sql } from "../database/database.ts";
import { addParcel } from "../outbox/outbox.ts";
import { getServiceSettings } from "../shops/get-service-settings.ts";

/** Tells each of the shop's webhooks and alert addresses, if the transaction commits. */
export async function raiseAlert(
  tx: Queryable,
  /** A conversation, or without `id` the shop as a whole. */
  { shopId, id: conversationId }: { shopId: string; id?: string },
  alert: Alert,
): Promise<void> {
  const about = { shopId, conversationId };
  // Locked, so that removing a webhook at this moment cannot fail the change.
  const webhooks = await tx.query<{ id: string }>(
    sql`select id from webhooks where shop_id = ${shopId} for key share`,
  );
  for (const { id: webhookId } of webhooks) {
    await addParcel(tx, { ...about, kind: "webhook", webhookId, content: alert });
  }
  for (const to of (await getServiceSettings(tx, shopId)).alertEmails) {
    await addParcel(tx, { ...about, kind: "staff_email", content: { to, alert } });
  }
}
