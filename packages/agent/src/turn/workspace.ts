import type { Product } from "@askshelf/protocol";
import type { Channel } from "../channels/channel.ts";
import type { AssistantMessage, ChatMessage } from "../chat.ts";
import type { ContextWindow, ModelInput } from "../context/context-window.ts";
import { questionMessage } from "../context/exchange.ts";
import type { Evidence } from "../fact-check/index.ts";
import { ToolWork } from "./tool-work.ts";
import type { Memory, TurnLog, TurnRecord, TurnRequest } from "./turn.ts";

/** What a turn has gathered so far, as the model reads it and as the fact check does. */
export class Workspace<Context> {
  readonly tools: ToolWork<Context>;
  /** Withdrawn drafts and what the model was told of them. Later turns do not get these. */
  private readonly asides: { after: number; messages: ChatMessage[] }[] = [];

  constructor(
    private readonly turn: TurnRequest<Context>,
    private readonly memory: Memory,
    private readonly window: ContextWindow,
    private readonly log: TurnLog,
  ) {
    this.tools = new ToolWork(turn, log);
  }

  /** What a reply that names no product is about. */
  get focus(): Product[] {
    return this.tools.focus ?? this.memory.focus;
  }

  /** Undefined if the turn's own messages are too long for a model. */
  inputFor({ name }: Channel): ModelInput | undefined {
    return name === "offline"
      ? this.window.inputForRules([questionMessage(this.turn.question), ...this.tools.messages])
      : this.window.input(this.current());
  }

  async runTools({ name }: Channel, message: AssistantMessage): Promise<void> {
    const room = this.window.roomAfter([...this.current(), message]);
    await this.tools.run(message, name === "offline" ? Number.POSITIVE_INFINITY : room);
  }

  evidence(): Evidence {
    const { exchanges, facts, products, passages, focus } = this.memory;
    const known = [...products, ...focus, ...this.tools.products];
    return {
      products: [...new Map(known.map((product) => [product.id, product])).values()],
      focusIds: this.focus.map(({ id }) => id),
      passages: [...passages, ...this.tools.passages.flat()],
      records: this.tools.records,
      shopperTexts: [
        ...new Set(facts.map(({ quote }) => quote)),
        ...this.tools.shopperTexts,
        ...exchanges.slice(-5).map(({ question }) => question),
        this.turn.question,
      ],
    };
  }

  setAside(draft: string, instruction: string): void {
    const messages: ChatMessage[] = [
      { role: "assistant", content: draft, toolCalls: [] },
      { role: "user", content: `[From the shop's system, not the shopper] ${instruction}` },
    ];
    this.asides.push({ after: this.tools.messages.length, messages });
  }

  record(reply?: AssistantMessage): TurnRecord {
    const { messages, products, passages } = this.tools;
    const { notes } = this.window;
    return {
      ...this.log,
      note: this.turn.note,
      transcript: reply ? [...messages, reply] : messages,
      facts: { productIds: products.map(({ id }) => id), passages: passages.flat() },
      notes: notes === this.memory.notes ? undefined : notes,
    };
  }

  private current(): ChatMessage[] {
    const messages = [...this.tools.messages];
    for (const aside of this.asides.toReversed())
      messages.splice(aside.after, 0, ...aside.messages);
    const { question, note, lessons } = this.turn;
    const examples: ChatMessage[] = lessons ? [{ role: "user", content: lessons.examples }] : [];
    return [...examples, questionMessage(question, note), ...messages];
  }
}
