import type {
  ConversationDetails,
  InboxRow,
  InboxStatus,
  InboxView,
  Message,
} from "@askshelf/protocol";
import type { AskshelfError, AskshelfErrorCode } from "../errors.ts";
import type { LiveList } from "./live-list.ts";

export interface InboxFilter {
  view: InboxView;
  query: string;
}

export type InboxList = LiveList<InboxRow> & InboxFilter;

export interface OpenConversation {
  id: string;
  /** Unset until it has loaded. */
  details?: ConversationDetails;
  messages: Message[];
  shopperTyping: boolean;
  /** It was erased, has lapsed or is not of this shop. */
  gone: boolean;
}

/** A reply or note that the server has not confirmed. It is plain JSON, so it can be stored. */
export interface Outgoing {
  id: string;
  conversationId: string;
  kind: "reply" | "note";
  text: string;
  productIds: string[];
  /** Why it is no longer being tried. */
  failure?: AskshelfErrorCode;
}

export interface InboxSnapshot extends InboxStatus {
  connection: "connecting" | "live" | "reconnecting" | "closed";
  /** What closed the connection, such as an ended session. */
  error?: AskshelfError;
  list: InboxList;
  open?: OpenConversation;
  /** Of all conversations, in the order of sending. */
  outbox: Outgoing[];
}

/** Adds a message in its place, or replaces its earlier form. */
export function withMessage(messages: Message[], message: Message): Message[] {
  const others = messages.filter(({ id }) => id !== message.id);
  return [...others, message].sort((a, b) => a.position - b.position);
}

/** The outbox without what the conversation shows to have arrived. */
export function unconfirmed(outbox: Outgoing[], open: OpenConversation): Outgoing[] {
  const stored = [...open.messages, ...(open.details?.notes ?? [])];
  const left = outbox.filter((item) => !stored.some(({ id }) => id === item.id));
  return left.length < outbox.length ? left : outbox;
}
