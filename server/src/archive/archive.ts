import type { Archive, ArchivedTurn, Mask } from "@askshelf/agent";
import { type Queryable, sql } from "../database/database.ts";
import { findTurns, indexArchive } from "./archive-index.ts";
import { readExchanges, readLookups } from "./originals.ts";

/** One conversation's originals, less the message being answered and what the shopper removed. */
export function openArchive(
  db: Queryable,
  { conversationId, messageId, mask }: { conversationId: string; messageId: string; mask: Mask },
): Archive {
  const read = async (turns: number[]): Promise<ArchivedTurn[]> => {
    const which = sql`question.turn = any(${turns}) and question.id <> ${messageId}`;
    const exchanges = await readExchanges(db, conversationId, which);
    const ids = exchanges.map(({ messageId }) => messageId);
    const lookups = await readLookups(db, conversationId, ids);
    return exchanges
      .toSorted((first, second) => turns.indexOf(first.turn) - turns.indexOf(second.turn))
      .map(({ turn, messageId, askedAt, question, reply, staff = [] }) => ({
        turn,
        shopper: mask(question, askedAt),
        adviser: reply === null ? undefined : mask(reply, askedAt),
        staff: staff.length > 0 ? staff.map((text) => mask(text, askedAt)) : undefined,
        lookups: (lookups.get(messageId) ?? [])
          .filter(({ name }) => name !== "read_archive")
          .map((lookup) => ({ ...lookup, arguments: mask(lookup.arguments, askedAt) })),
      }));
  };

  return {
    read: async (turn) => (await read([turn]))[0],
    async search(query, limit) {
      await indexArchive(db, conversationId);
      const turns = await findTurns(db, conversationId, mask(query));
      // One more, since the message being answered is likely among them.
      return (await read(turns.slice(0, limit + 1))).slice(0, limit);
    },
  };
}
