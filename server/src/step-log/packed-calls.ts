import { isDeepStrictEqual } from "node:util";
import type { ChatMessage, Exchange, FullCall } from "@askshelf/agent";

/** The system prompt and the tools, which are the same from turn to turn. */
export type Prompt = Pick<FullCall, "messages" | "tools">;

/** An earlier turn of the conversation. Its transcript is stored for good, and never changes. */
export type Earlier = Pick<Exchange, "messageId" | "transcript">;

type Part = ChatMessage | { transcriptOf: Earlier["messageId"] };

/** A call is the start of the one before it, and what it adds. The first continues the prompt. */
export interface PackedCall {
  shared: number;
  added: Part[];
  output: FullCall["output"];
}

export function packCalls(
  calls: FullCall[],
  history: Earlier[],
): { prompt?: Prompt; packed: PackedCall[] } {
  // A summary has instructions of its own, and no tools.
  const first = calls.find(({ tools }) => tools.length > 0);
  const prompt = first && { messages: first.messages.slice(0, 1), tools: first.tools };
  let before = prompt?.messages ?? [];

  const packed = calls.map(({ messages, output }) => {
    const differing = messages.findIndex((message, place) => !isSame(message, before[place]));
    const shared = differing < 0 ? messages.length : differing;
    if (shared > 0) before = messages;
    return { shared, added: partsOf(messages.slice(shared), history), output };
  });
  return { prompt, packed };
}

/** The messages whose turns `unpackCalls` needs. */
export function historyIdsOf(packed: PackedCall[]): string[] {
  const parts = packed.flatMap(({ added }) => added);
  return parts.flatMap((part) => ("transcriptOf" in part ? part.transcriptOf : []));
}

export function unpackCalls(
  prompt: Prompt | undefined,
  packed: PackedCall[],
  history: Earlier[],
): FullCall[] {
  const transcripts = new Map(history.map(({ messageId, transcript }) => [messageId, transcript]));
  let before = prompt?.messages ?? [];
  return packed.map(({ shared, added: parts, output }) => {
    const added = parts.flatMap((part) =>
      "transcriptOf" in part ? (transcripts.get(part.transcriptOf) ?? []) : part,
    );
    if (shared === 0) return { messages: added, tools: [], output };
    before = [...before.slice(0, shared), ...added];
    return { messages: before, tools: prompt?.tools ?? [], output };
  });
}

/** Copied into every later turn, the transcripts would take room by the square of a chat's length. */
function partsOf(messages: ChatMessage[], history: Earlier[]): Part[] {
  const parts: Part[] = [...messages];
  for (const { messageId, transcript } of history) {
    const start = transcript?.[0] ? parts.indexOf(transcript[0]) : -1;
    if (start >= 0 && transcript?.every((message, place) => message === parts[start + place])) {
      parts.splice(start, transcript.length, { transcriptOf: messageId });
    }
  }
  return parts;
}

function isSame(message: ChatMessage, other: ChatMessage | undefined): boolean {
  return message === other || isDeepStrictEqual(message, other);
}
