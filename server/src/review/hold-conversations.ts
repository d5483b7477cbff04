import { type Queryable, sql } from "../database/database.ts";

/**
 * Keeps these turns' conversations from being deleted until the transaction ends, and leaves out
 * those that are being deleted now. It holds up no turn, and cannot deadlock with an erasure.
 */
export async function holdConversations(tx: Queryable, turnIds: string[]): Promise<string[]> {
  const held = await tx.query<{ id: string }>(sql`
    select t.id
    from turns t
    join conversations c on c.id = t.conversation_id
    where t.id = any(${turnIds})
    for key share of c skip locked`);
  return held.map(({ id }) => id);
}
