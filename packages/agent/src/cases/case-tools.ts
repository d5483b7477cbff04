import { CaseTopic, type ShopperCase } from "@askshelf/protocol";
import { z } from "zod";
import { defineTool, type Tool, ToolError, type ToolOutput } from "../tools/tool.ts";

export interface CaseRequest {
  kind: string;
  topic: CaseTopic;
  /** An order number that the shopper gave. */
  reference?: string;
}

/** A case as the adviser sees it. Its `choices` are the triggers that a model may propose. */
export type KnownCase = Omit<ShopperCase, "steps" | "conversationId">;

/** One shopper's cases, for one turn. Each call is safe to repeat. */
export interface CaseDesk {
  /** The workflows that the adviser may open. */
  kinds: { name: string; opensWhen: string }[];
  /** Whether the shopper has ever had a case. */
  hasCases: boolean;
  /** The newest few. */
  list(): Promise<KnownCase[]>;
  /** If one of that kind is open, the message joins it. */
  open(request: CaseRequest): Promise<{ known: KnownCase; joined: boolean }>;
  /** Undefined if the shopper has no such case. */
  propose(
    number: number,
    trigger: string,
  ): Promise<{ known: KnownCase; accepted: boolean } | undefined>;
}

export const CaseRecord = z.object({
  case: z.number(),
  title: z.string(),
  status: z.string(),
  closed: z.boolean(),
  triggers: z.array(z.object({ trigger: z.string(), meaning: z.string() })).optional(),
});
export type CaseRecord = z.infer<typeof CaseRecord>;

function recordOf({ number, title, status, closed, choices }: KnownCase): CaseRecord {
  const triggers = choices.map(({ trigger, label }) => ({ trigger, meaning: label }));
  return { case: number, title, status, closed, ...(triggers.length > 0 && { triggers }) };
}

function about<More>(known: KnownCase, more: More): ToolOutput<CaseRecord & More> {
  return { result: { ...recordOf(known), ...more }, isRecord: true, caseId: known.id };
}

type Context = { cases: CaseDesk };

function openCase(kinds: CaseDesk["kinds"]): Tool<Context> {
  const uses = kinds.map(({ name, opensWhen }) => `${name}: ${opensWhen}`).join(" ");
  return defineTool({
    name: "open_case",
    description: `Open a case for the shop's staff, or add to the open one. Promise no outcome. ${uses}`,
    input: z.object({
      kind: z.enum(kinds.map(({ name }) => name)),
      topic: CaseTopic,
      reference: z.string().max(100).optional().describe("An order number that the shopper gave"),
    }),
    output: CaseRecord.extend({ joined: z.boolean() }),
    async run(request, { cases }: Context) {
      const { known, joined } = await cases.open(request);
      return about(known, { joined });
    },
  });
}

const readCases = defineTool({
  name: "read_cases",
  description: "The status of the shopper's complaints and other cases, newest first.",
  input: z.object({}),
  output: z.object({ cases: z.array(CaseRecord) }),
  async run(_, { cases }: Context) {
    const known = await cases.list();
    const shown = known.find(({ closed }) => !closed) ?? known[0];
    return { result: { cases: known.map(recordOf) }, isRecord: true, caseId: shown?.id };
  },
});

const proposeTrigger = defineTool({
  name: "propose_trigger",
  description:
    "Propose one of the triggers that read_cases lists, when the shopper has just said what it " +
    "means. The shop's rules decide, so report only the status that comes back.",
  input: z.object({ case: z.number().int(), trigger: z.string().max(40) }),
  output: CaseRecord.extend({ accepted: z.boolean() }),
  async run(input, { cases }: Context) {
    const outcome = await cases.propose(input.case, input.trigger);
    if (!outcome) throw new ToolError("TOOL_INVALID_PARAM", "The shopper has no such case.");
    return about(outcome.known, { accepted: outcome.accepted });
  },
});

const made = new WeakMap<CaseDesk["kinds"], Tool<Context>[]>();

/** The tools that open a case. Making a schema is dear, so each list of kinds gets one. */
export function openingTools(kinds: CaseDesk["kinds"]): Tool<Context>[] {
  const tools = made.get(kinds) ?? (kinds.length > 0 ? [openCase(kinds)] : []);
  made.set(kinds, tools);
  return tools;
}

/** For a shopper who has a case. Nobody else pays for their tokens. */
export const FOLLOWING_TOOLS: Tool<Context>[] = [readCases, proposeTrigger];
