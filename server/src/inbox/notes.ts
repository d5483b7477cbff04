import type { StaffNote } from "@askshelf/protocol";
import type { Actor } from "../access/caller.ts";
import { nudgeWatchers } from "../conversations/conversations.ts";
import { type Queryable, sql } from "../database/database.ts";
import { storableMessage } from "../database/storable.ts";

/** Added twice under one id, it is stored once. */
export async function addNote(
  tx: Queryable,
  conversationId: string,
  { displayName }: Actor,
  { id, kind, text }: Pick<StaffNote, "id" | "kind" | "text">,
): Promise<void> {
  await tx.query(sql`
    insert into staff_notes (conversation_id, id, kind, author, text)
    values (${conversationId}, ${id}, ${kind}, ${displayName}, ${storableMessage(text)})
    on conflict do nothing`);
  await nudgeWatchers(tx, conversationId);
}
