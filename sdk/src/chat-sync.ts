import type { Conversation, ConversationEvent, TurnEvent } from "@askshelf/protocol";
import { type ChatSnapshot, changeFor, changeForStored, EMPTY_CHAT } from "./chat-snapshot.ts";
import type { Client } from "./client.ts";
import { isAskshelfError } from "./errors.ts";
import { pauseOrThrow } from "./retry.ts";
import type { Update } from "./store.ts";
import { inOneTab, isHidden, joinTabs } from "./tabs.ts";

/** Keeps a snapshot equal to the stored conversation. One stream at most feeds it. */
export interface ChatSync {
  /** Starts hearing from other tabs. The signal aborts on `disconnect`. */
  connect(): AbortSignal;
  disconnect(): void;
  read(signal: AbortSignal): Promise<Conversation | undefined>;
  /** Reads, then watches for changes while any can come. */
  catchUp(): Promise<void>;
  watchIfNeeded(): void;
  /** Puts an event in the snapshot, and tells the other tabs if it was stored. */
  apply(event: TurnEvent | ConversationEvent): void;
  /** Runs this tab's own turn in place of any other stream. */
  stream(work: (signal: AbortSignal) => Promise<void>): Promise<void>;
}

const STORED_EVENTS = ["accepted", "done", "error", "message", "state"];

export function createChatSync(
  client: Client,
  current: () => ChatSnapshot,
  update: Update<ChatSnapshot>,
): ChatSync {
  const { session } = client;
  let connection: AbortController | undefined;
  let tellTabs: (() => void) | undefined;
  let feed: AbortController | undefined;
  let isOwnTurn = false;
  const expectsNews = () => current().reply || current().state !== "ai";

  function connect(): AbortSignal {
    if (!connection) {
      connection = new AbortController();
      tellTabs = joinTabs(session.key, onTabChange, connection.signal);
    }
    return connection.signal;
  }

  function disconnect(): void {
    connection?.abort();
    connection = tellTabs = undefined;
    closeFeed();
    update({ sending: null, reply: null });
  }

  function onTabChange(): void {
    // Even out of view: another customer may have signed in.
    dropIfLeft();
    if (!isHidden()) catchUp().catch(() => {});
    else if (!isOwnTurn) closeFeed();
  }

  /** Empties the snapshot if the session has moved on. Returns the session's conversation. */
  function dropIfLeft(): string | undefined {
    const wanted = session.read().conversationId;
    const { conversationId, sending } = current();
    if (conversationId && conversationId !== wanted) {
      if (!sending) closeFeed();
      update({ ...EMPTY_CHAT, sending });
    }
    return wanted;
  }

  async function read(signal: AbortSignal): Promise<Conversation | undefined> {
    for (let id = dropIfLeft(); id; id = dropIfLeft()) {
      const before = current().messages;
      try {
        const stored = await client.getConversation(id, { signal });
        // What changed meanwhile may be newer than this answer.
        if (dropIfLeft() !== id || current().messages !== before) continue;
        update(changeForStored(current(), stored));
        return stored;
      } catch (error) {
        if (!isAskshelfError(error, "not_found")) throw error;
        if (dropIfLeft() === id) session.update({ conversationId: undefined });
      }
    }
  }

  async function catchUp(): Promise<void> {
    const signal = connect();
    try {
      await read(signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      watchIfNeeded();
    }
  }

  function apply(event: TurnEvent | ConversationEvent): void {
    update(changeFor(current(), event));
    if (STORED_EVENTS.includes(event.type)) tellTabs?.();
  }

  function closeFeed(): void {
    feed?.abort();
    feed = undefined;
  }

  async function runFeed(
    work: (signal: AbortSignal) => Promise<void>,
    own: boolean,
  ): Promise<void> {
    closeFeed();
    feed = new AbortController();
    isOwnTurn = own;
    const { signal } = feed;
    try {
      await work(signal);
    } finally {
      if (!signal.aborted) closeFeed();
    }
  }

  /** A browser has six connections to a server, so only one tab watches, and only while in view. */
  function watchIfNeeded(): void {
    if (!connection || feed || isHidden() || !expectsNews()) return;
    const lock = `askshelf:${current().conversationId}`;
    void runFeed((signal) => inOneTab(lock, signal, () => watch(signal).catch(() => {})), false);
  }

  async function watch(signal: AbortSignal): Promise<void> {
    while (true) {
      try {
        const stored = await read(signal);
        if (!stored || !expectsNews()) return tellTabs?.();
        const { id, messages, lastEventId } = stored;
        const running =
          stored.state === "ai" && messages.find(({ id }) => id === current().reply?.replyTo);
        const events = running
          ? client.send(id, running.text, { id: running.id, signal })
          : client.follow(id, { lastEventId, signal });
        for await (const event of events) {
          apply(event);
          if (!expectsNews()) break;
        }
      } catch (error) {
        await pauseOrThrow(error, 3, signal);
      }
    }
  }

  return {
    connect,
    disconnect,
    read,
    catchUp,
    watchIfNeeded,
    apply,
    stream: (work) => runFeed(work, true).finally(watchIfNeeded),
  };
}
