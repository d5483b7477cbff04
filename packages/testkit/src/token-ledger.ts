import { hash } from "node:crypto";
import type { ProviderReply, ProviderRequest } from "./fake-provider.ts";

type Body = ProviderRequest["body"];

export interface TurnFigures {
  /** Of each request that the turn made, summaries and profile reading included. */
  requestTokens: number[];
  /** Of those, the tokens in whole messages that began an earlier request too. */
  repeatedTokens: number;
  /** What the turn's last request would take if every message were sent again. */
  wholeHistoryTokens: number;
  layer: unknown;
  /** From sending to the last event, less the time that the provider took. */
  milliseconds: number;
  lastRequest: Body;
}

/** Counts what a provider is sent. */
export class Ledger {
  private readonly prefixes = new Set<string>();
  private readonly counts = new Map<string, number>();
  private historyTokens = 0;
  private turn = Ledger.blank();
  private lastRequest?: Body;

  constructor(private readonly countTokens: (text: string) => number) {}

  private static blank(): Pick<TurnFigures, "requestTokens" | "repeatedTokens" | "milliseconds"> {
    return { requestTokens: [], repeatedTokens: 0, milliseconds: 0 };
  }

  answer(body: Body, reply: ProviderReply): ProviderReply {
    const startedAt = performance.now();
    let prefix = "";
    let tokens = 0;
    for (const part of [body.tools ?? [], ...body.messages]) {
      prefix = hash("sha1", prefix + JSON.stringify(part));
      tokens += this.count(part);
      if (this.prefixes.has(prefix)) this.turn.repeatedTokens += this.count(part);
      this.prefixes.add(prefix);
    }
    this.turn.requestTokens.push(tokens);
    if (body.tools) this.lastRequest = body;
    if (body.tools && reply.text) this.historyTokens += this.count(reply.text);
    this.turn.milliseconds -= performance.now() - startedAt;
    return { ...reply, usage: { prompt_tokens: tokens, completion_tokens: 50 } };
  }

  closeTurn(elapsed: number): Omit<TurnFigures, "layer"> {
    const { turn, lastRequest } = this;
    if (!lastRequest) throw new Error("The model was not called.");
    const { messages, tools } = lastRequest;
    const own = messages.slice(messages.findLastIndex(({ role }) => role === "user"));
    for (const message of own) this.historyTokens += this.count(message);
    this.turn = Ledger.blank();
    return {
      ...turn,
      milliseconds: elapsed + turn.milliseconds,
      wholeHistoryTokens: this.count(tools) + this.count(messages[0]) + this.historyTokens,
      lastRequest,
    };
  }

  private count(part: unknown): number {
    const text = JSON.stringify(part);
    const tokens = this.counts.get(text) ?? this.countTokens(text);
    this.counts.set(text, tokens);
    return tokens;
  }
}
