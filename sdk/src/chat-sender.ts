import type { NewMessage, Page } from "@askshelf/protocol";
import { type ChatSnapshot, changeFor } from "./chat-snapshot.ts";
import type { ChatSync } from "./chat-sync.ts";
import type { Client } from "./client.ts";
import { AskshelfError, isAskshelfError } from "./errors.ts";
import type { Update } from "./store.ts";
import { uuid } from "./uuid.ts";

/** With an `id`, it sends a stored message again. */
export type Send = (text: string, page?: Page, id?: string) => Promise<void>;

const CONNECTION_LOST = { code: "turn_interrupted", message: "The connection was lost." } as const;

/** Sends the shopper's messages, one at a time and each once. */
export function createSender(
  client: Client,
  sync: ChatSync,
  current: () => ChatSnapshot,
  update: Update<ChatSnapshot>,
): Send {
  const { session } = client;
  let turn: Promise<void>;
  /** A refused message may have been stored all the same, so its text keeps its id. */
  let refused: (NewMessage & Pick<ChatSnapshot, "conversationId">) | undefined;

  async function runTurn(
    message: NewMessage,
    signal: AbortSignal,
    mayStartOver = true,
  ): Promise<void> {
    try {
      const conversationId = await sync.conversationToWriteIn(signal);
      for await (const event of client.send(conversationId, message.text, { ...message, signal })) {
        if (current().conversationId !== conversationId) return update({ sending: null });
        sync.apply(event);
        if (event.type === "error" && event.error.code === "handed_over") await sync.catchUp();
      }
    } catch (error) {
      if (signal.aborted) return;
      if (!current().sending) {
        return update(changeFor(current(), { type: "error", error: CONNECTION_LOST }));
      }
      if (mayStartOver && isAskshelfError(error, "not_found")) {
        session.update({ conversationId: undefined });
        return runTurn(message, signal, false);
      }
      refused = { ...message, conversationId: current().conversationId };
      update({ sending: null });
      throw error;
    }
  }

  const idFor = (text: string) =>
    refused?.text === text && refused.conversationId === current().conversationId
      ? refused.id
      : uuid();

  return async (text, page, id = idFor(text)) => {
    const { sending, reply } = current();
    // A double click.
    if (sending?.text === text) return turn;
    if (sending || reply) throw new AskshelfError("turn_in_progress", "Wait for the reply.");
    refused = undefined;
    sync.connect();
    update({ sending: { id, text } });
    turn = sync.stream((signal) => runTurn({ id, text, page }, signal));
    return turn;
  };
}
