import type { Product } from "@askshelf/protocol";
import type { Channel } from "../channels/channel.ts";
import type { AssistantMessage, ChatMessage } from "../chat.ts";
import type { Evidence } from "../fact-check/index.ts";
import { assembleInput, type ModelInput } from "./context.ts";
import { ToolWork } from "./tool-work.ts";
import type { Memory, Step, TurnRecord, TurnRequest } from "./turn.ts";

/** What a turn has gathered so far, as the model reads it and as the fact check does. */
export class Workspace<Context> {
  readonly tools: ToolWork<Context>;
  readonly memory: Memory;
  /** Withdrawn drafts and what the model was told of them. Later turns do not get these. */
  private readonly asides: { after: number; messages: ChatMessage[] }[] = [];

  constructor(
    private readonly turn: TurnRequest<Context>,
    private readonly steps: Step[],
  ) {
    this.tools = new ToolWork(turn, steps);
    this.memory = { history: [], products: [], passages: [], focus: [], ...turn.memory };
  }

  /** What a reply that names no product is about. */
  get focus(): Product[] {
    return this.tools.focus ?? this.memory.focus;
  }

  inputFor({ name }: Channel): ModelInput {
    const { rules, tools, question, note, limitTokens } = this.turn;
    const isOffline = name === "offline";
    const content = note && !isOffline ? `${question}\n\n[${note}]` : question;
    const messages = [...this.tools.messages];
    for (const aside of this.asides.toReversed())
      messages.splice(aside.after, 0, ...aside.messages);
    return assembleInput({
      rules,
      tools: tools.map(({ name, description, parameters }) => ({ name, description, parameters })),
      history: this.memory.history,
      current: [{ role: "user", content }, ...messages],
      // The offline rules have no input limit, and must not lose an allergy to one.
      limitTokens: isOffline ? Number.POSITIVE_INFINITY : limitTokens,
    });
  }

  evidence(): Evidence {
    const { history, products, passages, focus } = this.memory;
    const recent = history.slice(-5).flat();
    const said = recent.filter(({ role }) => role === "user").map(({ content }) => content);
    const known = [...products, ...focus, ...this.tools.products];
    return {
      products: [...new Map(known.map((product) => [product.id, product])).values()],
      focusIds: this.focus.map(({ id }) => id),
      passages: [...passages, ...this.tools.passages.flat()],
      shopperTexts: [...said, this.turn.question],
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
    return {
      transcript: reply ? [...messages, reply] : messages,
      steps: this.steps,
      facts: { productIds: products.map(({ id }) => id), passages: passages.flat() },
    };
  }
}
