import type { ConversationEvent, TurnEvent } from "@askshelf/protocol";
import { type ChatReader, createChatReader } from "./chat-reader.ts";
import { type ChatSnapshot, changeFor } from "./chat-snapshot.ts";
import type { Client } from "./client.ts";
import { pauseOrThrow } from "./retry.ts";
import type { Update } from "./store.ts";
import { inOneTab, isHidden, joinTabs } from "./tabs.ts";

/** Keeps a snapshot equal to the stored conversation. One stream at most feeds it. */
export interface ChatSync extends Pick<ChatReader, "conversationToWriteIn"> {
  /** Starts hearing from other tabs. The signal aborts on `disconnect`. */
  connect(): AbortSignal;
  disconnect(): void;
  /** Reads, then watches for changes while any can come. */
  catchUp(): Promise<void>;
  /** Holds a stream while a turn runs elsewhere or staff may write. */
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
  const { dropIfLeft, read, conversationToWriteIn } = createChatReader(
    client,
    current,
    update,
    closeFeed,
  );
  let connection: AbortController | undefined;
  let tellTabs: (() => void) | undefined;
  let feed: AbortController | undefined;
  let isOwnTurn = false;
  const expectsNews = () => current().reply || current().state !== "ai";

  function connect(): AbortSignal {
    if (!connection) {
      connection = new AbortController();
      tellTabs = joinTabs(client.session.key, onTabChange, connection.signal);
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
    // A view may hold more of the visitor than the snapshot does, such as a draft.
    update({});
    if (!isHidden()) catchUp().catch(() => {});
    else if (!isOwnTurn) closeFeed();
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
          ? client.send(id, running.text, { id: running.id, rejoin: true, signal })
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
    conversationToWriteIn,
    catchUp,
    watchIfNeeded,
    apply,
    stream: (work) => runFeed(work, true).finally(watchIfNeeded),
  };
}
