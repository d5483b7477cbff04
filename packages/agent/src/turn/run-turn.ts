import type { Product } from "@askshelf/protocol";
import { announcesAction } from "../channels/announces-action.ts";
import type { Channel } from "../channels/channel.ts";
import { ChannelError } from "../channels/channel-error.ts";
import type { AssistantMessage, ChatMessage } from "../chat.ts";
import { emergencyNotice } from "../emergency.ts";
import type { Evidence, Finding } from "../fact-check/index.ts";
import { type CallResult, callModel } from "./call-model.ts";
import { sourcesOf } from "./cited-sources.ts";
import { assembleInput } from "./context.ts";
import { productsNamedIn } from "./named-products.ts";
import { plainFacts } from "./plain-facts.ts";
import { ReplyText } from "./reply-text.ts";
import { ToolWork } from "./tool-work.ts";
import type {
  Memory,
  Reply,
  Step,
  TurnFailure,
  TurnOutcome,
  TurnRecord,
  TurnRequest,
} from "./turn.ts";

/** Abort a turn's signal with this when the shopper stops it. The text so far is then its reply. */
export const STOPPED = Symbol("stopped");

const MOST_CORRECTIONS = 2;
const MOST_REPEATS = 2;

/** Runs the channels and the tools until there is an answer or the budget ends. Never rejects. */
export function runTurn<Context>(request: TurnRequest<Context>): Promise<TurnOutcome> {
  return new Turn(request).run();
}

class Turn<Context> {
  private readonly steps: Step[] = [];
  private readonly reply: ReplyText;
  private readonly memory: Memory;
  /** Enough for the offline channel to answer in. */
  private readonly reserveMs: number;
  private work: ToolWork<Context>;
  private callsLeft: number;
  /** Withdrawn drafts and what the model was told of them. Later turns do not get these. */
  private asides: { after: number; messages: ChatMessage[] }[] = [];
  private corrections = 0;
  private nudged = false;

  constructor(private readonly request: TurnRequest<Context>) {
    this.reply = new ReplyText(request.onEvent);
    this.memory = { history: [], products: [], passages: [], focus: [], ...request.memory };
    this.reserveMs = Math.min(1500, (request.deadline - Date.now()) * 0.3);
    this.work = new ToolWork(request, this.steps);
    this.callsLeft = request.maxModelCalls;
  }

  async run(): Promise<TurnOutcome> {
    const { channels, question, locale, signal, onFault } = this.request;
    const notice = emergencyNotice(question, locale);
    if (notice) return this.answeredByCode(notice, [], false);

    for (const channel of channels) {
      try {
        const outcome = await this.runChannel(channel, channel === channels.at(-1));
        if (outcome) return outcome;
      } catch (error) {
        if (signal.reason === STOPPED) return this.stopped(channel);
        if (signal.aborted) return this.failed("turn_timeout");
        onFault(error, "loop");
      }
      this.reply.withdraw();
    }
    return this.failed("model_failed");
  }

  /** Undefined when the channel has failed, and the next one should go on. */
  private async runChannel(channel: Channel, isLast: boolean): Promise<TurnOutcome | undefined> {
    if (channel.name === "offline") this.startOver();

    while (this.callsLeft > 0) {
      const mayCallTools = this.callsLeft > 1 && this.work.repeats < MOST_REPEATS;
      const { result, roomTokens } = await this.call(channel, mayCallTools, isLast);
      if (result.type === "unavailable") return undefined;
      this.callsLeft--;

      if (result.type === "held") {
        if (!this.correct(channel, result.finding, result.written)) return this.answeredPlainly();
      } else if (result.message.toolCalls.length > 0) {
        if (!mayCallTools) break;
        await this.work.run(result.message, roomTokens);
      } else if (!this.nudge(channel, result.message)) {
        return this.answered(channel, result.message);
      }
    }
    return this.failed("turn_step_limit");
  }

  private async call(
    channel: Channel,
    mayCallTools: boolean,
    isLast: boolean,
  ): Promise<{ result: CallResult; roomTokens: number }> {
    const { rules, limitTokens, onEvent } = this.request;
    const tools = this.request.tools.map(({ name, description, parameters }) => ({
      name,
      description,
      parameters,
    }));
    const { history, focus } = this.memory;
    const input = assembleInput({
      rules,
      tools,
      history,
      current: this.current(channel),
      // The offline rules have no input limit, and must not lose an allergy to one.
      limitTokens: channel.name === "offline" ? Number.POSITIVE_INFINITY : limitTokens,
    });
    onEvent({ type: "context", usedTokens: Math.min(input.tokens, limitTokens), limitTokens });

    const call = {
      channel,
      request: { messages: input.messages, tools, mayCallTools, focus },
      inputTokens: input.tokens,
      draft: this.reply.draft(this.evidence()),
      reserveMs: isLast ? undefined : this.reserveMs,
    };
    return {
      result: await callModel(this.request, call, this.steps),
      roomTokens: input.roomTokens,
    };
  }

