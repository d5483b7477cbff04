import { isDeepStrictEqual } from "node:util";
import type { ChatMessage, FullCall } from "@askshelf/agent";

/** The system prompt and the tools, which are the same from turn to turn. */
export type Prompt = Pick<FullCall, "messages" | "tools">;

/** A call is the start of the one before it, and what it adds. The first continues the prompt. */
export interface PackedCall {
  shared: number;
  added: ChatMessage[];
  output: FullCall["output"];
}

export function packCalls(calls: FullCall[]): { prompt?: Prompt; packed: PackedCall[] } {
  // A summary has instructions of its own, and no tools.
  const first = calls.find(({ tools }) => tools.length > 0);
  const prompt = first && { messages: first.messages.slice(0, 1), tools: first.tools };
  let before = prompt?.messages ?? [];

  const packed = calls.map(({ messages, output }) => {
    const differing = messages.findIndex((message, place) => !isSame(message, before[place]));
    const shared = differing < 0 ? messages.length : differing;
    if (shared > 0) before = messages;
    return { shared, added: messages.slice(shared), output };
  });
  return { prompt, packed };
}

export function unpackCalls(prompt: Prompt | undefined, packed: PackedCall[]): FullCall[] {
  let before = prompt?.messages ?? [];
  return packed.map(({ shared, added, output }) => {
    if (shared === 0) return { messages: added, tools: [], output };
    before = [...before.slice(0, shared), ...added];
    return { messages: before, tools: prompt?.tools ?? [], output };
  });
}

function isSame(message: ChatMessage, other: ChatMessage | undefined): boolean {
  return message === other || isDeepStrictEqual(message, other);
}
