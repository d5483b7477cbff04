import {
  factsOf,
  NO_NOTES,
  type ProfileEntry,
  readStatements,
  type TurnOutcome,
  withStatements,
} from "@askshelf/agent";
import type { StoredExchange } from "../archive/originals.ts";
import { NO_ARCHIVE, type Past } from "./memory.ts";

/** A conversation that lives only in this process, for commands. It has no archive to search. */
export class UnstoredConversation {
  private readonly exchanges: StoredExchange[] = [];
  private entries: ProfileEntry[] = [];
  private notes = NO_NOTES;

  /** The id of the message being asked. */
  get messageId(): string {
    return String(this.exchanges.length + 1);
  }

  async pastOf(question: string): Promise<Past> {
    const { exchanges, notes, messageId } = this;
    const origin = { conversationId: "", messageId, saidAt: new Date().toISOString() };
    this.entries = withStatements(this.entries, readStatements(question), origin);
    return {
      exchanges,
      notes,
      facts: factsOf(this.entries),
      readTurns: async (first, last) => exchanges.slice(first - 1, last),
      archive: NO_ARCHIVE,
    };
  }

  add(question: string, outcome: TurnOutcome): StoredExchange {
    const reply = outcome.status === "answered" ? outcome : undefined;
    const exchange = {
      turn: this.exchanges.length + 1,
      messageId: this.messageId,
      askedAt: new Date().toISOString(),
      question,
      reply: reply?.text ?? null,
      cards: reply?.cards.map(({ id, title }) => ({ id, title })) ?? [],
      transcript: reply?.transcript ?? null,
      facts: reply?.facts ?? null,
    };
    this.exchanges.push(exchange);
    this.notes = outcome.notes ?? this.notes;
    return exchange;
  }
}
