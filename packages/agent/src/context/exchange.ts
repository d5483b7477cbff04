import type { ChatMessage } from "../chat.ts";
import { clip } from "./tokens.ts";

/** A shopper's message and all that answered it. One is never split, so a call keeps its result. */
export interface Exchange {
  /** The first message of a conversation is turn 1. */
  turn: number;
  messageId: string;
  /** Empty if staff wrote first. */
  question: string;
  /** What the model was told beside the question. */
  note?: string | null;
  reply: string | null;
  cards: { id: string; title: string }[];
  /** The reply could not help, and offered a person. */
  offersPerson?: boolean;
  /** What the shop's staff wrote to the shopper before their next message. */
  staff?: string[];
  /** The calls, results and reply. Null if the catalog or the documents have changed since. */
  transcript: ChatMessage[] | null;
}

export function questionMessage(question: string, note?: string | null): ChatMessage {
  return { role: "user", content: note ? `${question}\n\n[${note}]` : question };
}

export function messagesOf(exchange: Exchange, { wordsOnly = false } = {}): ChatMessage[] {
  const { question, note, transcript, staff = [] } = exchange;
  return [
    ...(question ? [questionMessage(question, note)] : []),
    ...(transcript && !wordsOnly ? transcript : replyMessages(exchange)),
    ...staff.map((text): ChatMessage => {
      const content = `[A person on the shop's staff wrote to the shopper: ${JSON.stringify(text)}]`;
      return { role: "user", content };
    }),
  ];
}

/** The cards stay as the call that showed them, so that "the second one" still has a meaning. */
function replyMessages({ turn, reply, cards }: Exchange): ChatMessage[] {
  if (reply === null) return [];
  const words: ChatMessage = { role: "assistant", content: reply, toolCalls: [] };
  if (cards.length === 0) return [words];

  const id = `call_turn${turn}`;
  const ids = cards.map((card) => card.id);
  const call = { id, name: "show_products", arguments: JSON.stringify({ ids }) };
  return [
    { role: "assistant", content: "", toolCalls: [call] },
    { role: "tool", callId: id, content: JSON.stringify({ shown: cards }) },
    words,
  ];
}

/** One line of about `tokens`, most of them for the words of the shopper. */
export function lineOf(
  { turn, question, reply, cards, staff = [] }: Exchange,
  tokens: number,
): string {
  const quoted = (text: string, share: number): string =>
    JSON.stringify(clip(text.replace(/\s+/g, " "), tokens * share));
  return [
    `#${turn} Shopper: ${quoted(question, 0.6)}`,
    reply && `Adviser: ${quoted(reply, 0.25)}`,
    cards.length > 0 && `Cards: ${quoted(cards.map(({ title }) => title).join("; "), 0.25)}`,
    staff.length > 0 && `Staff: ${quoted(staff.join(" "), 0.5)}`,
  ]
    .filter(Boolean)
    .join(" ");
}
