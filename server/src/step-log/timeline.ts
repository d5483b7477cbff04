import type { Lookup, Step } from "@askshelf/agent";
import type { KeepReason, Timeline, TurnSummary } from "@askshelf/protocol";
import { findWithReply } from "../conversations/messages.ts";
import { type Queryable, sql } from "../database/database.ts";
import { KEEP_REASONS } from "./full-inputs.ts";
import { timelineOf } from "./trace.ts";
import { NO_SUCH_TURN, SUMMARY_COLUMNS, SUMMARY_JOINS } from "./turn-summary.ts";

interface Row extends TurnSummary, Pick<Timeline, "question" | "page" | "catalogVersion"> {
  trace: Step[];
  lookups: Lookup[];
  hasInputs: boolean;
  expiresAt: Date | null;
  keepReasons: KeepReason[];
}

export async function readTimeline(db: Queryable, shopId: string, id: string): Promise<Timeline> {
  const [row] = await db.query<Row>(sql`
    select
      ${SUMMARY_COLUMNS}, question.text as question, question.page,
      t.catalog_version as "catalogVersion", t.steps as trace, t.lookups,
      i.turn_id is not null as "hasInputs", i.expires_at as "expiresAt",
      ${KEEP_REASONS} as "keepReasons"
    from turns t ${SUMMARY_JOINS}
    join messages question
      on question.conversation_id = t.conversation_id and question.id = t.message_id
    left join turn_inputs i on i.turn_id = t.id
    where t.id = ${id} and t.shop_id = ${shopId}`);
  if (!row) throw NO_SUCH_TURN;

  const { reply = null } = row.replyId
    ? await findWithReply(db, row.conversationId, row.messageId)
    : {};
  return {
    ...row,
    reply,
    steps: timelineOf(row.trace, row.lookups, row.hasInputs),
    tokens: tokensOf(row.trace),
    fullInputs: stateOfInputs(row),
  };
}

function tokensOf(trace: Step[]): Timeline["tokens"] {
  const usages = trace.flatMap((step) => (step.type === "model" && step.usage) || []);
  const sum = (kind: keyof Timeline["tokens"]): number =>
    usages.reduce((total, usage) => total + usage[kind], 0);
  return {
    inputTokens: sum("inputTokens"),
    cachedTokens: sum("cachedTokens"),
    outputTokens: sum("outputTokens"),
  };
}

function stateOfInputs({ trace, hasInputs, expiresAt, keepReasons }: Row): Timeline["fullInputs"] {
  if (!hasInputs) {
    const calledModel = trace.some((step) => step.type === "model" && step.channel !== "offline");
    return { state: calledModel ? "expired" : "none" };
  }
  return expiresAt && keepReasons.length === 0
    ? { state: "expiring", expiresAt: expiresAt.toISOString() }
    : { state: "kept", reasons: keepReasons };
}
