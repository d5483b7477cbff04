import { briefOf } from "@askshelf/agent";
import type { ConversationDetails, InboxRow } from "@askshelf/protocol";
import type { Actor } from "../access/caller.ts";
import { readExchanges } from "../archive/originals.ts";
import { sql } from "../database/database.ts";
import { isoTime } from "../iso-time.ts";
import { currentProfile } from "../profiles/current-profile.ts";
import type { Services } from "../services.ts";
import { IDENTITY_JSON } from "../visitors/visitors.ts";
import { rowJson } from "./list-conversations.ts";

/** The brief is of the first turns, which say what the shopper came for, and the last. */
const BRIEF_TURNS = { first: 3, last: 15 };

type Stored = Omit<ConversationDetails, keyof InboxRow | "brief" | "facts"> & {
  row: InboxRow;
  visitorId: string;
  lastTurn: number;
  lastEvent: number;
};

/** Undefined if the actor's shop has no such conversation. */
export async function readDetails(
  services: Services,
  actor: Actor,
  id: string,
): Promise<{ details: ConversationDetails; lastEvent: number } | undefined> {
  const [stored] = await services.db.query<Stored>(sql`
    select
      ${rowJson(actor)} as row, ${IDENTITY_JSON} as identity, c.contact,
      v.id as "visitorId", c.last_turn as "lastTurn", c.last_event as "lastEvent",
      ${isoTime(sql`c.waiting_until`)} as "waitingUntil",
      (
        select page from messages
        where conversation_id = c.id and turn = c.last_turn and role = 'shopper'
      ) as page,
      (
        select json_strip_nulls(json_build_object('score', score, 'comment', comment))
        from handoffs
        where conversation_id = c.id and score is not null
        order by id desc
        limit 1
      ) as rating,
      array(
        select json_build_object(
          'id', id, 'kind', kind, 'author', author, 'text', text,
          'createdAt', ${isoTime(sql`created_at`)}
        )
        from staff_notes
        where conversation_id = c.id
        order by created_at
      ) as notes
    from conversations c
    join visitors v on v.id = c.visitor_id
    where c.id = ${id} and c.shop_id = ${actor.shop.id}`);
  if (!stored) return undefined;

  const { row, visitorId, lastTurn, lastEvent, ...rest } = stored;
  const { first, last } = BRIEF_TURNS;
  const which = sql`(question.turn <= ${first} or question.turn > ${lastTurn - last})`;
  const [{ facts, mask }, exchanges] = await Promise.all([
    currentProfile(services, visitorId),
    readExchanges(services.db, id, which),
  ]);
  const brief = briefOf(
    exchanges.map((one) => ({ ...one, question: mask(one.question, one.askedAt) })),
  );
  // The profile shows those with their quotes.
  const health = brief.health.filter((quote) => !facts.some((fact) => fact.quote === quote));
  return { details: { ...row, ...rest, facts, brief: { ...brief, health } }, lastEvent };
}
