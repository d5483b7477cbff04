import type { Message } from "@askshelf/protocol";
import type { Client, SendOptions } from "./client.ts";
import { AskshelfError, networkError } from "./errors.ts";

/** Asks one question in a new conversation, and resolves with the stored reply. */
export async function ask(client: Client, text: string, options?: SendOptions): Promise<Message> {
  const conversationId = await client.createConversation({ signal: options?.signal });
  for await (const event of client.send(conversationId, text, options)) {
    if (event.type === "done") return event.message;
    if (event.type === "error") throw new AskshelfError(event.error.code, event.error.message);
  }
  throw networkError();
}
