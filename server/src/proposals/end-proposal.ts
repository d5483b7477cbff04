import { randomUUID } from "node:crypto";
import { lockConversation } from "../conversations/conversations.ts";
import { addMessage } from "../conversations/messages.ts";
import { type Database, type Queryable, sql } from "../database/database.ts";
import { LIVING_INSTANCES } from "../instance/instance.ts";
import { openReviews } from "../review/open-reviews.ts";
import { type EndStatus, outcomeNotice } from "./notices.ts";
import { COLUMNS, type ProposalRow, readProposals } from "./proposal-rows.ts";

export interface Ending {
  status: EndStatus;
  result?: unknown;
  refusal?: string;
}

/** Stores the outcome with its notice. Only the first ending of a proposal counts. */
export function endProposal(
  db: Database,
  { id, conversationId }: ProposalRow,
  { status, result, refusal }: Ending,
): Promise<void> {
  return db.transaction(async (tx) => {
    const { locale } = await lockConversation(tx, conversationId);
    const [row] = await tx.query<ProposalRow>(sql`
      update proposals p
      set status = ${status}, result = ${JSON.stringify(result)}, refusal = ${refusal}
      where id = ${id} and status = ${status === "declined" ? "open" : "running"}
      returning ${COLUMNS}`);
    if (!row) return;

    const text = outcomeNotice(row, status, locale);
    await addMessage(tx, conversationId, { id: randomUUID(), role: "system", text });
    if (status === "failed" || status === "unknown") await sendToReview(tx, row);
  });
}

/** A call whose server is gone may have arrived, so it is never sent again. */
export async function endAbandonedProposals(db: Database, ownInstanceId: number): Promise<void> {
  const isAbandoned = sql`
    p.status = 'running' and (
      p.due_at < now() or p.instance <> ${ownInstanceId} and p.instance not in ${LIVING_INSTANCES}
    )`;
  for (const row of await readProposals(db, isAbandoned)) {
    await endProposal(db, row, { status: "unknown" });
  }
}

async function sendToReview(tx: Queryable, row: ProposalRow): Promise<void> {
  const turns = await tx.query<{ id: string }>(sql`
    select id from turns
    where conversation_id = ${row.conversationId} and message_id = ${row.messageId}
    order by started_at desc
    limit 1`);
  await openReviews(
    tx,
    turns.map(({ id }) => ({ turnId: id, reasons: ["tool_failed"] })),
  );
}
