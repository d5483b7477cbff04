import type { ChatMessage } from "../chat.ts";
import type { Ask } from "../context/digest-by-model.ts";
import { estimateTokens } from "../context/tokens.ts";
import { type Caller, callModel } from "./call-model.ts";
import type { Step } from "./turn.ts";

export interface Aside {
  instructions: string;
  material: string;
  allowedMs: number;
  replyTokens?: number;
}

/**
 * One model call whose answer no shopper sees, such as a summary. It goes to the first model that
 * is in good health, and its failure counts against none.
 * Rejects only if the caller's signal aborts.
 */
export async function askAside(
  caller: Caller,
  { instructions, material, allowedMs, replyTokens = 1000 }: Aside,
): Promise<{ text?: string; step?: Step }> {
  const { channels, health } = caller;
  const channel = channels.find(({ name }) => name !== "offline" && !health?.isTroubled(name));
  if (!channel) return {};

  const messages: ChatMessage[] = [
    { role: "system", content: instructions },
    { role: "user", content: material },
  ];
  const input = { messages, tools: [], tokens: estimateTokens(messages), replyTokens };
  const steps: Step[] = [];
  const call = { channel, input, allowedMs, mayCallTools: false, focus: [] };
  const result = await callModel({ ...caller, health: undefined }, steps, call);
  return { text: result.type === "reply" ? result.message.content : undefined, step: steps[0] };
}

export function askerFor(caller: Caller, limits: Pick<Aside, "allowedMs" | "replyTokens">): Ask {
  return async (instructions, material) =>
    (await askAside(caller, { instructions, material, ...limits })).text;
}
