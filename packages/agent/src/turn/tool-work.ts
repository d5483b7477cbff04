import type { Product } from "@askshelf/protocol";
import type { AssistantMessage, ChatMessage, ToolCall } from "../chat.ts";
import { fitResult } from "../context/shorten-result.ts";
import { estimateTokens } from "../context/tokens.ts";
import type { Evidence } from "../fact-check/index.ts";
import { failure, runToolCall, type ToolOutcome } from "../tools/run-tool-call.ts";
import type { ToolOutput } from "../tools/tool.ts";
import type { ToolStep, TurnLog, TurnRequest } from "./turn.ts";

/** The rest is left for the calls that follow, such as the one that shows the cards. */
const RESULTS_SHARE = 0.7;
const TOO_LONG = failure("TOOL_RESULT_TOO_LONG", "Ask for less, or answer without it.");

/** A turn's tool calls, and what they have brought. */
export class ToolWork<Context> {
  /** The calls and their results, as the model saw them. */
  readonly messages: ChatMessage[] = [];
  repeats = 0;
  readonly records: NonNullable<Evidence["records"]> = [];
  private readonly outputs: ToolOutput[] = [];
  private readonly made = new Set<string>();

  constructor(
    private readonly turn: TurnRequest<Context>,
    private readonly log: TurnLog,
  ) {}

  get products(): Product[] {
    return this.outputs.flatMap(({ products, cards }) => products ?? cards ?? []);
  }

  /** A list for each search of the documents. */
  get passages(): Evidence["passages"][] {
    return this.outputs.flatMap(({ passages }) => (passages ? [passages] : []));
  }

  get shopperTexts(): string[] {
    return this.outputs.flatMap(({ shopperTexts }) => shopperTexts ?? []);
  }

  /** The last call that chose cards. */
  get shown(): ToolOutput | undefined {
    return this.outputs.findLast(({ cards }) => cards);
  }

  /** What a reply that names no product is about, if the turn has looked any up. */
  get focus(): Product[] | undefined {
    const last = this.outputs.findLast(({ products }) => products?.length);
    return this.shown?.cards ?? last?.products;
  }

  get offersPerson(): boolean {
    return this.outputs.some(({ offersPerson }) => offersPerson);
  }

  get attached(): Pick<ToolOutput, "caseId" | "proposalId"> {
    return {
      caseId: this.outputs.findLast(({ caseId }) => caseId)?.caseId,
      proposalId: this.outputs.findLast(({ proposalId }) => proposalId)?.proposalId,
    };
  }

  /** Calls run together, and their results are recorded in the order asked. */
  async run(message: AssistantMessage, roomTokens: number): Promise<void> {
    const results = await Promise.all(
      message.toolCalls.map(async (call) => ({ call, ...(await this.runOne(call)) })),
    );
    this.messages.push(message);
    let room = roomTokens * RESULTS_SHARE;

    for (const [place, { call, outcome, step }] of results.entries()) {
      this.log.lookups.push({ name: call.name, arguments: call.arguments, result: outcome.result });
      const fitted = fitResult(outcome.result, room / (results.length - place));
      const errorCode = step.errorCode ?? (fitted ? undefined : "TOOL_RESULT_TOO_LONG");
      this.log.steps.push({ ...step, errorCode });
      const content =
        fitted ?? JSON.stringify((outcome.origin === "error" ? outcome : TOO_LONG).result);
      const reply: ChatMessage = { role: "tool", callId: call.id, content };
      this.messages.push(reply);
      room -= estimateTokens(reply);
      if (outcome.origin !== "executed" || !fitted) continue;
      this.outputs.push(outcome);
      if (outcome.isRecord) this.records.push({ tool: call.name, data: outcome.result });
      this.records.push(...(outcome.records ?? []));
    }
  }

  private async runOne(call: ToolCall): Promise<{ outcome: ToolOutcome; step: ToolStep }> {
    const { onEvent, onFault } = this.turn;
    const { id, name } = call;
    const startedAt = Date.now();
    onEvent({ type: "tool", id, name, status: "running" });

    const outcome = await runToolCall(call, this.turn, this.made);
    const { code, cause } =
      outcome.origin === "error" ? outcome : { code: undefined, cause: undefined };
    if (cause) onFault(cause, `${name} tool`);
    if (code === "TOOL_REPEATED") this.repeats++;
    const milliseconds = Date.now() - startedAt;
    onEvent({ type: "tool", id, name, status: code ? "failed" : "done" });
    return { outcome, step: { type: "tool", name, at: startedAt, milliseconds, errorCode: code } };
  }
}
