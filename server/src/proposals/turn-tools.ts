import { defineTool, type Tool, ToolError, type ToolOutput } from "@askshelf/agent";
import type { Proposal } from "@askshelf/protocol";
import { z } from "zod";
import { type Queryable, sql } from "../database/database.ts";
import type { Services } from "../services.ts";
import { shopTools } from "../shop-tools/call-tool.ts";
import type { ShopTool } from "../shop-tools/shop-tool.ts";
import type { Asker } from "../shop-tools/turn-tools.ts";
import { addProposal, readProposals, toProposal } from "./proposal-rows.ts";

export const READ_CHANGES = "read_changes";

const MOST_CHANGES = 5;

const AWAITING = {
  awaitingConfirmation: true,
  note:
    "Nothing has happened yet. Ask the shopper to confirm with the button under your reply; " +
    `words cannot confirm it. In a later turn, ${READ_CHANGES} tells what came of it.`,
};

const OUTCOMES: Record<Proposal["status"], string> = {
  open: "Nothing has happened: the shopper has not pressed the button.",
  running: "Confirmed, and not finished.",
  done: "Done.",
  failed: "It failed, and nothing has changed.",
  unknown: "Nobody knows whether it happened. Staff must check; do not offer it again.",
  declined: "The shopper declined, and nothing has changed.",
  expired: "It expired, and nothing has changed.",
};

/** Stores a turn's proposal. A reply has room for one. */
export function proposer(
  db: Queryable,
  asker: Asker,
): (tool: ShopTool, input: Record<string, unknown>) => Promise<ToolOutput> {
  let hasProposed = false;
  return async (tool, input) => {
    if (hasProposed) {
      throw new ToolError("TOOL_INVALID_PARAM", "One change per reply. Offer this one after it.");
    }
    hasProposed = true;
    return { result: AWAITING, proposalId: await addProposal(db, asker, tool, input) };
  };
}

export function readChangesTool(services: Services, asker: Asker): Tool<unknown> {
  const { visitor, conversationId, locale = visitor.shop.locale } = asker;
  return defineTool({
    name: READ_CHANGES,
    description: "What came of the changes that the shopper was asked to confirm, newest last.",
    input: z.object({}),
    output: z.unknown(),
    async run() {
      const tools = await shopTools(services, visitor.shop);
      const all = await readProposals(services.db, sql`c.id = ${conversationId}`);
      const rows = all.slice(-MOST_CHANGES);
      const changes = rows.map((row) => {
        const { title, status } = toProposal(row, visitor, tools, locale);
        const { input, result, refusal } = row;
        const answer = result ?? refusal ?? undefined;
        return { title, input, status, outcome: OUTCOMES[status], answer };
      });
      // Only a change that was made can back a statement.
      const records = rows
        .filter(({ status }) => status === "done")
        .map(({ tool, input, result }) => ({ tool, data: { ok: true, input, result } }));
      return { result: { changes }, records };
    },
  });
}
