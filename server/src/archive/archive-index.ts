import { pairTerm, termOf, tokenize } from "@askshelf/search";
import { raw, type Sql } from "sql-template-tag";
import { type Queryable, sql } from "../database/database.ts";
import { readExchanges, readLookups } from "./originals.ts";

const BATCH = 50;
/** What a term counts for, by where in a turn it stands. */
const WEIGHTS = { asked: 1, answered: 0.6, lookedUp: 0.3 };
/**
 * A turn that only asks for a detail, and so repeats its keywords, comes after the one that has it.
 */
const WEIGHT_OF_A_RECALL = 0.5;

type Matches = Record<keyof typeof WEIGHTS, string[]> & { turn: number; isRecall: boolean };

/**
 * Indexes the turns that have changed since the last time. Running it twice at once is harmless.
 */
export async function indexArchive(db: Queryable, conversationId: string): Promise<void> {
  for (;;) {
    const changed = await db.query<{ turn: number; event: number }>(sql`
      select turn, event from messages
      where conversation_id = ${conversationId}
        and event > (select indexed_event from conversations where id = ${conversationId})
      order by event
      limit ${BATCH}`);
    const last = changed.at(-1);
    if (!last) return;

    const turns = changed.map(({ turn }) => turn);
    const terms = await termsOfTurns(db, conversationId, turns);
    await db.query(sql`
      with indexed as (
        update conversations set indexed_event = ${last.event}
        where id = ${conversationId} and indexed_event < ${last.event}
        returning id
      )
      insert into archive_terms (conversation_id, turn, asked, answered, looked_up, is_recall)
      select indexed.id, given.*
      from indexed, json_to_recordset(${JSON.stringify(terms)}) as given (
        turn integer, asked text[], answered text[], "lookedUp" text[], "isRecall" boolean
      )
      on conflict (conversation_id, turn) do update
      set answered = excluded.answered, looked_up = excluded.looked_up,
        is_recall = excluded.is_recall`);
  }
}

async function termsOfTurns(
  db: Queryable,
  conversationId: string,
  turns: number[],
): Promise<Matches[]> {
  const exchanges = await readExchanges(db, conversationId, sql`question.turn = any(${turns})`);
  const ids = exchanges.map(({ messageId }) => messageId);
  const lookups = await readLookups(db, conversationId, ids);
  return exchanges.map(({ turn, messageId, question, reply, staff = [] }) => {
    const all = lookups.get(messageId) ?? [];
    const results = all.filter(({ name }) => name !== "read_archive").map(({ result }) => result);
    return {
      turn,
      asked: termsOf(question),
      answered: termsOf([reply, ...staff].join("\n")),
      lookedUp: termsOf(textsIn(results).join("\n")),
      isRecall: results.length < all.length,
    };
  });
}

/** Best first, by how rare the shared terms are in this conversation. The newer wins a tie. */
export async function findTurns(
  db: Queryable,
  conversationId: string,
  query: string,
): Promise<number[]> {
  const terms = termsOf(query);
  const among = (column: string): Sql =>
    sql`array(select term from unnest(${terms}::text[]) as term where term = any(${raw(column)}))`;
  const rows = await db.query<Matches>(sql`
    select
      turn, is_recall as "isRecall",
      ${among("asked")} as asked, ${among("answered")} as answered,
      ${among("looked_up")} as "lookedUp"
    from archive_terms
    where conversation_id = ${conversationId}
      and (asked && ${terms} or answered && ${terms} or looked_up && ${terms})`);

  const places = Object.keys(WEIGHTS) as (keyof typeof WEIGHTS)[];
  const weightIn = (row: Matches, term: string): number =>
    Math.max(
      0,
      ...places.filter((place) => row[place].includes(term)).map((place) => WEIGHTS[place]),
    );
  const rarities = terms.map((term) => {
    const count = rows.filter((row) => weightIn(row, term) > 0).length;
    return { term, rarity: Math.log(1 + rows.length / Math.max(count, 1)) };
  });
  const scoreOf = (row: Matches): number =>
    rarities.reduce((sum, { term, rarity }) => sum + rarity * weightIn(row, term), 0) *
    (row.isRecall ? WEIGHT_OF_A_RECALL : 1);
  return rows
    .map((row) => ({ turn: row.turn, score: scoreOf(row) }))
    .sort((first, second) => second.score - first.score || second.turn - first.turn)
    .map(({ turn }) => turn);
}

/** Words and pairs of neighbours, which gives Chinese its bigrams. */
function termsOf(text: string): string[] {
  const terms = tokenize(text).flatMap((token, place, tokens) => {
    const before = tokens[place - 1];
    return before && token.joined ? [termOf(token), pairTerm(before, token)] : termOf(token);
  });
  return [...new Set(terms)];
}

function textsIn(value: unknown): string[] {
  if (typeof value === "object" && value !== null) return Object.values(value).flatMap(textsIn);
  return typeof value === "string" ? [value] : [];
}
