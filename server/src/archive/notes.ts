import { NO_NOTES, type Notes } from "@askshelf/agent";
import type { Sql } from "sql-template-tag";
import { type Queryable, sql } from "../database/database.ts";
import { storableJson } from "../database/storable.ts";

export async function readNotes(db: Queryable, conversationId: string): Promise<Notes> {
  const [row] = await db.query<{ notes: Notes }>(sql`
    select notes from conversation_notes where conversation_id = ${conversationId}`);
  return row?.notes ?? NO_NOTES;
}

/** The last turn that the notes stand for. */
export function archivedThrough(conversationId: string): Sql {
  return sql`coalesce((
    select (notes ->> 'archivedThrough')::integer
    from conversation_notes
    where conversation_id = ${conversationId}
  ), 0)`;
}

export async function saveNotes(
  tx: Queryable,
  conversationId: string,
  notes: Notes,
): Promise<void> {
  await tx.query(sql`
    insert into conversation_notes (conversation_id, notes)
    values (${conversationId}, ${storableJson(notes)})
    on conflict (conversation_id) do update set notes = excluded.notes`);
}
