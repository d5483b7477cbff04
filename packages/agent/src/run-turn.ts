import type { Locale, Product, Source, TurnEvent } from "@askshelf/protocol";
import type { Channel, Usage } from "./channels/channel.ts";
import type { AssistantMessage, ChatMessage, ToolCall } from "./chat.ts";
import { sourcesOf } from "./cited-sources.ts";
import { assembleInput, estimateTokens } from "./context.ts";
import { productsNamedIn } from "./named-products.ts";
import { failure, runToolCall, type ToolOutcome } from "./tools/run-tool-call.ts";
import type { Tool } from "./tools/tool.ts";
import { untilAborted } from "./until-aborted.ts";

export type AgentEvent = Extract<TurnEvent, { type: "tool" | "context" | "delta" }>;

export interface TurnRequest<Context> {
  channel: Channel;
  rules: string;
  history: ChatMessage[][];
  question: string;
  locale: Locale;
  tools: Tool<Context>[];
  toolContext: Context;
  /** Aborts at the turn's one deadline. */
  signal: AbortSignal;
  maxModelCalls: number;
  limitTokens: number;
  onEvent(event: AgentEvent): void;
  /** For the log: failures whose details neither the shopper nor the model gets. */
  onFault(error: unknown): void;
}

export type Step =
  | { type: "model"; milliseconds: number; usage?: Usage }
  | { type: "tool"; name: string; milliseconds: number; errorCode?: string };

export type TurnFailure = "turn_timeout" | "turn_step_limit" | "model_failed";

export interface TurnRecord {
  /** What followed the shopper's message. Every call in it has exactly one result. */
  transcript: ChatMessage[];
  steps: Step[];
}

export type TurnOutcome = TurnRecord &
  (
    | { status: "answered"; text: string; cards: Product[]; sources: Source[] }
    | { status: "failed"; code: TurnFailure }
  );

/** Runs the model and its tools until it answers or the budget ends. Never rejects. */
export function runTurn<Context>(request: TurnRequest<Context>): Promise<TurnOutcome> {
  return new Turn(request).run();
}

class Turn<Context> {
  private readonly record: TurnRecord = { transcript: [], steps: [] };
  private readonly lookedUp: Product[] = [];
  private readonly documentSearches: Source[][] = [];
  private cards?: Product[];
  /** Exactly what the `delta` events have carried. */
  private text = "";

  constructor(private readonly request: TurnRequest<Context>) {}

  async run(): Promise<TurnOutcome> {
    const { maxModelCalls, signal, onFault } = this.request;
    try {
      for (let callsLeft = maxModelCalls; callsLeft > 0; callsLeft--) {
        const mayCallTools = callsLeft > 1;
        const message = await this.callModel(mayCallTools);
        if (message.toolCalls.length === 0) return this.answered(message);
        if (!mayCallTools) break;
        await this.runTools(message);
      }
      return this.failed("turn_step_limit");
    } catch (error) {
      if (signal.aborted) return this.failed("turn_timeout");
      onFault(error);
      return this.failed("model_failed");
    }
  }

  private async callModel(mayCallTools: boolean): Promise<AssistantMessage> {
    const { channel, locale, signal, limitTokens, onEvent } = this.request;
    signal.throwIfAborted();
    const tools = this.describeTools();
    const input = assembleInput({ ...this.request, tools, current: this.current() });
    onEvent({ type: "context", usedTokens: input.tokens, limitTokens });

    let begun = false;
    const onText = (piece: string): void => {
      const text = (begun ? piece : piece.trimStart()).replaceAll("\0", "");
      if (!text || signal.aborted) return;
      // What the model said before a tool call stays, as a paragraph of its own.
      const delta = !begun && this.text ? `\n\n${text}` : text;
      begun = true;
      this.text += delta;
      onEvent({ type: "delta", text: delta });
    };

    const startedAt = Date.now();
    const { message, usage } = await untilAborted(
      channel.complete({ messages: input.messages, tools, mayCallTools, locale, focus: [], signal, onText }),
      signal,
    );
    this.record.steps.push({ type: "model", milliseconds: Date.now() - startedAt, usage });
    return message;
  }

  /** Calls run together, and their results are recorded in the order asked. */
  private async runTools(message: AssistantMessage): Promise<void> {
    const results = await Promise.all(
      message.toolCalls.map(async (call) => ({ call, outcome: await this.runTool(call) })),
    );
    this.record.transcript.push(message);
    for (const { call, outcome } of results) {
      const { result, products, sources, cards } = this.fits(outcome)
        ? outcome
        : failure("TOOL_FAILED", "The result is too long. Ask for less, or answer without it.");
      this.record.transcript.push({
        role: "tool",
        callId: call.id,
        content: JSON.stringify(result),
      });
      this.lookedUp.push(...(products ?? []));
      if (sources) this.documentSearches.push(sources);
      this.cards = cards ?? this.cards;
    }
  }

  private async runTool(call: ToolCall): Promise<ToolOutcome> {
    const { tools, toolContext, signal, onEvent, onFault } = this.request;
    const { id, name } = call;
    const startedAt = Date.now();
    onEvent({ type: "tool", id, name, status: "running" });

    const outcome = await runToolCall(call, tools, toolContext, signal);
    const { errorCode, cause } = outcome;
    if (cause) onFault(cause);
    this.record.steps.push({ type: "tool", name, milliseconds: Date.now() - startedAt, errorCode });
    onEvent({ type: "tool", id, name, status: errorCode ? "failed" : "done" });
    return outcome;
  }

  private fits({ result, errorCode }: ToolOutcome): boolean {
    const { rules, limitTokens } = this.request;
    const input = [rules, this.describeTools(), this.current(), JSON.stringify(result)];
    return errorCode !== undefined || estimateTokens(input) < limitTokens;
  }

  private current(): ChatMessage[] {
    return [{ role: "user", content: this.request.question }, ...this.record.transcript];
  }

  private describeTools(): Omit<Tool<Context>, "call">[] {
    return this.request.tools.map(({ call: _, ...description }) => description);
  }

  private answered(message: AssistantMessage): TurnOutcome {
    // Text before a lookup only announces the answer; text before cards can be the answer.
    const saidEnough = message.content.trim() || (this.text && this.cards);
    if (!saidEnough) throw new Error("The model's reply was empty.");
    this.record.transcript.push(message);
    const cards = this.cards ?? productsNamedIn(this.text, this.lookedUp);
    return {
      ...this.record,
      status: "answered",
      text: this.text,
      cards,
      sources: sourcesOf(this.text, this.documentSearches),
    };
  }

  private failed(code: TurnFailure): TurnOutcome {
    return { ...this.record, status: "failed", code };
  }
}
