import { type Queryable, sql } from "../database/database.ts";

/** For the shopper's own export. */
export function exportProposals(db: Queryable, conversationId: string): Promise<unknown[]> {
  return db.query(sql`
    select
      id, tool, input, result, refusal, created_at as "createdAt",
      case when status = 'open' and due_at <= now() then 'expired' else status end as status
    from proposals
    where conversation_id = ${conversationId}
    order by created_at`);
}
