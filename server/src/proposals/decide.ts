import { setTimeout as sleep } from "node:timers/promises";
import { findConversation } from "../conversations/conversations.ts";
import { type Queryable, sql } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import { isUuid } from "../is-uuid.ts";
import type { Services } from "../services.ts";
import { attempt, type ShopTool, shopTools } from "../shop-tools/call-tool.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { type Ending, endProposal } from "./end-proposal.ts";
import { type ProposalRow, readProposals, toolOf } from "./proposal-rows.ts";

const POLL_MS = 150;
const RETRY_PAUSE_MS = 250;
/** Beyond the attempts' own time, before another server gives the call up. */
const GRACE_MS = 10_000;

/** Anyone else's gets the same answer as one that does not exist. */
export async function getProposal(
  db: Queryable,
  visitor: Visitor,
  id: string,
): Promise<ProposalRow> {
  const which = sql`p.id = ${id} and c.visitor_id = ${visitor.id}`;
  const [row] = isUuid(id) ? await readProposals(db, which) : [];
  if (!row) throw new Refusal("not_found", "There is no such proposal.");
  return row;
}

/** The first decision counts. Every press gets the proposal once its call has ended. */
export async function decide(
  services: Services,
  visitor: Visitor,
  id: string,
  confirm: boolean,
): Promise<ProposalRow> {
  const { db, afterwork } = services;
  const row = await getProposal(db, visitor, id);
  const tool = toolOf(row, visitor, await shopTools(services, visitor.shop));
  if (tool && !confirm) await endProposal(db, row, { status: "declined" });
  if (tool && confirm && (await claim(services, row, tool))) {
    // Apart from the request, so that a server which stops lets the call end first.
    afterwork.add(`proposal ${id}`, async () =>
      endProposal(db, row, await carryOut(services, visitor, row, tool)),
    );
  }
  for (;;) {
    const now = await getProposal(db, visitor, id);
    if (now.status !== "running") return now;
    await sleep(POLL_MS);
  }
}

/** True for one press only. It is committed before the call, so that a crash cannot repeat that. */
async function claim(
  { db, instance }: Services,
  { id }: ProposalRow,
  tool: ShopTool,
): Promise<boolean> {
  const milliseconds = (tool.retries + 1) * tool.timeoutMs + GRACE_MS;
  const claimed = await db.query(sql`
    update proposals
    set status = 'running', instance = ${instance.id},
      due_at = now() + make_interval(secs => ${milliseconds / 1000})
    where id = ${id} and status = 'open' and due_at > now()
    returning id`);
  return claimed.length > 0;
}

async function carryOut(
  services: Services,
  { shop, identity }: Visitor,
  { id, input, conversationId }: ProposalRow,
  tool: ShopTool,
): Promise<Ending> {
  const locale = (await findConversation(services.db, conversationId))?.locale;
  const options = { identity, locale, idempotencyKey: id };
  let mayHaveRun = false;
  for (let retriesLeft = tool.retries; ; retriesLeft--) {
    const outcome = await attempt(services, shop, tool, input, options);
    if (outcome.ok) return { status: "done", result: outcome.result };

    const { reason, refusal, mayRetry } = outcome;
    services.log.warn({ shop: shop.id, tool: tool.name, proposal: id, reason }, "A change failed.");
    mayHaveRun ||= outcome.mayHaveRun;
    if (!mayRetry || retriesLeft === 0) {
      return mayHaveRun ? { status: "unknown" } : { status: "failed", refusal };
    }
    await sleep(RETRY_PAUSE_MS);
  }
}