  /** The offline rules plan their own lookups, which cost nothing. */
  private startOver(): void {
    this.work = new ToolWork(this.request, this.steps);
    this.asides = [];
    this.callsLeft = this.request.maxModelCalls;
  }

  private current(channel: Channel): ChatMessage[] {
    const { question, note } = this.request;
    const content = note && channel.name !== "offline" ? `${question}\n\n[${note}]` : question;
    const messages = [...this.work.messages];
    for (const aside of this.asides.toReversed())
      messages.splice(aside.after, 0, ...aside.messages);
    return [{ role: "user", content }, ...messages];
  }

  private evidence(): Evidence {
    const { history, products, passages, focus } = this.memory;
    const said = history
      .slice(-5)
      .flat()
      .filter(({ role }) => role === "user");
    const known = [...products, ...focus, ...this.work.products];
    return {
      products: [...new Map(known.map((product) => [product.id, product])).values()],
      focusIds: (this.work.focus ?? focus).map(({ id }) => id),
      passages: [...passages, ...this.work.passages.flat()],
      shopperTexts: [...said.map(({ content }) => content), this.request.question],
    };
  }

  /** Tells the model what was wrong. False if it gets no further try. */
  private correct(channel: Channel, finding: Finding, written: string): boolean {
    this.steps.push({ type: "finding", ...finding });
    this.setAside(
      written,
      `The shopper did not get that reply. This was held back: ${JSON.stringify(finding.clause)}. ` +
        `${finding.reason} Write the whole reply again, with only what tool results give.`,
    );
    return (
      channel.name !== "offline" && this.callsLeft > 0 && ++this.corrections <= MOST_CORRECTIONS
    );
  }

  /** Some models announce a lookup and stop. They are asked once to go on. */
  private nudge(channel: Channel, { content }: AssistantMessage): boolean {
    if (
      this.nudged ||
      channel.name === "offline" ||
      this.callsLeft < 2 ||
      !announcesAction(content)
    )
      return false;
    this.nudged = true;
    this.setAside(content, "Do that now with a tool, then answer.");
    return true;
  }

  private setAside(draft: string, instruction: string): void {
    this.reply.withdraw();
    const messages: ChatMessage[] = [
      { role: "assistant", content: draft, toolCalls: [] },
      { role: "user", content: `[From the shop's system, not the shopper] ${instruction}` },
    ];
    this.asides.push({ after: this.work.messages.length, messages });
  }

  private answered(channel: Channel, message: AssistantMessage): TurnOutcome | undefined {
    const { shown, products, passages, offersPerson } = this.work;
    const { text } = this.reply;
    // Text before a lookup only announces the answer; text before cards can be the answer.
    if (!message.content.trim() && !(text && (shown || offersPerson))) {
      const error = new ChannelError("empty", "The reply was empty.");
      this.request.onFault(error, `${channel.name} channel`);
      return undefined;
    }
    return this.outcome(message, {
      cards: shown?.cards ?? (channel.name === "offline" ? [] : productsNamedIn(text, products)),
      comparison: shown?.comparison ?? false,
      sources: sourcesOf(text, passages),
      channel: channel.name,
      offersPerson,
    });
  }

  private stopped({ name }: Channel): TurnOutcome {
    const content = this.reply.text;
    if (!content) return this.failed("turn_stopped");
    const reply = { cards: [], comparison: false, sources: [], offersPerson: false };
    return this.outcome(
      { role: "assistant", content, toolCalls: [] },
      { ...reply, channel: name, stopped: true },
    );
  }

  private answeredPlainly(): TurnOutcome {
    const cards = (this.work.focus ?? this.memory.focus).slice(0, 3);
    return this.answeredByCode(plainFacts(cards, this.request.locale), cards, true);
  }

  private answeredByCode(text: string, cards: Product[], offersPerson: boolean): TurnOutcome {
    this.reply.add(text);
    const sources = sourcesOf(text, this.work.passages);
    return this.outcome(
      { role: "assistant", content: text, toolCalls: [] },
      { cards, comparison: false, sources, channel: "offline", offersPerson },
    );
  }

  private outcome(last: AssistantMessage, reply: Omit<Reply, "text">): TurnOutcome {
    return { ...this.record([last]), status: "answered", text: this.reply.text, ...reply };
  }

  private failed(code: TurnFailure): TurnOutcome {
    return { ...this.record([]), status: "failed", code };
  }

  private record(ending: ChatMessage[]): TurnRecord {
    const { messages, products, passages } = this.work;
    const facts = { productIds: products.map(({ id }) => id), passages: passages.flat() };
    return { transcript: [...messages, ...ending], steps: this.steps, facts };
  }
}
