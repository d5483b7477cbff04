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

/** A `with` query that stores the notes of the turn that the query `ended` returns, if any. */
export function savingNotes(notes: Notes): Sql {
  return sql`
    notes as (
      insert into conversation_notes (conversation_id, notes)
      select conversation_id, ${storableJson(notes)} from ended
      on conflict (conversation_id) do update set notes = excluded.notes
    )`;
}
