import { randomUUID } from "node:crypto";
import type { Message } from "@askshelf/protocol";
import type { Sql } from "sql-template-tag";
import { setMessageStatus } from "../conversations/messages.ts";
import { type Queryable, sql } from "../database/database.ts";
import { STOPS_CHANNEL } from "../instance/instance.ts";
import type { Services } from "../services.ts";
import type { Shop } from "../shops/shops.ts";

export interface TurnRef {
  id: string;
  conversationId: string;
  messageId: string;
  /** By the clock of the process that runs it. */
  begunAt?: number;
}

/** A turn for this server to run, on the shop as it now is. */
export interface NewTurn extends TurnRef {
  shop: Shop;
  instanceId: number;
  seconds: number;
}

export function newTurn(
  { instance, settings }: Pick<Services, "instance" | "settings">,
  shop: Shop,
  { conversationId, messageId }: Omit<TurnRef, "id">,
): NewTurn {
  return {
    id: randomUUID(),
    // As the database spells them, which the turn's followers go by.
    conversationId: conversationId.toLowerCase(),
    messageId: messageId.toLowerCase(),
    begunAt: Date.now(),
    shop,
    instanceId: instance.id,
    seconds: settings.turnSeconds,
  };
}

export function turnInsertion(turn: NewTurn, onlyIf = sql`true`): Sql {
  const { id, shop, conversationId, messageId, instanceId, seconds } = turn;
  return sql`
    insert into turns (
      id, shop_id, conversation_id, message_id, instance,
      catalog_version, documents_version, guide_version, deadline_at
    )
    select
      ${id}, ${shop.id}, ${conversationId}, ${messageId}, ${instanceId},
      ${shop.catalogVersion}, ${shop.documentsVersion}, ${shop.guideVersion},
      now() + make_interval(secs => ${seconds})
    where ${onlyIf}`;
}

export async function hasRunningTurn(tx: Queryable, conversationId: string): Promise<boolean> {
  const rows = await tx.query(sql`
    select from turns where conversation_id = ${conversationId} and status = 'running'`);
  return rows.length > 0;
}

export async function stopRunningTurn(db: Queryable, conversationId: string): Promise<void> {
  await db.query(sql`
    select pg_notify(${STOPS_CHANNEL}, id::text)
    from turns
    where conversation_id = ${conversationId} and status = 'running'`);
}

/** Ends the running turn for a person. Gives its message: not answered or failed, but open again. */
export async function handOverRunningTurn(
  tx: Queryable,
  conversationId: string,
): Promise<Message | undefined> {
  const [turn] = await tx.query<{ messageId: string }>(sql`
    update turns set status = 'failed', error_code = 'handed_over', ended_at = now()
    where conversation_id = ${conversationId} and status = 'running'
    returning message_id as "messageId", pg_notify(${STOPS_CHANNEL}, id::text)`);
  return turn && setMessageStatus(tx, conversationId, turn.messageId, undefined);
}
