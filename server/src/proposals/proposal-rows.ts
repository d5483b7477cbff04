import { inLanguage, type Label, type Locale, type Proposal } from "@askshelf/protocol";
import type { Sql } from "sql-template-tag";
import { type Queryable, queryOne, sql } from "../database/database.ts";
import type { ShopTool } from "../shop-tools/shop-tool.ts";
import type { Asker } from "../shop-tools/turn-tools.ts";
import type { Visitor } from "../visitors/visitors.ts";

const OPEN_FOR = "15 minutes";

export interface ProposalRow {
  id: string;
  conversationId: string;
  messageId: string;
  visitorId: string;
  tool: string;
  revision: string;
  title: Label;
  labels: Record<string, Label>;
  input: Record<string, unknown>;
  status: Proposal["status"];
  result: unknown;
  refusal: string | null;
  isDue: boolean;
}

/** Of `proposals p`. */
export const COLUMNS = sql`
  p.id, p.conversation_id as "conversationId", p.message_id as "messageId",
  p.visitor_id as "visitorId", p.tool, p.revision, p.title, p.labels, p.input,
  p.status, p.result, p.refusal, p.due_at <= now() as "isDue"`;

/** It replaces an open proposal of the same change, so that two buttons cannot make it twice. */
export async function addProposal(
  db: Queryable,
  { visitor, conversationId, messageId }: Asker,
  tool: ShopTool,
  input: Record<string, unknown>,
): Promise<string> {
  const json = JSON.stringify(input);
  const statement = sql`
    with replaced as (
      update proposals set status = 'expired'
      where conversation_id = ${conversationId} and status = 'open'
        and tool = ${tool.name} and input::text = ${json}
    )
    insert into proposals (
      shop_id, conversation_id, message_id, visitor_id,
      tool, revision, input, due_at,
      title, labels
    )
    values (
      ${visitor.shop.id}, ${conversationId}, ${messageId}, ${visitor.id},
      ${tool.name}, ${tool.revision}, ${json}, now() + ${OPEN_FOR}::interval,
      ${JSON.stringify(tool.title)}, ${JSON.stringify(tool.labels)}
    )
    returning id`;
  return (await queryOne<{ id: string }>(db, statement)).id;
}

/** Oldest first. `which` may name `proposals p` and its `conversations c`. */
export function readProposals(db: Queryable, which: Sql): Promise<ProposalRow[]> {
  return db.query<ProposalRow>(sql`
    select ${COLUMNS}
    from proposals p
    join conversations c on c.id = p.conversation_id
    where ${which}
    order by p.created_at`);
}

/**
 * The tool that would run it, while it is still the very change that this very person was shown.
 */
export function toolOf(
  row: ProposalRow,
  visitor: Visitor,
  tools: ShopTool[],
): ShopTool | undefined {
  if (row.status !== "open" || row.isDue || row.visitorId !== visitor.id) return undefined;
  return tools.find(({ name, revision }) => name === row.tool && revision === row.revision);
}

export function toProposal(
  row: ProposalRow,
  visitor: Visitor,
  tools: ShopTool[],
  locale: Locale,
): Proposal {
  const isVoid = row.status === "open" && !toolOf(row, visitor, tools);
  return { id: row.id, ...wordsOf(row, locale), status: isVoid ? "expired" : row.status };
}

export function wordsOf(row: ProposalRow, locale: Locale): Pick<Proposal, "title" | "details"> {
  const labels = new Map(Object.entries(row.labels));
  const details = Object.entries(row.input).map(([name, value]) => ({
    name: inLanguage(labels.get(name) ?? name.replaceAll("_", " "), locale),
    value: typeof value === "string" ? value : JSON.stringify(value),
  }));
  return { title: inLanguage(row.title, locale), details };
}
