import type { Message } from "@askshelf/protocol";
import { sql } from "../database/database.ts";

export const COLUMNS = sql`
  id, position, event, role, text, status, error, created_at as "createdAt",
  reply_to as "replyTo", channel, cards, sources, comparison, offers_person as "offersPerson",
  nullif(suggestions::text, '[]')::json as suggestions, stopped, rating, author, asks,
  case_id as "caseId", proposal_id as "proposalId", emergency`;

export type MessageRow = Record<Exclude<keyof Message, "createdAt">, unknown> & {
  createdAt: Date;
  event: number;
};

/** What is null or false in the row is absent on the wire. */
export function toMessage({ event: _, createdAt, ...row }: MessageRow): Message {
  const present = Object.entries(row).filter(([, value]) => value !== null && value !== false);
  return { ...Object.fromEntries(present), createdAt: createdAt.toISOString() } as Message;
}
