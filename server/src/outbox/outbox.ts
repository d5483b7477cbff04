import { type Queryable, sql } from "../database/database.ts";
import { LIVING_INSTANCES } from "../instance/instance.ts";

/** Longer than any sender takes. If an instance hangs while sending, another then takes over. */
const LEASE_SECONDS = 60;

/** The pause after each failed attempt: about a day in all. */
const BACKOFF_SECONDS = [5, 30, 120, 600, 1800, 3600, 7200, 14_400, 28_800, 28_800];

export type ParcelKind = "webhook" | "staff_email" | "shopper_email" | "case_action";

/** A row of the outbox. Its id stays the same through every attempt. */
export interface Parcel<Content = unknown> {
  id: string;
  kind: ParcelKind;
  shopId: string;
  conversationId: string | null;
  webhookId: string | null;
  content: Content;
  attempts: number;
  createdAt: Date;
}

export interface Outcome {
  ok: boolean;
  /** Fit for the log: it holds no address and nothing that the receiver wrote. */
  result: string;
  /** Trying again would not help. */
  final?: boolean;
  /** In place of the usual pause. */
  retryInSeconds?: number;
}

type Draft = Pick<Parcel, "kind" | "shopId" | "content"> & {
  conversationId?: string;
  webhookId?: string;
  /** Default: the webhook's, or that of the shop's parcels of this kind. */
  lane?: string;
  delaySeconds?: number;
};

/** Call it in the transaction of the change, so that both happen or neither. */
export async function addParcel(tx: Queryable, draft: Draft): Promise<void> {
  const { kind, shopId, conversationId, webhookId, content, delaySeconds = 0 } = draft;
  const lane = draft.lane ?? webhookId ?? `${kind} ${shopId}`;
  await tx.query(sql`
    insert into outbox (kind, shop_id, conversation_id, webhook_id, lane, content, due_at)
    values (
      ${kind}, ${shopId}, ${conversationId}, ${webhookId}, ${lane}, ${JSON.stringify(content)},
      clock_timestamp() + make_interval(secs => ${delaySeconds})
    )`);
}

export async function dueLanes(db: Queryable): Promise<string[]> {
  const rows = await db.query<{ lane: string }>(
    sql`select distinct lane from outbox where due_at <= now()`,
  );
  return rows.map(({ lane }) => lane);
}

/** What a dead instance was sending is due again at once. */
export async function endDeadLeases(db: Queryable, ownId: number): Promise<void> {
  await db.query(sql`
    update outbox set instance = null, due_at = now()
    where instance <> ${ownId} and instance not in ${LIVING_INSTANCES}`);
}

export async function leaseNext(
  db: Queryable,
  lane: string,
  instanceId: number,
): Promise<Parcel | undefined> {
  const [parcel] = await db.query<Parcel>(sql`
    update outbox
    set attempts = attempts + 1, instance = ${instanceId},
      due_at = now() + make_interval(secs => ${LEASE_SECONDS})
    where id = (
      select id from outbox
      where lane = ${lane} and due_at <= now()
      order by due_at
      limit 1
      for update skip locked
    )
    returning
      id, kind, content, attempts, created_at as "createdAt",
      shop_id as "shopId", conversation_id as "conversationId", webhook_id as "webhookId"`);
  return parcel;
}

/** Ends the lease. Returns whether the parcel will be tried again. */
export async function settle(
  db: Queryable,
  { id, attempts }: Parcel,
  { ok, final, retryInSeconds }: Outcome,
): Promise<boolean> {
  const pause = ok || final ? undefined : (retryInSeconds ?? BACKOFF_SECONDS[attempts - 1]);
  if (pause === undefined) {
    await db.query(sql`delete from outbox where id = ${id}`);
    return false;
  }
  await db.query(sql`
    update outbox set instance = null, due_at = now() + make_interval(secs => ${pause})
    where id = ${id} and attempts = ${attempts}`);
  return true;
}
