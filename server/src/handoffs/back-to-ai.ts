import { type ConversationRow, lockConversation } from "../conversations/conversations.ts";
import { setMessageStatus } from "../conversations/messages.ts";
import { type Queryable, sql } from "../database/database.ts";
import type { Services } from "../services.ts";
import { answerMessage, type BegunTurn } from "../turns/answer-message.ts";
import { readOpenQuestion } from "../turns/open-question.ts";
import { newTurn, turnInsertion } from "../turns/turn-rows.ts";
import { getVisitor } from "../visitors/visitors.ts";
import { type Ending, returnToAi, waitingAddress } from "./transitions.ts";

/**
 * Returns a conversation to the AI, which answers what the shopper is still owed. `find` locks the
 * conversation, and gives nothing if it should stay as it is.
 */
export async function giveBackToAi(
  services: Services,
  ending: Ending,
  find: (tx: Queryable) => Promise<ConversationRow | undefined>,
): Promise<boolean> {
  const { changed, begun } = await services.db.transaction(async (tx) => {
    const conversation = await find(tx);
    if (!conversation || conversation.state === "ai") return { changed: false };
    const address = await waitingAddress(tx, conversation.id);
    await returnToAi(tx, conversation, ending);
    return { changed: true, begun: await beginOwedTurn(services, tx, conversation, address) };
  });
  if (begun) services.turns.run(begun.turn, (emit) => answerMessage(services, begun, emit));
  return changed;
}

/** Each timer fires once, however many instances look. */
export async function endLapsedWaits(services: Services): Promise<void> {
  const nextLapsed = async (tx: Queryable): Promise<ConversationRow | undefined> => {
    const [lapsed] = await tx.query<{ id: string }>(sql`
      select id from conversations
      where waiting_until < now()
      limit 1
      for no key update skip locked`);
    return lapsed && lockConversation(tx, lapsed.id);
  };
  while (await giveBackToAi(services, "lapsed", nextLapsed));
}

async function beginOwedTurn(
  services: Services,
  tx: Queryable,
  { id: conversationId, visitorId, locale }: ConversationRow,
  address: string | undefined,
): Promise<BegunTurn | undefined> {
  const question = await readOpenQuestion(tx, conversationId);
  if (!question) return undefined;
  const visitor = await getVisitor(tx, visitorId);
  await setMessageStatus(tx, conversationId, question.messageId, "answering");
  const turn = newTurn(services, visitor.shop, { conversationId, messageId: question.messageId });
  await tx.query(turnInsertion(turn));
  return { ...question, visitor, address, turn, locale };
}
