import type {
  ContextLayer,
  Conversation,
  ConversationState,
  Message,
  TurnEvent,
} from "@askshelf/protocol";
import type { FollowedEvent } from "./follow.ts";

export type ToolActivity = Extract<TurnEvent, { type: "tool" }>;

/** A preview of the reply being written. The stored message replaces it. */
export interface Reply {
  /** The id of the shopper's message. */
  readonly replyTo: string;
  readonly text: string;
  readonly tools: readonly ToolActivity[];
}

/** Never changed in place, and unchanged parts keep their identity. */
export interface ChatSnapshot {
  readonly conversationId: string | null;
  /** Who holds the conversation. */
  readonly state: ConversationState;
  /** Stored messages, in order. */
  readonly messages: readonly Message[];
  /** The shopper's message that the server has not yet acknowledged. */
  readonly sending: { readonly id: string; readonly text: string } | null;
  readonly reply: Reply | null;
  /** How full the model's input was in the latest turn seen here. */
  readonly context: {
    readonly usedTokens: number;
    readonly limitTokens: number;
    readonly layer: ContextLayer;
  } | null;
  readonly staffTyping: boolean;
  /** Every change up to this event is in `messages`. */
  readonly lastEventId: string;
}

export const EMPTY_CHAT: ChatSnapshot = {
  conversationId: null,
  state: "ai",
  messages: [],
  sending: null,
  reply: null,
  context: null,
  staffTyping: false,
  lastEventId: "0",
};

/** What an event changes in a snapshot. */
export function changeFor(
  { messages, reply, lastEventId }: ChatSnapshot,
  event: TurnEvent | FollowedEvent,
): Partial<ChatSnapshot> {
  const changeReply = (change: Partial<Reply>) => ({ reply: reply && { ...reply, ...change } });
  const changeQuestion = (change: Partial<Message>) =>
    messages.map((message) =>
      message.id === reply?.replyTo ? { ...message, ...change } : message,
    );

  switch (event.type) {
    case "accepted":
      return {
        state: event.state,
        messages: withMessage(messages, event.message),
        sending: null,
        reply: event.state === "ai" ? emptyReply(event.message) : null,
      };
    case "tool":
      return changeReply({ tools: upsert(reply?.tools ?? [], event) });
    case "context":
      return { context: event };
    case "delta":
      return changeReply({ text: reply?.text + event.text });
    case "restart":
      return changeReply({ text: "", tools: [] });
    case "done":
      return {
        messages: withMessage(changeQuestion({ status: "answered" }), event.message),
        reply: null,
      };
    case "error":
      return {
        messages: changeQuestion(
          // A person has taken the question over, which is no failure.
          event.error.code === "handed_over"
            ? { status: undefined }
            : { status: "failed", error: event.error },
        ),
        sending: null,
        reply: null,
      };
    case "message":
      return {
        messages: withMessage(messages, event.message),
        lastEventId: event.lastEventId ?? lastEventId,
      };
    case "state":
      return { state: event.state };
    default:
      return {};
  }
}

/** What a fresh copy of the conversation changes in a snapshot. */
export function changeForStored(
  { messages: known, sending, reply, staffTyping }: ChatSnapshot,
  { id, state, messages: stored, lastEventId }: Conversation,
): Partial<ChatSnapshot> {
  const messages = stored.map((message, place) =>
    isEqual(message, known[place]) ? (known[place] as Message) : message,
  );
  const changed = messages.some((message, place) => message !== known[place]);
  const running = messages.find(({ status }) => status === "answering");
  const arrived = messages.some(({ id, status }) => id === sending?.id && status !== "failed");
  return {
    conversationId: id,
    state,
    lastEventId,
    staffTyping: staffTyping && !changed,
    messages: changed ? messages : known,
    sending: arrived ? null : sending,
    reply: running ? (reply?.replyTo === running.id ? reply : emptyReply(running)) : null,
  };
}

/** For JSON values, whatever the order of their keys. */
function isEqual(a: unknown, b: unknown): boolean {
  if (!a || !b || typeof a !== "object") return a === b;
  return Object.keys({ ...a, ...b }).every((key) => isEqual(a[key as never], b[key as never]));
}

function emptyReply(question: Message): Reply {
  return { replyTo: question.id, text: "", tools: [] };
}

function withMessage(messages: readonly Message[], message: Message): Message[] {
  return upsert(messages, message).sort((a, b) => a.position - b.position);
}

function upsert<Item extends { id: string }>(items: readonly Item[], item: Item): Item[] {
  return items.some(({ id }) => id === item.id)
    ? items.map((old) => (old.id === item.id && !isEqual(old, item) ? item : old))
    : [...items, item];
}
