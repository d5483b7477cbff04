import { randomUUID } from "node:crypto";
import { emergencyNotice } from "@askshelf/agent";
import { Locale, type Message } from "@askshelf/protocol";
import { addMessage } from "../conversations/messages.ts";
import { type Queryable, sql } from "../database/database.ts";

/**
 * For a message that the AI leaves to a person: an emergency cannot wait for one. The shopper is
 * told once, however often the message is sent. It needs the conversation's lock.
 */
export async function tellIfEmergency(
  tx: Queryable,
  conversationId: string,
  { text, position }: Message,
  locale: Locale,
): Promise<void> {
  const notice = emergencyNotice(text, locale);
  if (!notice) return;
  const inAnyLanguage = Locale.options.map((each) => emergencyNotice(text, each));
  const told = await tx.query(sql`
    select from messages
    where conversation_id = ${conversationId} and position > ${position}
      and text = any(${inAnyLanguage})`);
  if (told.length > 0) return;
  await addMessage(tx, conversationId, {
    id: randomUUID(),
    role: "system",
    text: notice,
    emergency: true,
  });
}
