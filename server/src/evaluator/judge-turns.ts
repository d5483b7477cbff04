import { askJudge, type Channel, type JudgeVerdict } from "@askshelf/agent";
import { PASS_SCORE } from "@askshelf/protocol";
import { readExchanges } from "../archive/originals.ts";
import { describeFaultDiscreetly } from "../channels/advice.ts";
import { type Queryable, sql } from "../database/database.ts";
import { storable } from "../database/storable.ts";
import { currentProfile } from "../profiles/current-profile.ts";
import { holdConversations } from "../review/hold-conversations.ts";
import { openReviews } from "../review/open-reviews.ts";
import type { Services } from "../services.ts";
import type { ChatSettings } from "../settings/settings.ts";
import { getShop } from "../shops/shops.ts";
import { meterWithin } from "../spend/meter.ts";
import { readEndedTurns, type StoredTurn } from "./ended-turns.ts";
import { JUDGE } from "./settings.ts";

const AT_ONCE = 4;
/** The rest of the day's tokens is saved for replies with a thumbs-down. */
const SAMPLES_SHARE = 0.8;

export interface Judge {
  service: ChatSettings;
  channel: Channel;
}

interface Claim {
  id: string;
  isThumbsDown: boolean;
}

/** Has a batch of queued turns scored. True if more may be waiting. */
export async function judgeTurns(
  services: Services,
  judge: Judge,
  signal: AbortSignal,
): Promise<boolean> {
  const { db } = services;
  const claimed = await db.query<Claim>(sql`
    update judgements set due_at = now() + interval '1 minute'
    where turn_id = any(array(
      select turn_id from judgements
      where status = 'pending' and due_at <= now()
      order by is_thumbs_down desc, due_at
      limit ${AT_ONCE}
      for update skip locked
    ))
    returning turn_id as id, is_thumbs_down as "isThumbsDown"`);

  const results = await Promise.allSettled(
    claimed.map(async (claim) => {
      const [turn] = await readEndedTurns(db, [claim.id]);
      if (!turn) return;
      const verdict = await judgeOne(services, judge, { ...turn, ...claim }, signal);
      await db.transaction((tx) => saveVerdict(tx, claim, verdict));
    }),
  );
  for (const result of results) if (result.status === "rejected") throw result.reason;
  return claimed.length === AT_ONCE;
}

async function judgeOne(
  services: Services,
  { service, channel }: Judge,
  turn: StoredTurn & Claim,
  signal: AbortSignal,
): Promise<JudgeVerdict> {
  const { db, ledger, log } = services;
  const { id, shopId, conversationId, messageId, isThumbsDown, settings } = turn;
  const { locale } = await getShop(db, shopId);
  const { mask } = await currentProfile(services, turn.visitorId);
  const turnBefore = sql`question.turn + 1 = (
    select turn from messages where conversation_id = ${conversationId} and id = ${messageId}
  )`;
  const [earlier] = await readExchanges(db, conversationId, turnBefore);

  // A counter of its own, so that judging never sends a shop's replies offline.
  const caps = new Map([[JUDGE, settings.judgeDailyTokens * (isThumbsDown ? 1 : SAMPLES_SHARE)]]);
  return askJudge(
    {
      channels: [channel],
      meter: meterWithin(ledger, { shopId, turnId: id, caps }, () => ({
        ...service,
        channel: JUDGE,
      })),
      locale,
      signal,
      onFault: (error) =>
        log.warn(
          { shop: shopId, conversation: conversationId },
          describeFaultDiscreetly(error, "judge"),
        ),
    },
    { ...turn, earlier },
    mask,
  );
}

async function saveVerdict(tx: Queryable, claim: Claim, verdict: JudgeVerdict): Promise<void> {
  const { score, reason } = verdict.status === "scored" ? verdict : { score: null, reason: null };
  const held = await holdConversations(tx, [claim.id]);
  const saved = await tx.query(sql`
    update judgements
    set status = ${verdict.status}, score = ${score}, reason = ${reason && storable(reason)}
    where turn_id = any(${held}) and status = 'pending'
      -- A thumbs-down that came meanwhile has earned another try.
      and (${score !== null} or is_thumbs_down = ${claim.isThumbsDown})
    returning true`);
  if (saved.length > 0 && score !== null && score < PASS_SCORE) {
    await openReviews(tx, [{ turnId: claim.id, reasons: ["low_score"] }]);
  }
}
